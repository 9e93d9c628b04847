"""Cuts stretches out of a message."""

import json
from collections.abc import Collection, Iterable
from typing import Any

from memobus.redaction.facts import Redaction
from memobus.store.messages import StoredMessage
from memobus.text.passages import GAP, Span


def texts_of(message: StoredMessage) -> list[str]:
    """Returns a message's texts, indexed by a redaction's `part`. Images come last, being described later."""
    calls = [json.dumps(_arguments(call), ensure_ascii=False) for call in message.tool_calls]
    results = [result["content"] for result in message.tool_results]
    return [message.content, *calls, *results, *message.image_descriptions]


def redacted(message: StoredMessage, redactions: Collection[Redaction]) -> dict[str, Any] | None:
    """Returns the message's text fields as they may be recalled, or None if nothing is hidden."""
    if not redactions:
        return None
    if any(each.cause == "discarded" and each.part is None for each in redactions):
        return {"content": "", "tool_calls": [], "tool_results": [], "image_descriptions": []}
    texts = texts_of(message)
    shown = iter([_shown(text, part, redactions) for part, text in enumerate(texts)])
    return {
        "content": next(shown),
        "tool_calls": [
            call if next(shown) == whole else _without_arguments(call)
            for call, whole in zip(message.tool_calls, texts[1:], strict=False)
        ],
        "tool_results": [result | {"content": next(shown)} for result in message.tool_results],
        "image_descriptions": [text for text in shown if text != GAP],
    }


def cut(text: str, spans: Iterable[Span], gap: str = GAP) -> str:
    """Spans that overlap, or have only space between them, leave one gap."""
    pieces: list[str] = []
    position = 0
    for start, end in sorted(spans):
        if not pieces or text[position:start].strip():
            pieces += [text[position:start], gap]
        position = max(position, end)
    return "".join([*pieces, text[position:]]).strip() if pieces else text


def _shown(text: str, part: int, redactions: Collection[Redaction]) -> str:
    if any(each.part is None for each in redactions):
        return text and GAP
    own = [each for each in redactions if each.part == part]
    leaves_no_gap = all(each.cause == "discarded" for each in own)
    return cut(text, (Span(each.start, each.stop) for each in own), "" if leaves_no_gap else GAP)


def _arguments(call: dict[str, Any]) -> Any:
    """Returns a tool call's arguments. OpenAI's are JSON in a string, and are decoded to undo escapes."""
    function = call.get("function")
    if not isinstance(function, dict):
        return {name: value for name, value in call.items() if name not in ("id", "type")}
    try:
        return json.loads(function["arguments"])
    except (KeyError, TypeError, ValueError, RecursionError):
        return function.get("arguments")


def _without_arguments(call: dict[str, Any]) -> dict[str, Any]:
    """The call stays, since providers refuse a result without it."""
    function = call.get("function")
    name = function.get("name") if isinstance(function, dict) else None
    return {"id": call.get("id"), "type": "function", "function": {"name": name or "tool", "arguments": "{}"}}
