"""Awkward, repetitive text, and everything of our own that reads text."""

import random
from datetime import UTC, datetime

from memobus.extraction.local.extractor import extract_locally
from memobus.extraction.summaries.key_sentences import summarize_locally
from memobus.extraction.summaries.summary import TokenBudget
from memobus.formats.outline import entries, note_body
from memobus.gateway.dashboard.diff import word_diff
from memobus.memories.description import describe, keywords_of
from memobus.memories.statements import statement_key
from memobus.query.search.parsed_query import TermCounts, parse_query
from memobus.text.cleaning import clean
from memobus.text.dates import find_dates
from memobus.text.passages import split_passages
from memobus.text.secrets import mask_secrets
from memobus.text.sentences import split_sentences
from memobus.text.small_talk import is_small_talk
from memobus.text.terms import search_terms
from memobus.text.tokens import count_tokens
from memobus.text.traits import traits
from tests.support.chats import said

NOW = datetime(2026, 3, 10, 9, tzinfo=UTC)

# Each is a beginning, a piece to repeat and an end.
KNOWN = [
    ("---\nmeta:\n", "  key: value\n", "tags:\n- notes\n---\n- Likes tea\n"),
    ("", "got message from worker 12 in 3 ms, ", ""),
    ("", "0,", ""),
    ("", "3 March 2026, ", ""),
    ("", "- Likes tea\n", ""),
    ("I ", "a", "!"),
    ("I am", " ", "x"),
    ("x", "\n", "x"),
    ("", "猫", ""),
]
_PIECES = [
    *" \n\t.,:;!?-_*#>=/\\@`'\"()[]{}<|§0a猫😀…",
    *("\n\n", ". ", "- ", "```", "---\n", "**", "Dr. ", "A", "1.", "12:30 ", "3/4", "<think>", "<@U1> "),
    *("I ", "I am ", "my ", "and ", "not ", "lol ", "ok ", "please ", "remember that ", "Jo: ", "From: "),
    *("password is ", "sk-", "key=", "4111 ", "http://", "data:", "next ", "May ", "on Monday ", "to "),
]


def shapes(count, seed=0):
    """`KNOWN`, and so many more."""
    chance = random.Random(seed)

    def run(least, most):
        return "".join(chance.choices(_PIECES, k=chance.randint(least, most)))

    return [*KNOWN, *((run(0, 2), run(1, 3), run(0, 2)) for _ in range(count))]


def text_of(shape, length):
    beginning, piece, end = shape
    return beginning + piece * (length // len(piece)) + end


READERS = {
    "cleaning": clean,
    "secrets": mask_secrets,
    "sentences": split_sentences,
    "passages": split_passages,
    "terms": search_terms,
    "tokens": count_tokens,
    "traits": traits,
    "small talk": is_small_talk,
    "dates": lambda text: find_dates(text, NOW),
    "statements": lambda text: (statement_key(text), describe(text, "fact"), keywords_of(text)),
    "question": lambda text: parse_query(text, NOW, "en", TermCounts(1, {"@jo": 1})),
    "extraction": lambda text: extract_locally([said(text)]),
    "summary": lambda text: summarize_locally(
        None, [said(text)], earlier_share=0, budget=TokenBudget(100, 200)
    ),
    "notes": lambda text: list(entries(note_body(text), "MEMORY.md")),
    "diff": lambda text: word_diff(text, text.replace("0,0", "0,1").replace("a ", "b ")[::-1]),
}
