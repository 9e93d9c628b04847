"""Writes memories, excerpts and summaries into a block: nothing twice, and nothing outdated as current."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from uuid import UUID

from memobus.contracts.messages import Message
from memobus.contracts.search import Result
from memobus.query.context.block import Block, Entry, Section
from memobus.query.context.labels import Labels
from memobus.query.context.material import Material, Outdated, Standing
from memobus.query.context.repetition import bare, is_contained, is_restated, without_sentences
from memobus.query.search.hits import Hit
from memobus.text.sentences import split_sentences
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
        # The memories that the block tells, as themselves or through the message that they were drawn from.
        self.told: set[UUID] = set()
        self._rule_ids = material.request.rule_ids
        self._sentences: set[tuple[str, str]] = set()
        self._excerpts: dict[MessageKey, str] = {}
        self._memories_of: defaultdict[MessageKey, list[str]] = defaultdict(list)

    def add_standing(self, standing: Standing, section: Section = Section.KNOWN) -> None:
        memory, result = standing.memory, standing.result
        if memory.kind in _DIRECTIVES:
            section = Section.WARNINGS if memory.maturity == "warning" else _DIRECTIVES[memory.kind]
        maturity = memory.maturity if memory.maturity != "warning" else None
        entry = self._memory_entry(section, result, maturity)
        if memory.id not in self.told:
            self._add_memory(entry, result)

    def add_related(self, result: Result, *, shorten: bool = False) -> bool:
        entry = self._memory_entry(Section.RELATED, result, None)
        return UUID(result.id) in self.told or self._add_memory(entry, result, shorten)

    def add_excerpt(
        self, hit: Hit, outdated: Sequence[Outdated], *, looks_back: bool, shorten: bool = False
    ) -> bool:
        """What no longer holds is cut. Where it cannot be, or the query `looks_back`, it is marked."""
        result, voice = hit.result, self.labels.voice(hit.result, hit.role)
        if key_of(result) in self._excerpts:
            return True
        needless = self._memories_of[key_of(result)] + ([] if looks_back else [old.text for old in outdated])
        text = without_sentences(
            result.text, lambda said: self._is_said(voice, said) or is_restated(said, needless)
        )
        if text != result.text and is_small_talk(text):
            return False
        left = [old for old in outdated if not _was_cut(old, result.text, text)]
        label = self.labels.of_message(result, hit.role) + self._outdated_note(left)
        order = (result.at.timestamp(), hit.row_id if isinstance(hit.row_id, int) else 0)
        entry = Entry(Section.EXCERPTS, label, text, result, self.labels.day(result.at), order)
        if not self.block.add(entry, shorten=shorten):
            return False
        self._excerpts[key_of(result)] = text
        self._note_sentences(voice, text)
        return True

    def add_summary(
        self,
        entry: Entry,
        outdated: Sequence[Outdated] = (),
        elsewhere: Collection[str] = (),
        *,
        shorten: bool = False,
    ) -> bool:
        """A summary that is made of the thread's own sentences loses those that are told `elsewhere`."""
        known = [bare(text) for text in (*elsewhere, *(old.text for old in outdated))]
        known += [sentence for _, sentence in self._sentences]
        text = without_sentences(entry.text, lambda said: _is_among(said, known))
        left = [old for old in outdated if not _was_cut(old, entry.text, text)]
        label = entry.label + self._outdated_note(left)
        return self.block.add(replace(entry, label=label, text=text), shorten=shorten)

    def note_shown(self, messages: Iterable[Message]) -> None:
        """These are in front of the model already, outside the block."""
        self._excerpts.update({(message.thread_id, message.id): message.content for message in messages})

    def _memory_entry(self, section: Section, result: Result, maturity: str | None) -> Entry:
        rule_id = f"id {result.id}" if self._rule_ids and result.kind == "rule" else None
        notes = [maturity, rule_id, self.labels.of_memory(result, dated=result.kind not in _DIRECTIVES)]
        return Entry(section, ", ".join(filter(None, notes)), result.text, result)

    def _add_memory(self, entry: Entry, result: Result, shorten: bool = False) -> bool:
        voice, sources = self.labels.voice(result), sources_of(result)
        quoted = (self._excerpts[source] for source in sources if source in self._excerpts)
        is_told = any(is_contained(result.text, excerpt) for excerpt in quoted) or (
            not sources and (voice, bare(result.text)) in self._sentences
        )
        if not is_told:
            if not self.block.add(entry, shorten=shorten):
                return False
            self._note_sentences(voice, result.text)
            for source in sources:
                self._memories_of[source].append(result.text)
        self.told.add(UUID(result.id))
        return True

    def _note_sentences(self, voice: str, text: str) -> None:
        long_ones = (said for said in map(bare, split_sentences(text)) if len(said) >= _SHORTEST_REPEAT)
        self._sentences.update((voice, said) for said in (bare(text), *long_ones))

    def _is_said(self, voice: str, sentence: str) -> bool:
        return (voice, bare(sentence)) in self._sentences

    def _outdated_note(self, outdated: Sequence[Outdated]) -> str:
        if not outdated:
            return ""
        return f" (outdated, at least in part, since {self.labels.day(min(old.since for old in outdated))})"


def key_of(message: Result) -> MessageKey:
    return message.thread_id, message.id


def sources_of(memory: Result) -> list[MessageKey]:
    return [(source.thread_id, source.message_id) for source in memory.sources]


def _was_cut(old: Outdated, before: str, after: str) -> bool:
    return is_contained(old.text, before) and not is_contained(old.text, after)


def _is_among(line: str, known: Collection[str]) -> bool:
    """Such a summary's line is a speaker's name, a colon and the sentence."""
    said = bare(line.partition(": ")[2] or line)
    return any(f" {said} " in f" {text} " or (text in said and 2 * len(text) > len(said)) for text in known)
