"""The request that the proxy accepts. It is an allow-list, since litellm also takes URLs and keys."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag, model_validator

from memobus.contracts.base import Request
from memobus.contracts.fields import Id, Label, Storable

_LINK = re.compile(r"^\s*[a-z][a-z0-9+.-]*://", re.IGNORECASE)
_INLINE_ONLY = "send attachments inline, as data: URLs; the proxy fetches no address from a request"
_NOT_FORWARDED = {"model", "messages", "user", "metadata"}


class _PassThrough(BaseModel):
    model_config = ConfigDict(extra="allow", defer_build=True)


class Part(_PassThrough):
    type: Literal["text", "refusal", "image_url", "input_audio", "file"]
    text: str | None = None

    @model_validator(mode="after")
    def _is_inline(self) -> Self:
        if _holds_link(
            {name: value for name, value in (self.model_extra or {}).items() if name != "refusal"}
        ):
            raise ValueError(_INLINE_ONLY)
        return self


# Tagged, so that a fault is reported once and not for each member of the union.
Content = Annotated[
    Annotated[list[Part], Tag("parts")] | Annotated[str, Tag("text")],
    Discriminator(lambda value: "parts" if isinstance(value, list) else "text"),
]


class ChatMessage(_PassThrough):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: Content | None = None
    name: Label | None = None
    tool_calls: list[dict[str, Any]] | None = None
    tool_call_id: str | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n".join(part.text for part in self.content if part.text)
        return self.content or ""

    @property
    def is_instruction(self) -> bool:
        return self.role in ("system", "developer")

    def as_sent(self) -> dict[str, Any]:
        return self.model_dump(exclude_unset=True)


class ToolDefinition(_PassThrough):
    # litellm would itself connect to the server that a tool of type `mcp` names.
    type: Literal["function", "custom"]


class ChatRequest(Request):
    model_config = ConfigDict(extra="allow")

    model: Label
    messages: Annotated[list[ChatMessage], Field(min_length=1), Storable]
    user: Id | None = None
    stream: bool | None = None
    tools: list[ToolDefinition] | None = None

    audio: dict[str, Any] | None = None
    frequency_penalty: float | None = None
    function_call: str | dict[str, Any] | None = None
    functions: list[dict[str, Any]] | None = None
    logit_bias: dict[str, int | float] | None = None
    logprobs: bool | None = None
    max_completion_tokens: int | None = None
    max_tokens: int | None = None
    metadata: dict[str, Any] | None = None
    modalities: list[str] | None = None
    n: int | None = None
    parallel_tool_calls: bool | None = None
    prediction: dict[str, Any] | None = None
    presence_penalty: float | None = None
    prompt_cache_key: str | None = None
    prompt_cache_options: dict[str, Any] | None = None
    prompt_cache_retention: str | None = None
    reasoning_effort: str | None = None
    response_format: dict[str, Any] | None = None
    safety_identifier: str | None = None
    seed: int | None = None
    service_tier: str | None = None
    stop: str | list[str] | None = None
    store: bool | None = None
    stream_options: dict[str, Any] | None = None
    temperature: float | None = None
    tool_choice: str | dict[str, Any] | None = None
    top_logprobs: int | None = None
    top_p: float | None = None
    verbosity: str | None = None
    web_search_options: dict[str, Any] | None = None

    def options(self, passed: list[str]) -> dict[str, Any]:
        """`passed` names the unknown parameters that go to the provider as they are."""
        unknown = self.model_extra or {}
        known = self.model_dump(exclude={*_NOT_FORWARDED, *unknown}, exclude_none=True)
        extra = {name: unknown[name] for name in passed if name in unknown}
        return known | {"extra_body": extra} if extra else known

    def unknown_parameters(self, passed: list[str]) -> list[str]:
        return [name for name in self.model_extra or {} if name not in passed]

    def question(self) -> str:
        return next((message.text for message in reversed(self.messages) if message.role == "user"), "")

    def messages_with(self, context: str) -> list[dict[str, Any]]:
        """Return the messages with the context added to the system message, as many models take only one."""
        messages = [message.as_sent() for message in self.messages]
        if not context:
            return messages
        leading = next(
            (n for n, message in enumerate(self.messages) if not message.is_instruction), len(messages)
        )
        if leading == 0:
            return [{"role": "system", "content": context}, *messages]
        last = messages[leading - 1]
        if isinstance(last.get("content"), list):
            last["content"].append({"type": "text", "text": context})
        else:
            last["content"] = f"{last.get('content') or ''}\n\n{context}"
        return messages


def _holds_link(value: Any) -> bool:
    if isinstance(value, dict):
        return any(_holds_link(item) for item in value.values())
    if isinstance(value, list):
        return any(_holds_link(item) for item in value)
    return isinstance(value, str) and bool(_LINK.match(value))
