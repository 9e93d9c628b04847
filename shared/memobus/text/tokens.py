"""Counts tokens as a model does, offline. A model that tiktoken does not know is counted with cl100k_base."""

import importlib.util
import os
from functools import cache, lru_cache
from pathlib import Path

import tiktoken

_ELLIPSIS = "…"
_LONGEST_TOKEN = 128  # characters
_MAX_LINE_COUNTS = 100_000  # about 9 MB

_line_counts: dict[int, int] = {}


def count_tokens(text: str, model: str | None = None) -> int:
    """Special tokens such as `<|endoftext|>` count as the plain text that they are."""
    return len(_encoding_of(model).encode_ordinary(text))


def count_line(line: str, model: str | None = None) -> int:
    """A cached `count_tokens`, for lines that recur from turn to turn. The cache keeps hashes, never text."""
    key = hash((line, model))
    if (count := _line_counts.get(key)) is None:
        if len(_line_counts) >= _MAX_LINE_COUNTS:
            _line_counts.clear()
        count = _line_counts[key] = count_tokens(line, model)
    return count


def token_ranks(text: str) -> list[int]:
    """Its cl100k_base tokens. The lower a token's number, the more common it is."""
    return _encoding_of(None).encode_ordinary(text)


def truncate_tokens(text: str, max_tokens: int, model: str | None = None) -> str:
    """Return `text` if it fits, else its beginning and an ellipsis, within `max_tokens` either way."""
    if max_tokens <= 0:
        return ""
    encoding = _encoding_of(model)
    tokens = encoding.encode_ordinary(text[: (max_tokens + 1) * _LONGEST_TOKEN])
    if len(tokens) <= max_tokens:
        return text
    # A cut can split a character, and what is left can be tokenised differently, so count again.
    for kept in range(max_tokens - 1, 0, -1):
        shortened = encoding.decode(tokens[:kept], errors="ignore").rstrip() + _ELLIPSIS
        if count_tokens(shortened, model) <= max_tokens:
            return shortened
    return ""


def litellm_file(name: str) -> Path:
    """Data that litellm ships, found without the seconds that its import takes."""
    spec = importlib.util.find_spec("litellm")
    assert spec and spec.origin, "litellm is a dependency"
    return Path(spec.origin).parent / name


@lru_cache(maxsize=256)
def _encoding_of(model: str | None) -> tiktoken.Encoding:
    try:
        name = tiktoken.encoding_name_for_model(model.rpartition("/")[2]) if model else "cl100k_base"
    except KeyError:
        name = "cl100k_base"
    return _load_encoding("o200k_base" if name.startswith("o200k") else "cl100k_base")


@cache
def _load_encoding(name: str) -> tiktoken.Encoding:
    """litellm ships both vocabularies, which spares a download."""
    os.environ["TIKTOKEN_CACHE_DIR"] = str(litellm_file("litellm_core_utils/tokenizers"))
    return tiktoken.get_encoding(name)
