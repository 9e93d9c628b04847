import base64
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memobus.text.cleaning import clean
from memobus.text.context_block import CLOSING, NOTE, OPENING

BINARY = random.Random(1).randbytes(1000)
BASE64 = base64.b64encode(BINARY).decode()
BLOCK = f'{OPENING}\n{NOTE}\n# Known\n- "I live in Porto."\n{CLOSING}'


@pytest.mark.parametrize(
    "text",
    [
        "  Two spaces,\ta tab\r\nand a break. ",
        "我的猫叫团子 👩‍👩‍👧 Zoë",
        "<|endoftext|>",
        "ACGT" * 200,
        "0123456789abcdef" * 40,
        "x" * 200_000,
        f"Why does the prompt start with {OPENING} like that?",
        f"It ends with {CLOSING} too.",
    ],
    ids=lambda text: text[:12],
)
def test_ordinary_text_stays_word_for_word(text):
    assert clean(text) == text


def test_nul_is_dropped_and_half_an_emoji_is_replaced():
    assert clean("a\x00b \ud83d c 😀") == "ab \ufffd c 😀"


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        (f"See ![cat](data:image/png;base64,{BASE64}) here", "See ![cat]([image]) here"),
        ("data:application/pdf;name=a.pdf;base64,AAAA ok", "[file] ok"),
        (f'{{"data": "{BASE64}"}}', '{"data": "[binary data]"}'),
        (
            f"Attached:\n{base64.encodebytes(BINARY).decode()}That is all",
            "Attached:\n[binary data]\nThat is all",
        ),
    ],
    ids=["image", "file", "bare", "wrapped"],
)
def test_inline_binary_data_becomes_a_short_marker(text, cleaned):
    assert clean(text) == cleaned


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        (BLOCK, ""),
        (f"{BLOCK}\n\nWhat's for dinner?", "What's for dinner?"),
        (f"One {BLOCK}two {BLOCK}three", "One two three"),
        (json.dumps({"text": BLOCK}), '{"text": ""}'),
        (f"{BLOCK.removesuffix(CLOSING)}\nI have a cat.", "I have a cat."),
        (f"{BLOCK.removesuffix(CLOSING)}I have a cat.\n{BLOCK}", "I have a cat."),
    ],
    ids=["alone", "before", "twice", "in json", "cut short", "cut short then whole"],
)
def test_a_pasted_context_block_is_removed(text, cleaned):
    assert clean(text) == cleaned


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters() | st.sampled_from("\x00\ud83d\ude00")))
def test_cleaned_text_can_always_be_stored(text):
    assert b"\x00" not in clean(text).encode()
