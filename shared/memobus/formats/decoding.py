"""Finds out which encoding a file was saved in."""

import codecs
import re
from typing import NamedTuple

from memobus.formats.items import Unreadable
from memobus.formats.sources import File

_CHUNK_BYTES = 1 << 20
# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_UNDECODED_RUN = re.compile("[\udc80-\udcff]+")
_DECODED = re.compile("[^\x00-\x7f\udc80-\udcff]")
# Western text has an accent here and there; in other scripts whole words are outside ASCII.
_WESTERN_MEAN_RUN = 1.8


class Encoding(NamedTuple):
    name: str
    warning: str | None = None


def check_encoding(name: str) -> Encoding:
    try:
        "".encode(name)
        return Encoding("utf-8-sig" if codecs.lookup(name).name == "utf-8" else name)
    except LookupError:
        raise Unreadable(
            f"{name} is not an encoding. Try utf-8, cp1250, cp1251, gb18030 or shift_jis.", field="encoding"
        ) from None


def detect_encoding(file: File) -> Encoding:
    with file.open() as stream:
        start = stream.read(4096)
    return _wide_encoding(start) or _narrow_encoding(file)


def _wide_encoding(start: bytes) -> Encoding | None:
    for mark, name in _BYTE_ORDER_MARKS.items():
        if start.startswith(mark):
            return Encoding(name)
    # Every format opens with ASCII, of which UTF-16 makes every other byte zero.
    if re.match(rb"([^\0]\0){4}", start):
        return Encoding("utf-16-le")
    if re.match(rb"(\0[^\0]){4}", start):
        return Encoding("utf-16-be")
    return None


def _narrow_encoding(file: File) -> Encoding:
    decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
    has_utf8 = False
    with file.open() as stream:
        while chunk := stream.read(_CHUNK_BYTES):
            text = decoder.decode(chunk)
            if not text.isascii() and not _is_whole(text):
                return _other_than_utf8(file, text, has_utf8)
            has_utf8 = has_utf8 or not text.isascii()
    return Encoding("utf-8-sig")


def _is_whole(text: str) -> bool:
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True


def _other_than_utf8(file: File, text: str, has_utf8: bool) -> Encoding:
    runs = _UNDECODED_RUN.findall(text)
    undecoded = sum(map(len, runs))
    if has_utf8 or len(_DECODED.findall(text)) >= undecoded:
        return Encoding("utf-8-sig", f"{file.path} has bytes that are not UTF-8; each became \ufffd.")
    if undecoded / len(runs) <= _WESTERN_MEAN_RUN and "\x00" not in text:
        advice = "If its accents look wrong, name the encoding with --encoding."
        return Encoding("cp1252", f"{file.path} is not UTF-8 and was read as Windows-1252. {advice}")
    raise Unreadable(
        f"{file.path} is not text in UTF-8, UTF-16 or Windows-1252."
        " If it is text, name its encoding with --encoding, such as cp1251, gb18030 or shift_jis.",
        field="encoding",
    )
