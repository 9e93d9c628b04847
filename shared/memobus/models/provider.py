"""The one door to litellm: a lazy, offline import, and its errors as job outcomes.

Retry
└── ModelUnavailable   a time-out, a 429, a 5xx, no connection
Lasting
└── ModelRefused       a wrong key, model name or parameter
    ├── SchemaRefused  the model cannot be held to a JSON schema
    └── InputRefused   this input is at fault, and a smaller or different one may work
"""

import asyncio
import functools
import importlib
import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from memobus.bus.outcomes import Lasting, Retry, Setback

_ENVIRONMENT = {
    "LITELLM_OFFLINE_MODE": "true",  # or it fetches price lists and tokenizers unasked
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_MODE": "PRODUCTION",  # or it loads whatever .env file lies near
}
_LONGEST_PAUSE_SECONDS = 300
_TRANSIENT = {408: "timed out", 409: "is busy", 425: "is busy", 429: "is rate limited"}
_LASTING = {
    401: "did not accept the API key",
    402: "needs payment",
    403: "denied access",
    404: "was not found; check its name and API base",
}


class ModelUnavailable(Retry):
    """The same call may work later."""

    status = 503
    pause_seconds = 0.0
    """How long the provider asked not to be called."""


class ModelRefused(Lasting):
    """The same call will fail again until something is changed."""

    status = 400


class SchemaRefused(ModelRefused):
    """The call may work without its `response_format`."""


class InputRefused(ModelRefused):
    """The provider objects to what it was sent, such as its length or content."""


async def load_litellm() -> Any:
    """The litellm module. Its import takes seconds and 250 MB, so it waits for first use, in a thread."""
    if _import_litellm.cache_info().currsize:
        return _import_litellm()
    return await asyncio.to_thread(_import_litellm)


@functools.cache
def _import_litellm() -> Any:
    for name, value in _ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    litellm: Any = importlib.import_module("litellm")
    litellm.suppress_debug_info = True
    litellm.turn_off_message_logging = True
    # Their records quote prompts and replies. Errors still reach us as exceptions.
    for name in ("LiteLLM", "openai"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    return litellm


@contextmanager
def provider_errors(model: str) -> Iterator[None]:
    """Raises whatever a litellm call raises as `ModelUnavailable` or `ModelRefused`.

    Providers echo prompts and keys in their errors, so only the status and the error's class are kept.
    """
    try:
        yield
    except Setback:
        raise
    except Exception as error:  # noqa: BLE001 - litellm's errors share no base class
        raise _classify(error, model) from None


def _classify(error: Exception, model: str) -> ModelUnavailable | ModelRefused:
    status = 408 if isinstance(error, TimeoutError) else getattr(error, "status_code", None)
    if not isinstance(status, int) or status < 400:
        status = 502
    detail = f"({status} {type(error).__name__})"
    outcome: ModelUnavailable | ModelRefused
    if status in _TRANSIENT or status >= 500:
        outcome = ModelUnavailable(f"model {model} {_TRANSIENT.get(status, 'is unavailable')} {detail}")
        outcome.pause_seconds = _retry_after(error)
    elif status in _LASTING:
        outcome = ModelRefused(f"model {model} {_LASTING[status]} {detail}")
    elif "response_format" in str(error) or "schema" in str(error):
        outcome = SchemaRefused(f"model {model} refused the response format {detail}")
    elif _is_misconfigured(error):
        outcome = ModelRefused(f"model {model} has an unknown provider or parameter {detail}")
    else:
        outcome = InputRefused(f"model {model} refused the request {detail}")
    outcome.status = status
    return outcome


def _retry_after(error: Exception) -> float:
    """Providers give it in seconds. A date, which HTTP also allows, is left to the back-off."""
    headers = getattr(error, "litellm_response_headers", None) or {}
    value = str(headers.get("retry-after", ""))
    return min(float(value), _LONGEST_PAUSE_SECONDS) if re.fullmatch(r"\d+(\.\d+)?", value) else 0


def _is_misconfigured(error: Exception) -> bool:
    """Whether litellm itself refused, before it sent anything."""
    own_errors = ("UnsupportedParamsError", "LiteLLMUnknownProvider")
    return type(error).__name__ in own_errors or "LLM Provider NOT provided" in str(error)
