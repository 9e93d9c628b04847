"""Writes memories, excerpts and summaries into a block: nothing twice, and nothing outdated as current."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from memobus.contracts.messages import Message
from memobus.contracts.search import Result
from memobus.memories.rows import StoredMemory
from memobus.query.context.block import Block, Entry, Section
from memobus.query.context.excerpts import Excerpts, MessageKey, key_of, sources_of
from memobus.query.context.inputs import ContextInputs, KnownMemory
from memobus.query.context.labels import Labels, author_of_role
from memobus.query.context.repeats import Repeats
from memobus.query.search.hits import Hit
from memobus.redaction.outdated import Outdated, without_outdated
from memobus.text.small_talk import is_small_talk

_DIRECTIVES = {"instruction": Section.INSTRUCTIONS, "rule": Section.RULES}


class Composer:
    def __init__(self, inputs: ContextInputs, max_tokens: int) -> None:
        self.inputs = inputs
        self.block = Block(max_tokens, inputs.request.model, inputs.today)
        self.labels = Labels(inputs.space, inputs.request.speaker_id)
        self.repeats = Repeats(self.labels)
        self._excerpts = Excerpts(inputs, self.labels)
        # For each message, the memories among the hits that were drawn from it.
        self._drawn_from: defaultdict[MessageKey, list[Result]] = defaultdict(list)
        for hit in inputs.hits:
            for source in sources_of(hit.result):
                self._drawn_from[source].append(hit.result)

    def add_known(self, known: KnownMemory, section: Section = Section.KNOWN) -> None:
        memory, result = known.memory, known.result
        if result.id in self.repeats.covered or not self.block.may_fit(result.text):
            return
        if memory.kind in _DIRECTIVES and not self._applies_to_asker(memory):
            return
        if memory.maturity == "warning":
            self._add_memory(Section.WARNINGS, result)
        else:
            self._add_memory(_DIRECTIVES.get(memory.kind, section), result, memory.maturity)

    def add_related(self, result: Result, *, shorten: bool = False) -> None:
        if result.id not in self.repeats.covered:
            self._add_memory(Section.RELATED, result, shorten=shorten)

    def add_excerpt(self, hit: Hit, *, shorten: bool = False) -> None:
        key = key_of(hit.result)
        if key in self.repeats.quoted or (entry := self._excerpts.entry(hit)) is None:
            return
        # Only a plan's own line shows its days, so that goes first and the excerpt gives the rest.
        for plan in filter(self.is_ahead, self._drawn_from.get(key, ())):
            self.add_related(plan)
        question = self._excerpts.question_of(hit)
        # Beside its question, even a "yes" that was said before says something new.
        if not (question and is_small_talk(entry.text)):
            entry = entry.with_text(self.repeats.new_in_message(hit.result, entry.text))
        if entry.text != hit.result.text and is_small_talk(entry.text):
            return
        entries = self._excerpts.with_question(entry, question, self.repeats.quoted) if question else [entry]
        if self.block.add(*entries, shorten=shorten):
            for each in entries:
                assert each.result is not None
                self._record_quotation(each.result, each.text)

    def add_document(self, hit: Hit, *, shorten: bool = False) -> None:
        """A part's first line is its heading, which goes into the label."""
        result = hit.result
        text, since = without_outdated(result.text.partition("\n")[2], hit.outdated)
        label = self.labels.of_document(result) + self.labels.outdated(since)
        order = result.group_id or "", result.document, hit.row_id
        self.block.add(Entry(Section.DOCUMENTS, label, text, result, order=order), shorten=shorten)

    def add_summary(
        self,
        entry: Entry,
        outdated: Sequence[Outdated] = (),
        elsewhere: Collection[str] = (),
        *,
        shorten: bool = False,
    ) -> None:
        """Sentences that are among the texts in `elsewhere` are left out of it."""
        text, since = without_outdated(entry.text, outdated)
        label, text = entry.label + self.labels.outdated(since), self.repeats.new_in_summary(text, elsewhere)
        self.block.add(replace(entry, label=label, text=text), shorten=shorten)

    def add_episode(self, entry: Entry) -> None:
        if self.block.add(entry):
            self.repeats.record_text(author_of_role("episode"), entry.text)

    def record_shown(self, messages: Iterable[Message]) -> None:
        """Keeps these messages from being quoted, since the prompt shows them outside the block."""
        group = self.inputs.space.group_id
        self.repeats.quoted.update({(group, each.thread_id, each.id): each.content for each in messages})

    def is_ahead(self, memory: Result) -> bool:
        """Whether it is a plan whose days have not passed."""
        return memory.happens_to is not None and memory.happens_to >= self.inputs.today

    def _add_memory(
        self, section: Section, result: Result, maturity: str | None = None, *, shorten: bool = False
    ) -> None:
        if not (self.repeats.has_statement(result) or self._is_quoted(result, self.labels.author(result))):
            label = self._label_of_memory(result, maturity)
            entry = Entry(section, label, result.text, result, said_since=result.said_since)
            if not self.block.add(entry, shorten=shorten):
                return
            self.repeats.record_memory_line(result)
        self.repeats.record_covered(result)

    def _label_of_memory(self, result: Result, maturity: str | None) -> str:
        shows_id = self.inputs.request.rule_ids and result.kind == "rule" and not self.labels.group(result)
        label = self.labels.of_memory(result, dated=result.kind not in _DIRECTIVES)
        return ", ".join(filter(None, [maturity, f"id {result.id}" if shows_id else None, label]))

    def _record_quotation(self, message: Result, text: str) -> None:
        self.repeats.record_quotation(message, text)
        for memory in self._drawn_from.get(key_of(message), ()):
            if self._is_quoted(memory, self.labels.author(message)):
                self.repeats.record_covered(memory)

    def _is_quoted(self, memory: Result, author: str) -> bool:
        """A quotation never covers a plan that lies ahead, because only the plan's own line has its days."""
        return not self.is_ahead(memory) and self.repeats.has_quoted(memory, author)

    def _applies_to_asker(self, memory: StoredMemory) -> bool:
        """In a group, what a member tells the assistant to do holds only for the replies to that member."""
        asker, in_group = self.inputs.request.speaker_id, self.inputs.space.kind == "group"
        is_a_members = in_group and (memory.subject is not None or memory.origin == "extracted")
        is_an_agents = memory.kind == "rule" and memory.subject is None
        return not is_a_members or is_an_agents or (asker is not None and memory.subject == asker)
