"""When two sentences say the same thing. Every number, name and negation counts."""

import hashlib
import json
import re
from functools import lru_cache

from memobus.text.terms import fold

_CONTRACTIONS = [
    (re.compile(pattern, re.IGNORECASE), spelt_out)
    for pattern, spelt_out in (
        (r"\bcan'?t\b|\bcannot\b", "can not"),
        (r"\bwon't\b", "will not"),
        (r"\b(do|does|did|is|are|was|were|have|has|would|could|should)n'?t\b", r"\1 not"),
        (r"\bi'?m\b", "I am"),
        (r"\bive\b", "I have"),
        (r"\b(it|that|he|she|there|name)'s\b", r"\1 is"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"'ll\b", " will"),
        (r"'d\b", " would"),
    )
]
_EMPHASIS = re.compile(
    r"(?<!not )\b(?:really|actually|honestly|definitely|absolutely|totally|truly|genuinely|simply|basically"
    r"|finally|officially|currently|still|just)\b,? ?",
    re.IGNORECASE,
)
REQUEST_TO_REMEMBER = re.compile(
    r"(?:(?:please|pls|plz),? )?(?:(?:can|could|will|would) (?:you|u) (?:please )?"
    r"|i (?:want|need|would like) you to )?"
    r"(?:(?:always )?rem(?:em|e|m)?ber|(?:do not|don['’]?t|never) forget|(?:keep|bear) in mind|make a note)"
    r"(?: that\b|(?: this)? ?[:,]|(?= (?:i|i['’]\w+|my|we|our)\b)) *",
    re.IGNORECASE,
)
# Signs and separators belong to their number, and "C++" is not "C#".
_TOKEN = re.compile(r"(?<!\w)-?\d+(?:[.,:/-]\d+)*|\w+[+#]*|[^\w\s.,;:!?'\"“”‘()\[\]*…–—。，！、-]")
_ADDS_NOTHING = frozenset({"also", "now"})
_LONG_WORD = 24


def plain_wording(text: str) -> str:
    """The text with contractions spelt out and mere emphasis left out."""
    words = text.replace("’", "'").replace("`", "'").split()
    text = " ".join([(_short_spelt_out if len(word) < _LONG_WORD else _spelt_out)(word) for word in words])
    request = REQUEST_TO_REMEMBER.match(text)
    return _EMPHASIS.sub("", text[request.end() :] if request else text)


def _spelt_out(word: str) -> str:
    for pattern, spelt_out in _CONTRACTIONS:
        word = pattern.sub(spelt_out, word)
    return word


# Only short words are cached, which keeps the cache small whatever is pasted.
_short_spelt_out = lru_cache(maxsize=20_000)(_spelt_out)


def statement_key(text: str) -> str:
    """Equal for texts that differ only in case, accents, punctuation, contractions or emphasis."""
    tokens = [token for token in _TOKEN.findall(fold(plain_wording(text))) if token not in _ADDS_NOTHING]
    return hashlib.blake2b((" ".join(tokens) or text).encode(), digest_size=16).hexdigest()


def digest(*parts: object) -> int:
    """Hashes `parts`, which must be strings, numbers or None, to a bigint."""
    hashed = hashlib.blake2b(json.dumps(parts).encode(), digest_size=8).digest()
    return int.from_bytes(hashed, signed=True)
