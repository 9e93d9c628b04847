"""The chat models that the operator allows, called through litellm."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from typing import Any

from memobus.contracts.errors import Forbidden, InvalidRequest, RateLimited, Unavailable
from memobus.models.endpoints import Endpoint, chat_endpoints
from memobus.models.provider import ModelRefused, ModelUnavailable, load_litellm, provider_errors
from memobus.settings import Settings

Json = dict[str, Any]

_TIMEOUT_SECONDS = 600
_CALLERS_FAULT = (400, 413, 422)


def allowed_endpoint(settings: Settings, asked: str) -> Endpoint:
    """A client may leave out the provider's prefix. There are no patterns: a name can hold an address."""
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


async def complete(endpoint: Endpoint, messages: list[Json], options: Json) -> Json:
    with _as_contract_errors(endpoint):
        reply: Json = (await _ask(endpoint, messages, options)).model_dump()
    return reply


async def stream(endpoint: Endpoint, messages: list[Json], options: Json) -> AsyncGenerator[Json]:
    with _as_contract_errors(endpoint):
        chunks = await _ask(endpoint, messages, options)
        try:
            async for chunk in chunks:
                yield chunk.model_dump(exclude_none=True)
        finally:
            # Or the model would go on writing, at the operator's cost, for a client that has left.
            await chunks.aclose()


async def _ask(endpoint: Endpoint, messages: list[Json], options: Json) -> Any:
    litellm = await load_litellm()
    return await litellm.acompletion(
        model=endpoint.model,
        api_base=endpoint.api_base,
        api_key=endpoint.key(),
        messages=messages,
        timeout=_TIMEOUT_SECONDS,
        max_retries=0,
        **options,
    )


@contextmanager
def _as_contract_errors(endpoint: Endpoint) -> Iterator[None]:
    """A provider's 401 is about the operator's key, and must not look like one about the caller's."""
    try:
        with provider_errors(endpoint.model):
            yield
    except (ModelUnavailable, ModelRefused) as error:
        if error.status in _CALLERS_FAULT:
            raise InvalidRequest(str(error)) from None
        raise (RateLimited if error.status == 429 else Unavailable)(str(error)) from None
