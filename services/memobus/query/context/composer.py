"""Writes memories, excerpts and summaries into a block: nothing twice, and nothing outdated as current."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache

from memobus.contracts.messages import Message
from memobus.contracts.search import Result
from memobus.memories.rows import StoredMemory
from memobus.memories.statements import statement_key
from memobus.query.context.block import Block, Entry, Section
from memobus.query.context.excerpts import Excerpts, MessageKey, key_of, sources_of
from memobus.query.context.inputs import ContextInputs, KnownMemory
from memobus.query.context.labels import Labels, voice_of_role
from memobus.query.context.wording import bare, bare_sentences, without_sentences
from memobus.query.search.hits import Hit
from memobus.redaction.outdated import Outdated, without_outdated
from memobus.text.small_talk import is_small_talk

# "Me too" may be said more than once.
_SHORTEST_REPEAT = 16
# A memory that is this much of a sentence lacks only an opener, such as "By the way".
_NEARLY_ALL = 0.55
_DIRECTIVES = {"instruction": Section.INSTRUCTIONS, "rule": Section.RULES}


class Composer:
    def __init__(self, inputs: ContextInputs, max_tokens: int) -> None:
        self.inputs = inputs
        self.block = Block(max_tokens, inputs.request.model, inputs.today)
        self.labels = Labels(inputs.space, inputs.request.speaker_id)
        # The memories that the block tells, as themselves or through the message that they were drawn from.
        self.told: set[str] = set()
        self._excerpts = Excerpts(inputs, self.labels)
        self._sentences_of = cache(bare_sentences)
        # These two pair a voice with what it has said in the block.
        self._sentences: set[tuple[str, str]] = set()
        self._statements: set[tuple[str, str]] = set()
        self._quoted: dict[MessageKey, str] = {}
        # For each message, the words of its memories that the block tells, and its memories among the hits.
        self._memories_of: defaultdict[MessageKey, list[str]] = defaultdict(list)
        self._drawn_from: defaultdict[MessageKey, list[Result]] = defaultdict(list)
        for hit in inputs.hits:
            for source in sources_of(hit.result):
                self._drawn_from[source].append(hit.result)

    def add_known(self, known: KnownMemory, section: Section = Section.KNOWN) -> None:
        memory, result = known.memory, known.result
        if result.id in self.told or not self.block.may_fit(result.text):
            return
        if memory.kind in _DIRECTIVES and not self._binds(memory):
            return
        if memory.maturity == "warning":
            self._add_memory(Section.WARNINGS, result)
        else:
            self._add_memory(_DIRECTIVES.get(memory.kind, section), result, memory.maturity)

    def add_related(self, result: Result, *, shorten: bool = False) -> None:
        if result.id not in self.told:
            self._add_memory(Section.RELATED, result, shorten=shorten)

    def add_excerpt(self, hit: Hit, *, shorten: bool = False) -> None:
        key = key_of(hit.result)
        if key in self._quoted or (entry := self._excerpts.entry(hit)) is None:
            return
        # Only a plan's own line shows its days, so that goes first and the excerpt gives the rest.
        for plan in filter(self.is_ahead, self._drawn_from.get(key, ())):
            self.add_related(plan)
        question = self._excerpts.question_of(hit)
        # Beside its question, even a "yes" that was said before says something new.
        if not (question and is_small_talk(entry.text)):
            entry = self._without_repeats(hit, entry)
        if entry.text != hit.result.text and is_small_talk(entry.text):
            return
        entries = self._excerpts.with_question(entry, question, self._quoted) if question else [entry]
        if self.block.add(*entries, shorten=shorten):
            for each in entries:
                assert each.result is not None
                self._note_quoted(each.result, each.text)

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
        """A summary that is made of the thread's own sentences loses those that are told `elsewhere`."""
        known = [*map(self._bare, elsewhere), *(sentence for _, sentence in self._sentences)]
        text, since = without_outdated(entry.text, outdated)
        text = without_sentences(text, lambda line: _is_among(line, known))
        label = entry.label + self.labels.outdated(since)
        self.block.add(replace(entry, label=label, text=text if bare(text) else ""), shorten=shorten)

    def add_episode(self, entry: Entry) -> None:
        if self.block.add(entry):
            self._note_sentences(voice_of_role("episode"), entry.text)

    def note_shown(self, messages: Iterable[Message]) -> None:
        """These are in front of the model already, outside the block."""
        group = self.inputs.space.group_id
        self._quoted.update({(group, each.thread_id, each.id): each.content for each in messages})

    def is_ahead(self, memory: Result) -> bool:
        """Whether it is a plan whose days have not passed."""
        return memory.happens_to is not None and memory.happens_to >= self.inputs.today

    def says_more_than(self, message: Result, memory: Result) -> bool:
        """Whether a message has the very words of a memory that was drawn from it, and more."""
        words = self._bare(memory.text)
        return words in self._bare(message.text) and any(
            not (is_small_talk(said) or _is_restated(said, [words]))
            for said in self._sentences_of(message.text)
        )

    def _without_repeats(self, hit: Hit, entry: Entry) -> Entry:
        voice, memories = self.labels.voice(hit.result), self._memories_of.get(key_of(hit.result), [])

        def is_told(said: str) -> bool:
            return (voice, said) in self._sentences or _is_restated(said, memories)

        if not memories and not any(map(is_told, self._sentences_of(entry.text))):
            return entry
        return replace(entry, text=without_sentences(entry.text, lambda said: is_told(bare(said))))

    def _add_memory(
        self, section: Section, result: Result, maturity: str | None = None, *, shorten: bool = False
    ) -> None:
        voice = self.labels.voice(result)
        # Two agents may each hold the same statement.
        statement = f"{voice} {self.labels.days(result)}", statement_key(result.text)
        if statement not in self._statements and not self._is_quoted(result, voice):
            shows_id = (
                self.inputs.request.rule_ids and result.kind == "rule" and not self.labels.group(result)
            )
            label = self.labels.of_memory(result, dated=result.kind not in _DIRECTIVES)
            notes = filter(None, [maturity, f"id {result.id}" if shows_id else None, label])
            entry = Entry(section, ", ".join(notes), result.text, result, said_since=result.said_since)
            if not self.block.add(entry, shorten=shorten):
                return
            self._statements.add(statement)
            self._note_sentences(voice, result.text)
        self._note_told(result)

    def _note_quoted(self, message: Result, text: str) -> None:
        key, voice = key_of(message), self.labels.voice(message)
        self._quoted[key] = text
        self._note_sentences(voice, text)
        for memory in self._drawn_from.get(key, ()):
            if self._is_quoted(memory, voice):
                self._note_told(memory)

    def _note_told(self, memory: Result) -> None:
        for source in sources_of(memory):
            self._memories_of[source].append(self._bare(memory.text))
        self.told.add(memory.id)

    def _is_quoted(self, memory: Result, voice: str) -> bool:
        """A plan gets its own line even so, for its days."""
        if self.is_ahead(memory):
            return False
        words = self._bare(memory.text)
        if not memory.sources:
            return (voice, words) in self._sentences
        return any(words in self._bare(self._quoted.get(source, "")) for source in sources_of(memory))

    def _note_sentences(self, voice: str, text: str) -> None:
        sentences = self._sentences_of(text)
        self._sentences.update((voice, said) for said in sentences if len(said) >= _SHORTEST_REPEAT)
        self._sentences.add((voice, " ".join(sentences)))

    def _bare(self, text: str) -> str:
        return " ".join(self._sentences_of(text))

    def _binds(self, memory: StoredMemory) -> bool:
        """In a group, what a member tells the assistant to do holds only for the replies to that member."""
        asker, in_group = self.inputs.request.speaker_id, self.inputs.space.kind == "group"
        is_a_members = in_group and (memory.subject is not None or memory.origin == "extracted")
        is_an_agents = memory.kind == "rule" and memory.subject is None
        return not is_a_members or is_an_agents or (asker is not None and memory.subject == asker)


def _is_restated(sentence: str, memories: Iterable[str]) -> bool:
    """Whether one of the memories that were drawn from a sentence's own message leaves it nothing to add."""
    return any(
        f" {sentence} " in f" {words} " or (words in sentence and len(words) >= _NEARLY_ALL * len(sentence))
        for words in memories
    )


def _is_among(line: str, known: Collection[str]) -> bool:
    """Such a summary's line is a speaker's name, a colon and the sentence."""
    said = bare(line.partition(": ")[2] or line)
    return any(f" {said} " in f" {text} " or (text in said and 2 * len(text) > len(said)) for text in known)
