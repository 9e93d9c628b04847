"""Finds the reasoning that some models write into their reply."""

import re

from memobus.text.passages import Span

_TAG = "think|thinking|thought|reasoning"
_OPENING = re.compile(rf"\s*<({_TAG})>", re.IGNORECASE)
# Where the chat template writes the opening tag, the reply has only the closing one, on a line of its own.
_LONE_CLOSING = re.compile(r"^</think>\s*", re.MULTILINE)


def reasoning_in(reply: str) -> Span | None:
    """Reasoning counts only at the start, so a tag that a reply mentions is left alone.

    It may be unclosed.
    """
    end = 0
    while opening := _OPENING.match(reply, end):
        closing = re.compile(rf"</{opening[1]}>\s*", re.IGNORECASE).search(reply, opening.end())
        end = closing.end() if closing else len(reply)
    if not end and (closing := _LONE_CLOSING.search(reply)):
        before = reply[: closing.start()]
        is_only_shown = "<think>" in before or before.count("```") % 2
        end = 0 if is_only_shown else closing.end()
    return Span(0, end) if end else None


def without_reasoning(reply: str) -> str:
    found = reasoning_in(reply)
    return reply[found.end :] if found else reply
