from hypothesis import given, settings
from hypothesis import strategies as st

from memobus.text.tokens import count_tokens, truncate_tokens

HINDI = "मेरी बिल्ली तीन साल की है"


def test_a_known_model_is_counted_with_its_own_vocabulary():
    assert count_tokens(HINDI, "gpt-4o") == count_tokens(HINDI, "openai/gpt-4o-mini") < count_tokens(HINDI)


def test_an_unknown_model_is_counted_like_no_model():
    assert count_tokens(HINDI, "acme/unheard-of") == count_tokens(HINDI)


def test_a_special_token_is_plain_text():
    assert count_tokens("<|endoftext|>") > 1


@settings(derandomize=True, deadline=None)
@given(st.text(), st.integers(0, 30))
def test_truncation_keeps_a_beginning_that_fits(text, limit):
    shortened = truncate_tokens(text, limit)

    assert count_tokens(shortened) <= limit
    assert text.startswith(shortened.removesuffix("…"))
    assert (shortened == text) == (count_tokens(text) <= limit)
