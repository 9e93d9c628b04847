import pytest

from memobus.text.small_talk import is_small_talk


@pytest.mark.parametrize(
    "text", ["ok", "OK thanks!", "Thank you so much 🙏", "👍", "", "heyyy", "谢谢", "Yes."]
)
def test_a_pleasantry_is_small_talk(text):
    assert is_small_talk(text)


@pytest.mark.parametrize(
    "text", ["Porto", "43", "111", "No nuts", "Thanks, I'm vegan", "团子", "Hi, I'm Ines"]
)
def test_a_short_message_with_content_is_not_small_talk(text):
    assert not is_small_talk(text)
