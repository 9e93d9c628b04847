import pytest

from memobus.text.memory_talk import may_speak_of_memory


@pytest.mark.parametrize(
    "text",
    [
        "Can you forget my phone number?",
        "I'd rather you didn't keep my salary on file",
        "Olvídate de mi dirección",
        "Bitte lösch das",
        "Забудь мой адрес",
        "我怀孕了，别记这个",
        "그건 잊어 줘",
        "x " * 5000 + "Don't save that.",
    ],
    ids=lambda text: text[-30:],
)
def test_a_request_to_forget_is_spotted(text):
    assert may_speak_of_memory(text)


@pytest.mark.parametrize("text", ["I live in Leeds.", "What an unforgettable day", "Vivo en Madrid"])
def test_ordinary_chat_is_not(text):
    assert not may_speak_of_memory(text)
