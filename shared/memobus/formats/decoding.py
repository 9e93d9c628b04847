"""Turns a file's bytes into text."""

import codecs
import io
from collections.abc import Callable
from typing import IO

from charset_normalizer import from_bytes

from memobus.formats.items import Unreadable
from memobus.formats.sources import File

WINDOWS = "cp1252"
# A few lines cannot tell other code pages from these, so those have to be named.
_ENCODINGS = ["utf_8", WINDOWS, "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# How much of a text may look odd. The library's own limit refuses French and Portuguese with many accents.
_MAX_MESS_RATIO = 0.7
# Short, since one damaged byte in the sample rules out UTF-8.
_SAMPLE_BYTES = 256
_MAX_SAMPLE_BYTES = 1 << 18


class Text(io.TextIOWrapper):
    """A text stream that turns all line ends into line feeds, and reports bytes that it cannot decode."""

    def __init__(self, file: File, encoding: str, on_loss: Callable[[], None]) -> None:
        is_utf8 = codecs.lookup(encoding).name == "utf-8"
        super().__init__(file.open(), "utf-8-sig" if is_utf8 else encoding, errors="replace")
        self._on_loss = on_loss

    def read(self, size: int | None = -1, /) -> str:
        return self._checked(super().read(size))

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self._checked(super().readline(size))

    def _checked(self, text: str) -> str:
        if "\ufffd" in text:
            self._on_loss()
        return text


def check_encoding(name: str) -> None:
    try:
        "".encode(name)
    except LookupError:
        raise Unreadable(
            f"{name} is not an encoding. Try utf-8, cp1250, cp1251, gb18030 or shift_jis.", field="encoding"
        ) from None


def encoding_of(file: File) -> str:
    with file.open() as stream:
        sample = _sample(stream)
    matches = from_bytes(
        sample, cp_isolation=_ENCODINGS, threshold=_MAX_MESS_RATIO, preemptive_behaviour=False
    )
    if not matches:
        raise Unreadable(
            f"{file.path} is not text in UTF-8, UTF-16 or Windows-1252."
            " If it is text, name its encoding with --encoding, such as cp1251, gb18030 or shift_jis;"
            " --encoding utf-8 reads a damaged file.",
            field="encoding",
        )
    # Almost any bytes also pass for Chinese in UTF-16, so that is the last choice.
    fitting = [name for match in matches for name in match.could_be_from_charset]
    return min(fitting, key=lambda name: (name != "utf_8", name != WINDOWS))


def _sample(stream: IO[bytes]) -> bytes:
    """Return the first piece that is not plain ASCII, since only that can reveal the encoding."""
    piece = stream.read(_SAMPLE_BYTES)
    while piece and piece.isascii() and b"\0" not in piece:
        piece = stream.read(_SAMPLE_BYTES)
    # It must not end in the middle of a character.
    while not piece[-2:].isascii() and len(piece) < _MAX_SAMPLE_BYTES and (more := stream.read(4)):
        piece += more
    return piece
