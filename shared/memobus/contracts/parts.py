"""Splits a message's content parts into speech, tool calls, tool results and images.

It knows the parts of OpenAI, Anthropic, LangChain and the Vercel AI SDK.
"""

import base64
import json
import re
from dataclasses import dataclass, field
from typing import Any

_IMAGE_URL = re.compile(r"data:(image/[\w.+-]{1,40});base64,(.*)", re.DOTALL)
_MARKERS = {
    **dict.fromkeys(("image", "image_url", "input_image", "image-data", "image-url"), "[image]"),
    **dict.fromkeys(("audio", "input_audio"), "[audio]"),
    **dict.fromkeys(("video", "video_url"), "[video]"),
    **dict.fromkeys(("document", "file", "input_file", "text-plain", "file-data", "file-url"), "[file]"),
}
_TOOL_CALLS = {"tool_use", "tool_call", "tool-call"}
# Reasoning, citations, an interface's own state, and the tools that a provider runs by itself.
_ASIDE = re.compile(
    r"(redacted.)?(thinking|reasoning)(.\w+)?|summary_text|compaction|item_reference|step-start|source(-\w+)?"
    r"|data-.+|tool-approval-\w+|\w+_tool_(use|call|result)|tool_call_chunk"
)


@dataclass(frozen=True)
class Image:
    media_type: str
    data: bytes


@dataclass
class Parts:
    speech: list[str] = field(default_factory=list)
    tool_calls: list[dict[str, Any]] = field(default_factory=list)
    tool_results: list[dict[str, Any]] = field(default_factory=list)
    image_urls: list[str] = field(default_factory=list)
    # The types of the parts that are left out on purpose, and of those that could not be read.
    asides: list[str] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.speech)

    @property
    def is_empty(self) -> bool:
        return not (any(self.speech) or self.tool_calls or self.tool_results)

    @property
    def images(self) -> list[Image]:
        return [image for url in self.image_urls if (image := _inline_image(url))]


def take_apart(content: Any) -> Parts:
    parts = Parts()
    for part in content if isinstance(content, list) else [content]:
        if isinstance(part, str):
            parts.speech.append(part)
        elif isinstance(part, dict):
            _add(parts, str(part.get("type")), part)
    return parts


def tool_call(call_id: Any, name: Any, arguments: str) -> dict[str, Any]:
    """Build a tool call in OpenAI's form."""
    return {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def output_text(output: Any) -> str:
    """Turn a tool's output, which may be text, content parts or any JSON, into text."""
    if isinstance(output, dict) and "type" in output and "value" in output:
        output = output["value"]
    if output is None or isinstance(output, str):
        return output or ""
    listed = output if isinstance(output, list) else [output]
    parts = take_apart(listed) if all(isinstance(each, dict) and "type" in each for each in listed) else None
    return parts.text if parts and parts.speech and not parts.unknown else as_json(output)


def _add(parts: Parts, kind: str, part: dict[str, Any]) -> None:
    if kind in _TOOL_CALLS:
        _add_call(parts, part.get("toolName", part.get("name")), part)
    elif kind == "tool_result":
        _add_result(parts, part.get("tool_use_id"), take_apart(part.get("content")).text)
    elif kind in ("tool-result", "tool-error"):
        _add_outcome(parts, part)
    elif kind in _MARKERS:
        _add_attachment(parts, kind, part)
    elif _ASIDE.fullmatch(kind) or part.get("thought") is True:
        parts.asides.append(kind)
    elif kind == "dynamic-tool" or kind.startswith("tool-"):
        # The Vercel AI SDK's interface keeps a call and its result in one part.
        use = part["toolInvocation"] if isinstance(part.get("toolInvocation"), dict) else part
        _add_call(parts, use.get("toolName", kind.removeprefix("tool-")), use)
        _add_outcome(parts, use)
    elif isinstance(said := part.get("text", part.get("refusal")), str):
        parts.speech.append(said)
    else:
        parts.unknown.append(kind if "type" in part else next(iter(part), "{}"))


def _add_call(parts: Parts, name: Any, part: dict[str, Any]) -> None:
    arguments = as_json(part.get("input", part.get("args")))
    parts.tool_calls.append(tool_call(part.get("toolCallId", part.get("id")), name, arguments))


def _add_outcome(parts: Parts, part: dict[str, Any]) -> None:
    if key := next((key for key in ("output", "result", "errorText", "error") if key in part), None):
        _add_result(parts, part.get("toolCallId"), output_text(part[key]))


def _add_result(parts: Parts, call_id: Any, text: str) -> None:
    parts.tool_results.append({"tool_call_id": None if call_id is None else str(call_id), "content": text})


def _add_attachment(parts: Parts, kind: str, part: dict[str, Any]) -> None:
    media_type = str(part.get("mediaType") or part.get("mime_type") or part.get("mimeType"))
    parts.speech.append("[image]" if media_type.startswith("image/") else _MARKERS[kind])
    keys = ("source", "image_url", "image", "url", "data", "base64")
    source = next(filter(None, map(part.get, keys)), None)
    if isinstance(source, dict):
        media_type, source = str(source.get("media_type")), source.get("url") or source.get("data")
    if isinstance(source, str):
        parts.image_urls.append(source if ":" in source else f"data:{media_type};base64,{source}")


def _inline_image(url: str) -> Image | None:
    """Decode a `data:` URL. An image behind a link is never fetched."""
    found = _IMAGE_URL.fullmatch(url)
    try:
        return Image(found[1], base64.b64decode(found[2])) if found else None
    except ValueError:
        return None
