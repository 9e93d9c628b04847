"""Takes OpenAI's and Anthropic's content parts apart into speech, tool calls, tool results and images."""

import base64
import json
import re
from dataclasses import dataclass, field
from typing import Any

_IMAGE_URL = re.compile(r"data:(image/[\w.+-]{1,40});base64,(.*)", re.DOTALL)
_MARKERS = {
    **dict.fromkeys(("image", "image_url", "input_image"), "[image]"),
    **dict.fromkeys(("audio", "input_audio"), "[audio]"),
    **dict.fromkeys(("document", "file", "input_file"), "[file]"),
}


@dataclass(frozen=True)
class Image:
    media_type: str
    data: bytes


@dataclass
class Parts:
    speech: list[str] = field(default_factory=list)
    tool_calls: list[dict[str, Any]] = field(default_factory=list)
    tool_results: list[dict[str, Any]] = field(default_factory=list)
    images: list[Image] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.speech)


def take_apart(content: Any) -> Parts:
    parts = Parts()
    for part in content if isinstance(content, list) else [content]:
        if isinstance(part, str):
            parts.speech.append(part)
        elif isinstance(part, dict):
            _add(parts, str(part.get("type")), part)
    return parts


def _add(parts: Parts, kind: str, part: dict[str, Any]) -> None:
    """A part of any other kind, such as a model's thinking, is not speech."""
    if kind == "tool_use":
        function = {"name": part.get("name"), "arguments": json.dumps(part.get("input"), ensure_ascii=False)}
        parts.tool_calls.append({"id": part.get("id"), "type": "function", "function": function})
    elif kind == "tool_result":
        call_id, text = part.get("tool_use_id"), take_apart(part.get("content")).text
        parts.tool_results.append(
            {"tool_call_id": None if call_id is None else str(call_id), "content": text}
        )
    elif kind in _MARKERS:
        parts.speech.append(_MARKERS[kind])
        if image := _inline_image(part):
            parts.images.append(image)
    elif isinstance(said := part.get("text", part.get("refusal")), str):
        parts.speech.append(said)


def _inline_image(part: dict[str, Any]) -> Image | None:
    """An image behind a link is never fetched."""
    source = part.get("source") or part.get("image_url")
    if isinstance(source, dict):
        source = source.get("url") or f"data:{source.get('media_type')};base64,{source.get('data')}"
    found = _IMAGE_URL.fullmatch(source) if isinstance(source, str) else None
    try:
        return Image(found[1], base64.b64decode(found[2])) if found else None
    except ValueError:
        return None
