"""The file that ships, on the pairs that tested the rules which it replaced. It was not trained on them."""

from importlib.resources import files
from pathlib import Path

import pytest

from memobus.consolidation.judges.pair_model import MODEL_FILE, shipped_model

HERE = Path(__file__).parent
EFFECT_AND_WHETHER = {
    "ends": ("ends", True),
    "stays": ("ends", False),
    "same": ("same", True),
    "differs": ("same", False),
}


def lines_of(name):
    return (HERE / name).read_text(encoding="utf-8").splitlines()


def is_answered_as_the_rules_did(line):
    label, earlier, later = line.split("\t")
    effect, is_expected = EFFECT_AND_WHETHER[label]
    return (shipped_model().effect(earlier, later) == effect) == is_expected


def test_it_answers_as_the_rules_did_except_where_it_is_known_not_to():
    """Some of those are its mistakes. In others the rules held back only because they could not tell."""
    differing = {line for line in lines_of("pairs.tsv") if not is_answered_as_the_rules_did(line)}
    assert differing - set(lines_of("pairs_answered_otherwise.tsv")) == set()


@pytest.mark.parametrize(
    "pair",
    [
        ("我住在北京", "我搬到上海了"),
        ("I live in Москва.", "I live in Казань."),
        ("I row. " * 100, "I quit rowing."),
    ],
    ids=["another script", "a name that it cannot see", "too long"],
)
def test_it_says_nothing_of_what_it_cannot_read(pair):
    assert shipped_model().effect(*pair) is None


def test_it_is_small_enough_to_ship():
    assert len(files("memobus.consolidation.judges").joinpath(MODEL_FILE).read_bytes()) <= 40_000_000
