"""Repetitive text ends like any other. Exponential work would never finish here, and so needs no stopwatch.

How the time grows with the size is measured by `make bench-scale`.
"""

import re
from importlib import import_module

import pytest

from memobus.gateway.dashboard.diff import word_diff
from memobus.text.passages import passage_spans
from memobus.text.sentences import sentence_spans
from tests.support.awkward import KNOWN, READERS, shapes, text_of
from tests.support.doors import ROOT

TEXTS = [text_of(shape, 1_500) for shape in shapes(60)]


def our_patterns():
    for root in (ROOT / "shared", ROOT / "services"):
        for path in sorted(root.glob("memobus/**/*.py")):
            if "re.compile" in path.read_text():
                module = import_module(".".join(path.relative_to(root).with_suffix("").parts))
                yield from patterns_in(list(vars(module).values()))


def patterns_in(value):
    if isinstance(value, re.Pattern):
        yield value
    elif isinstance(value, list | tuple):
        for each in value:
            yield from patterns_in(each)
    elif isinstance(value, dict) and "__name__" not in value:
        yield from patterns_in([*value, *value.values()])


def test_no_pattern_of_ours_backtracks_without_end():
    patterns, texts = set(our_patterns()), [text_of(shape, 120) for shape in shapes(300, seed=1)]
    assert len(patterns) > 150
    for pattern in patterns:
        for text in texts:
            pattern.findall(text if isinstance(pattern.pattern, str) else text.encode())


@pytest.mark.parametrize("reader", READERS)
def test_every_reader_of_text_gets_through_it(reader):
    for text in TEXTS:
        READERS[reader](text)


def test_sentences_and_passages_stay_within_it_and_in_order():
    for text in TEXTS:
        for spans in (sentence_spans(text), passage_spans(text)):
            starts = [span[0] for span in spans if 0 <= span[0] < span[1] <= len(text) or pytest.fail(text)]
            assert starts == sorted(starts)


def test_a_diff_of_any_two_gives_both_back():
    largest = [text_of(shape, 100_000) for shape in KNOWN]
    for before, after in zip([*TEXTS, *largest], [*TEXTS[1:], *largest, ""], strict=True):
        for other in (after, before.replace("0,0", "0,1")):
            pieces = word_diff(before, other)
            assert "".join(text for kind, text in pieces if kind != "added") == before
            assert "".join(text for kind, text in pieces if kind != "removed") == other
