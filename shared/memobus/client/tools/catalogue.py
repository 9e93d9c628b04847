"""The list of tools, their definitions for each provider, and the dispatcher."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from memobus.client.tools import arguments, reading, writing
from memobus.client.tools.tool import Agent, Tool
from memobus.contracts import sending, wire
from memobus.contracts.errors import InvalidRequest, MemobusError

TOOLS = {
    tool.name: tool
    for tool in (
        Tool(reading.search_memory, arguments.SearchMemory, read_only=True),
        Tool(reading.get_memory, arguments.OneMemory, read_only=True),
        Tool(reading.memory_context, arguments.MemoryContext, read_only=True),
        Tool(reading.memory_stats, arguments.NoArguments, read_only=True),
        Tool(writing.remember_fact, arguments.RememberFact),
        Tool(writing.store_episode, arguments.StoreEpisode),
        Tool(writing.store_rule, arguments.StoreRule),
        Tool(writing.confirm_memory, arguments.OneMemory),
        Tool(writing.mark_helpful, arguments.MarkHelpful),
        Tool(writing.mark_harmful, arguments.MarkHarmful),
        Tool(writing.update_memory, arguments.UpdateMemory),
        Tool(writing.forget_memory, arguments.ForgetMemory),
        Tool(writing.propose_persona_change, arguments.ChangePersona),
    )
}
_ADVICE = {
    "invalid_request": "Correct the call and try again.",
    "too_large": "Send less.",
    "not_found": "Use search_memory to find a memory's id.",
    "forbidden": "Do not try again; tell the person.",
    "unauthorized": "Carry on without memory.",
    "rate_limited": "Carry on without memory for now.",
    "unavailable": "Carry on without memory for now.",
    "internal": "Carry on without memory for now.",
}

ToolArguments = str | Mapping[str, Any] | None


@dataclass(frozen=True)
class ToolResult:
    """The outcome of a tool call. Send `text` to the model, also when `is_error` is true."""

    text: str
    is_error: bool = False


def openai_tools() -> list[Any]:
    """Return the definitions for `tools=` in OpenAI's Chat Completions, and in litellm."""
    return [
        {
            "type": "function",
            "function": {"name": name, "description": tool.description, "parameters": tool.schema},
        }
        for name, tool in TOOLS.items()
    ]


def anthropic_tools() -> list[Any]:
    """Return the definitions for `tools=` in Anthropic's Messages API."""
    return [
        {"name": name, "description": tool.description, "input_schema": tool.schema}
        for name, tool in TOOLS.items()
    ]


async def dispatch(agent: Agent, name: str, given: ToolArguments) -> ToolResult:
    try:
        if name not in TOOLS:
            raise InvalidRequest(f"there is no such tool; there are {', '.join(TOOLS)}")
        tool = TOOLS[name]
        answer = await tool.function(agent, wire.validate(tool.arguments, _as_fields(given)))
    except MemobusError as error:
        return failure(error)
    return ToolResult(answer if isinstance(answer, str) else sending.encode_json(answer).decode())


def failure(error: MemobusError) -> ToolResult:
    text = f"Error ({error.code}): {error.message.rstrip('.')}. {_ADVICE.get(error.code, '')}"
    return ToolResult(text.strip(), is_error=True)


def _as_fields(given: ToolArguments) -> dict[str, Any]:
    """Models write null for an argument that they mean to leave out."""
    fields = (
        wire.decode_body(given.strip().encode(errors="replace")) if isinstance(given, str) else given or {}
    )
    if not isinstance(fields, Mapping):
        raise InvalidRequest("the arguments must be a JSON object")
    return {name: value for name, value in fields.items() if value is not None}
