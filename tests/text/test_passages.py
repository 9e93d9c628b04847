from hypothesis import given, settings
from hypothesis import strategies as st

from memobus.text.passages import MAX_PASSAGE_LENGTH, split_passages


def test_a_short_message_is_one_passage_and_a_blank_one_is_none():
    assert split_passages(" I moved.\n\nTo Porto. ") == ["I moved.\n\nTo Porto."]
    assert split_passages(" \n") == []


def test_a_long_message_is_cut_between_sentences():
    passages = split_passages("The build is green again today. " * 100 + "The key is under the pot.")
    assert all(passage.startswith("The") and passage.endswith(".") for passage in passages)
    assert passages[-1].endswith("The key is under the pot.")


def test_chinese_is_cut_shorter_and_at_its_own_full_stops():
    passages = split_passages("我的猫叫团子，今年三岁。" * 100)
    assert all(len(passage) <= 200 and passage.endswith("。") for passage in passages)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(max_size=40), st.integers(1, 200))
def test_passages_are_bounded_and_lose_no_word(piece, repeats):
    text = piece * repeats
    passages = split_passages(text)
    assert all(0 < len(passage) <= MAX_PASSAGE_LENGTH and passage in text for passage in passages)
    assert "".join("".join(passages).split()) == "".join(text.split())
