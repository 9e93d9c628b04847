"""Writes memories, excerpts and summaries into a block: nothing twice, and nothing outdated as current."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache
from uuid import UUID

from memobus.contracts.messages import Message
from memobus.contracts.search import Result
from memobus.memories.rows import StoredMemory
from memobus.memories.statements import statement_key
from memobus.query.context.block import Block, Entry, Section
from memobus.query.context.labels import Labels, voice_of_role
from memobus.query.context.material import Material, Standing
from memobus.query.context.repetition import Wording
from memobus.query.search.hits import Hit
from memobus.redaction.outdated import Outdated, without_outdated
from memobus.text.small_talk import is_small_talk

# A message, by its thread's id and its own.
MessageKey = tuple[str | None, str]

# "Me too" may be said more than once.
_SHORTEST_REPEAT = 16
_DIRECTIVES = {"instruction": Section.INSTRUCTIONS, "rule": Section.RULES}


class Composer:
    def __init__(self, block: Block, material: Material) -> None:
        self.block = block
        self.labels = Labels(material.space, material.request.speaker_id)
        self.wording = cache(Wording)
        # The memories that the block tells, as themselves or through the message that they were drawn from.
        self.told: set[UUID] = set()
        self._rule_ids = material.request.rule_ids
        self._asker, self._in_group = material.request.speaker_id, material.space.kind == "group"
        # These two pair a voice with what it has said in the block.
        self._sentences: set[tuple[str, str]] = set()
        self._statements: set[tuple[str, str]] = set()
        self._excerpts: dict[MessageKey, str] = {}
        self._memories_of: defaultdict[MessageKey, list[Wording]] = defaultdict(list)

    def add_standing(self, standing: Standing, section: Section = Section.KNOWN) -> None:
        memory, result = standing.memory, standing.result
        if memory.id in self.told or not self.block.may_fit(result.text):
            return
        if memory.kind in _DIRECTIVES and not self._binds(memory):
            return
        if memory.maturity == "warning":
            self._add_memory(Section.WARNINGS, result)
        else:
            self._add_memory(_DIRECTIVES.get(memory.kind, section), result, memory.maturity)

    def add_related(self, result: Result, *, shorten: bool = False) -> None:
        if UUID(result.id) not in self.told:
            self._add_memory(Section.RELATED, result, shorten=shorten)

    def add_excerpt(self, hit: Hit, *, looks_back: bool, shorten: bool = False) -> None:
        """What no longer holds is cut. Where it cannot be, or the query `looks_back`, it is marked."""
        result, key, voice = hit.result, key_of(hit.result), self.labels.voice(hit.result, hit.role)
        if key in self._excerpts:
            return
        text, since = (
            (result.text, result.outdated_since)
            if looks_back
            else without_outdated(result.text, hit.outdated)
        )
        shown = self.wording(text).without(
            lambda said: (voice, said.bare) in self._sentences or said.is_restated_by(self._memories_of[key])
        )
        if shown.text != result.text and (is_small_talk(shown.text) or not shown.bare):
            return
        label = self.labels.of_message(result, hit.role) + self.labels.outdated(since)
        order = (result.at.timestamp(), hit.row_id if isinstance(hit.row_id, int) else 0)
        entry = Entry(Section.EXCERPTS, label, shown.text, result, self.labels.day(result.at), order)
        if self.block.add(entry, shorten=shorten):
            self._excerpts[key] = shown.text
            self._note_sentences(voice, shown)

    def add_summary(
        self,
        entry: Entry,
        outdated: Sequence[Outdated] = (),
        elsewhere: Collection[str] = (),
        *,
        shorten: bool = False,
    ) -> None:
        """A summary that is made of the thread's own sentences loses those that are told `elsewhere`."""
        known = [self.wording(text).bare for text in elsewhere] + [
            sentence for _, sentence in self._sentences
        ]
        text, since = without_outdated(entry.text, outdated)
        shown = Wording(text).without(lambda line: _is_among(line, known))
        label = entry.label + self.labels.outdated(since)
        self.block.add(replace(entry, label=label, text=shown.text if shown.bare else ""), shorten=shorten)

    def add_episode(self, entry: Entry) -> None:
        if self.block.add(entry):
            self._note_sentences(voice_of_role("episode"), Wording(entry.text))

    def note_shown(self, messages: Iterable[Message]) -> None:
        """These are in front of the model already, outside the block."""
        self._excerpts.update({(message.thread_id, message.id): message.content for message in messages})

    def _add_memory(
        self, section: Section, result: Result, maturity: str | None = None, *, shorten: bool = False
    ) -> None:
        voice, wording = self.labels.voice(result), self.wording(result.text)
        # Two agents may each hold the same statement.
        statement = voice, statement_key(result.text)
        if statement not in self._statements and not self._is_quoted(result, voice):
            rule_id = f"id {result.id}" if self._rule_ids and result.kind == "rule" else None
            notes = [maturity, rule_id, self.labels.of_memory(result, dated=result.kind not in _DIRECTIVES)]
            entry = Entry(section, ", ".join(filter(None, notes)), result.text, result)
            if not self.block.add(entry, shorten=shorten):
                return
            self._statements.add(statement)
            self._note_sentences(voice, wording)
        for source in sources_of(result):
            self._memories_of[source].append(wording)
        self.told.add(UUID(result.id))

    def _is_quoted(self, memory: Result, voice: str) -> bool:
        wording = self.wording(memory.text)
        if not memory.sources:
            return (voice, wording.bare) in self._sentences
        excerpts = filter(None, map(self._excerpts.get, sources_of(memory)))
        return any(self.wording(excerpt).contains(wording) for excerpt in excerpts)

    def _note_sentences(self, voice: str, wording: Wording) -> None:
        long_ones = (said for said in wording.sentences if len(said.bare) >= _SHORTEST_REPEAT)
        self._sentences.update((voice, said.bare) for said in (wording, *long_ones))

    def _binds(self, memory: StoredMemory) -> bool:
        """In a group, what a member tells the assistant to do holds only for the replies to that member."""
        is_a_members = self._in_group and (memory.subject is not None or memory.origin == "extracted")
        is_an_agents = memory.kind == "rule" and memory.subject is None
        return not is_a_members or is_an_agents or (self._asker is not None and memory.subject == self._asker)


def key_of(message: Result) -> MessageKey:
    return message.thread_id, message.id


def sources_of(memory: Result) -> list[MessageKey]:
    return [(source.thread_id, source.message_id) for source in memory.sources]


def _is_among(line: Wording, known: Collection[str]) -> bool:
    """Such a summary's line is a speaker's name, a colon and the sentence."""
    said = Wording(line.text.partition(": ")[2] or line.text).bare
    return any(f" {said} " in f" {text} " or (text in said and 2 * len(text) > len(said)) for text in known)
