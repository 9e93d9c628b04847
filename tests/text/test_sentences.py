from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memobus.text.sentences import split_sentences

LINES = Path(__file__).with_name("sentences.txt").read_text(encoding="utf-8").splitlines()[1:]


@pytest.mark.parametrize(
    "sentences",
    [
        ["I moved.", "It rained!", "Did it?"],
        ["Dr. Okafor saw me on Jan. 5 at 3 p.m. in town.", "It cost $3.50."],
        ["I love J. K. Rowling.", "So do I.", "She lives in the U.S.", "I don't."],
        ['We saw "Mamma Mia!" last night.', 'He said "never."', "Then he left."],
        ["i moved to porto.", "its nice"],
        ["Well... maybe.", "No."],
    ],
)
def test_a_stop_ends_a_sentence_unless_it_belongs_to_a_word(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


def test_a_line_break_ends_a_sentence_and_a_list_number_does_not():
    assert split_sentences("Plans\r\n1. Buy milk\n\n 2 eggs ") == ["Plans", "1. Buy milk", "2 eggs"]


def test_full_width_stops_need_no_space():
    assert split_sentences("我的猫叫团子。今年三岁！") == ["我的猫叫团子。", "今年三岁！"]


@settings(derandomize=True, deadline=None)
@given(st.text(alphabet='aB1 .!?\n"。…'))
def test_nothing_but_space_is_lost(text):
    assert "".join("".join(split_sentences(text)).split()) == "".join(text.split())


@pytest.mark.parametrize("line", LINES)
def test_the_dot_of_an_abbreviation_cuts_no_fact(line):
    assert split_sentences(line.replace(" | ", " ")) == line.split(" | ")
