"""Keeps stored text on the one line that a prompt or a document gives it."""

import re

# White space of every kind, control characters, and the marks that reverse the direction of what follows.
_BREAKS = re.compile("[\\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


def one_line(text: str) -> str:
    if text.isprintable() and "  " not in text:
        return text.strip()
    return _BREAKS.sub(" ", text).strip()
