"""The chat models that the operator allows, called through litellm."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from typing import Any

from memobus.contracts.errors import Forbidden, InvalidRequest
from memobus.gateway.proxy.budget import Budget
from memobus.gateway.proxy.errors import as_client_errors
from memobus.models.endpoints import Endpoint, chat_endpoints
from memobus.models.provider import catalogue_entry, load_litellm
from memobus.models.usage import Usage
from memobus.settings import Settings

Json = dict[str, Any]

_TIMEOUT_SECONDS = 600
_PURPOSE = "proxy"
_CHARACTERS_PER_TOKEN = 4


def allowed_endpoint(settings: Settings, asked: str) -> Endpoint:
    """Find the model in the allow-list, where its provider's prefix is optional.

    The list has no wildcards, because a model's name can hold a URL.
    """
    names = settings.proxy_models
    model = (
        asked if asked in names else next((name for name in names if name.partition("/")[2] == asked), None)
    )
    if model is None:
        allowed = ", ".join(names) or "none"
        raise Forbidden(f"this model is not among MEMOBUS_PROXY_MODELS ({allowed})", field="model")
    if not (settings.proxy_api_base or settings.proxy_api_key):
        for endpoint in chat_endpoints(settings):
            if endpoint.model == model:
                return endpoint
    return Endpoint(model, settings.proxy_api_base, settings.proxy_api_key)


async def refuse_litellm_parameters(names: list[str]) -> None:
    """Refuse litellm's own parameters, which can name a URL or a key, rather than silently ignore them."""
    litellm = await load_litellm()
    own = {*litellm.types.utils.all_litellm_params, "base_url", "extra_body", "extra_headers"}
    for name in own.intersection(names):
        raise InvalidRequest(f"{name}: this is not one of OpenAI's parameters", field=name)


@dataclass(frozen=True)
class ModelCall:
    endpoint: Endpoint
    messages: list[Json]
    options: Json
    budget: Budget

    async def complete(self) -> Json:
        with as_client_errors(self.endpoint.model):
            reply = await self._ask(self.options)
        await self.budget.record(Usage.of_reply(reply, purpose=_PURPOSE, model=self.endpoint.model))
        return dict(reply.model_dump())

    async def stream(self) -> AsyncGenerator[Json]:
        asked = self.options.get("stream_options", {})
        counts: Json = {}
        pieces = 0
        with as_client_errors(self.endpoint.model):
            chunks = await self._ask(self.options | {"stream_options": asked | {"include_usage": True}})
            try:
                async for each in chunks:
                    chunk, pieces = each.model_dump(exclude_none=True), pieces + 1
                    counts = chunk.get("usage") or counts
                    if asked.get("include_usage") or not chunk.pop("usage", None) or _has_content(chunk):
                        yield chunk
            finally:
                await self.budget.record(await self._usage(counts, pieces))
                # Otherwise the model would go on writing, at the operator's cost, for a client that has left.
                await chunks.aclose()

    async def _ask(self, options: Json) -> Any:
        litellm = await load_litellm()
        return await litellm.acompletion(
            model=self.endpoint.model,
            api_base=self.endpoint.api_base,
            api_key=self.endpoint.key(),
            messages=self.messages,
            timeout=_TIMEOUT_SECONDS,
            max_retries=0,
            # A client that was written for one model sends a `temperature` that the next does not take.
            drop_params=True,
            **options,
        )

    async def _usage(self, counts: Json, pieces: int) -> Usage:
        """Token counts come in the last chunk, so for a stream that was cut short they are estimated."""
        characters = sum(
            len(each["content"]) for each in self.messages if isinstance(each.get("content"), str)
        )
        read = counts.get("prompt_tokens") or characters // _CHARACTERS_PER_TOKEN
        written = counts.get("completion_tokens") or pieces
        prices = catalogue_entry(await load_litellm(), self.endpoint.model)
        cost = read * prices.get("input_cost_per_token", 0) + written * prices.get("output_cost_per_token", 0)
        model = self.endpoint.model
        return Usage(purpose=_PURPOSE, model=model, input_tokens=read, output_tokens=written, cost_usd=cost)


def _has_content(chunk: Json) -> bool:
    return any(choice.get("delta") or choice.get("finish_reason") for choice in chunk.get("choices", []))
