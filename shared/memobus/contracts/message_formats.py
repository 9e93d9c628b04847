"""Converts the messages of LangChain, the OpenAI Agents SDK and the Vercel AI SDK to OpenAI's chat form.

A message may pass here twice, in the client and in the server, and the second time changes nothing.
"""

from collections.abc import Mapping
from typing import Any

from memobus.contracts.parts import as_json, output_text, tool_call

ROLE_WORDS = {
    **{role: role for role in ("user", "assistant", "system", "developer", "tool", "episode")},
    **dict.fromkeys(("human", "customer", "person", "me"), "user"),
    **dict.fromkeys(("ai", "bot", "chatbot", "model", "gpt", "chatgpt", "agent"), "assistant"),
    "function": "tool",
}
# The role that each flag gives when it is true, and when it is false.
_FLAGS = {
    "issystem": ("system", None),
    **dict.fromkeys(("isbot", "bot", "isai", "isassistant", "frombot"), ("assistant", None)),
    **dict.fromkeys(("isuser", "iscreatedbyuser", "ishuman", "fromuser"), ("user", "assistant")),
}
FALSE_WORDS = ("false", "0", "no")
_TRUTH = dict.fromkeys(("true", "1", "yes"), 0) | dict.fromkeys(FALSE_WORDS, 1)
_SENDER_KEYS = ("sender", "author", "from")
# These say what a message is made of, and nothing about who wrote it.
_NEUTRAL_TYPES = {
    "",
    "text",
    "chat",
    "default",
    "reply",
    "comment",
    "note",
    "image",
    "audio",
    "voice",
    "file",
}
_ITEMS_WITHOUT_SPEECH = {"reasoning", "compaction", "item_reference"}
_CALL_KEYS = {"type", "id", "call_id", "callId", "name", "status"}
# The Agents SDK gives this id to every item of a model that is not OpenAI's.
_PLACEHOLDER_IDS = ("__fake_id__", "FAKE_ID")


def normalize_message(message: dict[str, Any]) -> dict[str, Any]:
    """Convert a message and find its role. Raises `ValueError` if calling it the user's would be a guess."""
    message = to_openai_form(message)
    if message.get("tool_calls"):
        message = {"content": None} | message
    role = message.get("role")
    if role is None:
        role = implied_role(message)
    if role is None and not message.get("speaker") and (kind := unknown_type(message)):
        raise ValueError(f"a message of the type {kind!r} is not known; say whose it is with `role`")
    if isinstance(role, str):
        return message | {"role": ROLE_WORDS.get(role, role)}
    return message


def to_openai_form(message: dict[str, Any]) -> dict[str, Any]:
    """Move the content and tool calls to where OpenAI's chat messages have them. Other keys stay."""
    message = _unwrapped(message)
    if message.get("role") is None and isinstance(message.get("type"), str):
        message = _from_item(message["type"], message)
    if isinstance(message.get("parts"), list) and not _has_text(message):
        message = message | {"content": message["parts"], "id": message.get("id") or None}
    if message.get("id") in _PLACEHOLDER_IDS:
        message = message | {"id": None}
    if message.get("invalid_tool_calls") and not message.get("tool_calls"):
        # LangChain sets aside a call whose arguments are not JSON, and the message may hold nothing else.
        message = message | {"tool_calls": message["invalid_tool_calls"]}
    if isinstance(calls := message.get("tool_calls"), list) and calls:
        message = message | {"tool_calls": list(map(_standard_call, calls))}
    return message


def implied_role(message: Mapping[str, Any]) -> str | None:
    """Infer a missing role from a flag such as `is_bot`, from `type`, or from the sender."""
    fields = _bare_keys(message)
    senders = [fields[key] for key in _SENDER_KEYS if key in fields]
    described = [fields, *(_bare_keys(sender) for sender in senders if isinstance(sender, dict))]
    flagged = (
        roles[_TRUTH[value]]
        for each in described
        for flag, roles in _FLAGS.items()
        if flag in each and (value := _word(each[flag])) in _TRUTH
    )
    words = [_type_word(message), *(_word(each.get("role")) for each in described), *map(_word, senders)]
    return next(filter(None, flagged), None) or next(filter(None, map(ROLE_WORDS.get, words)), None)


def unknown_type(message: Mapping[str, Any]) -> str | None:
    """Return the message's `type` unless it is a neutral one, such as `text`, that implies no author."""
    return None if _type_word(message) in _NEUTRAL_TYPES else _word(_bare_keys(message)["type"])


def _unwrapped(message: dict[str, Any]) -> dict[str, Any]:
    """LangChain wraps the messages that it saves, in one of two ways."""
    if "lc" in message and isinstance(message.get("kwargs"), dict):
        path = message.get("id")
        return {**message["kwargs"], "type": path[-1] if isinstance(path, list) and path else "constructor"}
    if "type" in message and isinstance(message.get("data"), dict) and "content" not in message:
        inner = message["data"]
        return message | inner | {"type": message["type"]} if "content" in inner else message
    return message


def _from_item(kind: str, item: dict[str, Any]) -> dict[str, Any]:
    """The Responses API, and so the Agents SDK, lists tool calls and reasoning between the messages."""
    call_id = item.get("call_id") or item.get("callId") or item.get("id")
    if kind.endswith(("_call_output", "_call_result")):
        output = item.get("output", item.get("content"))
        return item | {"role": "tool", "tool_call_id": call_id, "content": output_text(output)}
    if kind.endswith("_call") and not _has_text(item):
        arguments = item.get("arguments", item.get("input"))
        if not isinstance(arguments, str):
            # An image that the model has drawn stands in `result`.
            arguments = as_json({k: v for k, v in item.items() if k not in _CALL_KEYS and k != "result"})
        call = tool_call(call_id, item.get("name") or kind.removesuffix("_call"), arguments)
        return item | {"role": "assistant", "content": None, "tool_calls": [call]}
    if kind in _ITEMS_WITHOUT_SPEECH or kind.startswith("mcp_"):
        return item | {"role": "assistant", "content": [{"type": "reasoning"}]}
    return item


def _has_text(message: dict[str, Any]) -> bool:
    """An imported file may keep the text under another name than `content`."""
    return any(map(message.get, ("content", "text", "message", "body")))


def _standard_call(call: Any) -> Any:
    if isinstance(call, dict) and "args" in call and "function" not in call:
        arguments = call["args"] if isinstance(call["args"], str) else as_json(call["args"])
        return tool_call(call.get("id"), call.get("name"), arguments)
    return call


def _type_word(message: Mapping[str, Any]) -> str:
    """Reduce a type such as `AIMessageChunk` to `ai`."""
    word = _word(_bare_keys(message).get("type"))
    return word.removesuffix("chunk").removesuffix("message").rstrip("_- ")


def _bare_keys(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {str(key).lower().replace("_", "").replace(" ", ""): value for key, value in fields.items()}


def _word(value: Any) -> str:
    return str(value)[:40].strip().lower() if isinstance(value, str | int) else ""
