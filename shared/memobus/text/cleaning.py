"""Makes incoming text fit to store, and otherwise leaves it word for word."""

import re

from memobus.contracts.fields import storable
from memobus.text.context_block import remove_blocks

_BASE64 = "[A-Za-z0-9+/]"
_LINE_BREAK = r"(?:\r?\n|(?:\\r)?\\n)"  # as typed, or as escaped inside JSON
_LAST_LINE = rf"(?:{_BASE64}{{4}})*+(?:{_BASE64}{{3}}=|{_BASE64}{{2}}==|(?=[\r\n\\\"']|\Z))"
_WRAPPED = rf"(?:{_BASE64}{{60,76}}+{_LINE_BREAK}){{3,}}+(?:{_LAST_LINE})?"
_DATA_URL = re.compile(
    r"data:(?:(?P<media>[a-z]{1,20})/[\w.+-]{1,100})?(?:;[\w-]{1,40}=[\w.%-]{1,200}){0,4};base64,"
    rf"(?:{_WRAPPED}|(?:[A-Za-z0-9+/_-]|\\/|%2[BF]|%3D)++={{0,2}})",
    re.IGNORECASE,
)
# A run after a dot or a dash is part of a token, which must stay whole for the secret masker to know it.
_BARE_BASE64 = re.compile(rf"(?<![\w+/.-])(?:{_BASE64}{{200,}}+={{0,2}}|{_WRAPPED})")
_BASE64_CLASSES = (re.compile("[a-z]"), re.compile("[A-Z]"), re.compile("[0-9+/=]"))


def clean(text: str) -> str:
    """Drop what Postgres refuses, inline binary data and pasted context blocks. The result may be empty."""
    text = remove_blocks(storable(text))
    text = _DATA_URL.sub(_name_of_media, text)
    return _BARE_BASE64.sub(_marker_if_base64, text)


def _name_of_media(data_url: re.Match[str]) -> str:
    media = (data_url["media"] or "").lower()
    return f"[{media}]" if media in {"image", "audio", "video"} else "[file]"


def _marker_if_base64(run: re.Match[str]) -> str:
    """Hashes, gene sequences and a held-down key are long runs too, but lack base64's mix of characters."""
    is_base64 = all(kind.search(run[0]) for kind in _BASE64_CLASSES)
    return "[binary data]" if is_base64 else run[0]
