"""Tracks what a block has said so far, so that it says nothing twice."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache

from memobus.contracts.search import Result
from memobus.memories.statements import statement_key
from memobus.query.context.excerpts import MessageKey, key_of, sources_of
from memobus.query.context.labels import Labels
from memobus.query.context.wording import normalised, normalised_sentences, without_sentences
from memobus.text.small_talk import is_small_talk

# A shorter sentence, such as "Me too", may be said more than once.
_SHORTEST_REPEAT = 16
# A memory that is this much of a sentence lacks only an opener, such as "By the way".
_NEARLY_ALL = 0.55


class Repeats:
    def __init__(self, labels: Labels) -> None:
        # The ids of the memories that the block covers, as their own lines or through a quoted message.
        self.covered: set[str] = set()
        self.quoted: dict[MessageKey, str] = {}
        self._labels = labels
        self._sentences_of = cache(normalised_sentences)
        self._statement_key = cache(statement_key)
        # These two pair an author with what they have said in the block.
        self._sentences: set[tuple[str, str]] = set()
        self._statements: set[tuple[str, str]] = set()
        # For each message, the words of the covered memories that were drawn from it.
        self._covered_words: defaultdict[MessageKey, list[str]] = defaultdict(list)

    def record_text(self, author: str, text: str) -> None:
        sentences = self._sentences_of(text)
        self._sentences.update((author, said) for said in sentences if len(said) >= _SHORTEST_REPEAT)
        self._sentences.add((author, " ".join(sentences)))

    def record_quotation(self, message: Result, text: str) -> None:
        self.quoted[key_of(message)] = text
        self.record_text(self._labels.author(message), text)

    def record_memory_line(self, memory: Result) -> None:
        self._statements.add(self._statement(memory))
        self.record_text(self._labels.author(memory), memory.text)

    def record_covered(self, memory: Result) -> None:
        for source in sources_of(memory):
            self._covered_words[source].append(self._normalised(memory.text))
        self.covered.add(memory.id)

    def has_statement(self, memory: Result) -> bool:
        """Two memories can hold the same statement, if each belongs to another agent."""
        return self._statement(memory) in self._statements

    def has_quoted(self, memory: Result, author: str) -> bool:
        """Whether the block has the memory's very words, in a quotation or in another line by `author`."""
        words = self._normalised(memory.text)
        if not memory.sources:
            return (author, words) in self._sentences
        return any(words in self._normalised(self.quoted.get(source, "")) for source in sources_of(memory))

    def says_more_than(self, message: Result, memory: Result) -> bool:
        """Whether a message has the very words of a memory that was drawn from it, and more."""
        words = self._normalised(memory.text)
        return words in self._normalised(message.text) and any(
            not (is_small_talk(said) or _is_restated(said, [words]))
            for said in self._sentences_of(message.text)
        )

    def new_in_message(self, message: Result, text: str) -> str:
        """The message's `text` without the sentences that the block has already."""
        author, memories = self._labels.author(message), self._covered_words.get(key_of(message), [])

        def is_repeat(said: str) -> bool:
            return (author, said) in self._sentences or _is_restated(said, memories)

        if not memories and not any(map(is_repeat, self._sentences_of(text))):
            return text
        return without_sentences(text, lambda said: is_repeat(normalised(said)))

    def new_in_summary(self, text: str, elsewhere: Collection[str]) -> str:
        """A summary made of a thread's own sentences loses those that are in the block or `elsewhere`."""
        known = [*map(self._normalised, elsewhere), *(sentence for _, sentence in self._sentences)]
        text = without_sentences(text, lambda line: _is_among(line, known))
        return text if normalised(text) else ""

    def _statement(self, memory: Result) -> tuple[str, str]:
        return f"{self._labels.author(memory)} {self._labels.days(memory)}", self._statement_key(memory.text)

    def _normalised(self, text: str) -> str:
        return " ".join(self._sentences_of(text))


def _is_restated(sentence: str, memories: Iterable[str]) -> bool:
    """Whether one of the memories that were drawn from a sentence's own message leaves it nothing to add."""
    return any(
        f" {sentence} " in f" {words} " or (words in sentence and len(words) >= _NEARLY_ALL * len(sentence))
        for words in memories
    )


def _is_among(line: str, known: Collection[str]) -> bool:
    """A line of such a summary is a speaker's name, a colon and the sentence."""
    said = normalised(line.partition(": ")[2] or line)
    return any(f" {said} " in f" {text} " or (text in said and 2 * len(text) > len(said)) for text in known)
