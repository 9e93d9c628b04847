"""The one door to litellm: a lazy, offline import, and its errors as job outcomes.

Retry
└── ModelUnavailable   a time-out, a 429, a 5xx, no connection
Lasting
└── ModelRefused       a wrong key or model name, or an account without credit
    └── InputRefused   this request is at fault, and a smaller or different one may work
        ├── ParameterRefused   the refusal names a parameter
        └── TooLong            it does not fit the model's window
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
_DEEPEST_CAUSE = 5
_TRANSIENT = {408: "timed out", 409: "is busy", 425: "is busy", 429: "is rate limited"}
_LASTING = {
    401: "did not accept the API key",
    402: "needs payment",
    403: "denied access",
    404: "was not found; check its name and API base",
}
# Providers say these with a 400 or a 429, though neither the input nor the pace is at fault.
_MISLABELLED = {
    401: re.compile(r"API_KEY_INVALID|API key not valid"),
    402: re.compile(
        r"credit balance is too low|insufficient_quota|reached your specified .{,20}usage limits"
    ),
    404: re.compile(r"model_not_found|invalid model|not a valid model|model identifier is invalid", re.I),
}
_PARAMETER = re.compile(
    r"\b(response_format|max_tokens|max_completion_tokens|reasoning_effort|temperature|top_p|logit_bias"
    r"|logprobs|(?:frequency|presence)_penalty|parallel_tool_calls|tool_choice|stream_options|verbosity)\b"
)
_RETRY_DELAY = re.compile(r"retryDelay\W{1,8}(\d+(?:\.\d+)?)s")
_NUMBER = re.compile(r"\d+(\.\d+)?")


class ModelUnavailable(Retry):
    """The same call may work later."""

    status = 503
    pause_seconds = 0.0
    """How long the provider asked not to be called."""


class ModelRefused(Lasting):
    """The same call will fail again until something is changed."""

    status = 400


class InputRefused(ModelRefused):
    """The provider objects to what it was sent, such as its length or content."""


class ParameterRefused(InputRefused):
    """The call may work without the parameter, or with another value."""

    parameter = ""


class TooLong(InputRefused):
    """The prompt and the room for the answer do not fit the model's window."""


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
    # Its embeddings read `max_retries=0` as "the default". Retries are the job's, with its back-off.
    litellm.DEFAULT_MAX_RETRIES = 0
    litellm.turn_off_message_logging = True
    # Their records quote prompts and replies. Errors still reach us as exceptions.
    for name in ("LiteLLM", "openai"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    return litellm


def catalogue_entry(litellm: Any, model: str) -> dict[str, Any]:
    """What litellm's own list says of a model. Its look-up functions may block on the model's server."""
    provider, _, name = model.partition("/")
    bare = litellm.model_cost.get(name, {})
    return litellm.model_cost.get(model) or (bare if bare.get("litellm_provider") == provider else {})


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
    status = _status_of(error)
    detail = f"({status} {type(error).__name__})"
    outcome: ModelUnavailable | ModelRefused
    if status in _TRANSIENT or status >= 500:
        outcome = ModelUnavailable(f"model {model} {_TRANSIENT.get(status, 'is unavailable')} {detail}")
        outcome.pause_seconds = min(_retry_after(error), _LONGEST_PAUSE_SECONDS)
    elif status in _LASTING:
        outcome = ModelRefused(f"model {model} {_LASTING[status]} {detail}")
    elif _is_too_long(error):
        outcome = TooLong(f"the request exceeds the maximum context length of model {model} {detail}")
    elif parameter := _parameter_named_in(str(error)):
        outcome = ParameterRefused(f"model {model} refused the parameter {parameter} {detail}")
        outcome.parameter = parameter
    elif _is_misconfigured(error):
        outcome = ModelRefused(f"model {model} has an unknown provider or parameter {detail}")
    else:
        outcome = InputRefused(f"model {model} refused the request {detail}")
    outcome.status = status
    return outcome


def _status_of(error: Exception) -> int:
    status = 408 if isinstance(error, TimeoutError) else getattr(error, "status_code", None)
    if not isinstance(status, int) or status < 400:
        return 502
    words = _message_of(error) if status in (400, 429) else ""
    return next((meant for meant, sign in _MISLABELLED.items() if sign.search(words)), status)


def _parameter_named_in(message: str) -> str | None:
    if "response_format" in message or "schema" in message:
        return "response_format"
    return found[1] if (found := _PARAMETER.search(message)) else None


def _retry_after(error: Exception) -> float:
    """In seconds. A date, which HTTP also allows, is left to the back-off."""
    for each in _with_causes(error):
        headers = getattr(getattr(each, "response", None), "headers", None) or {}
        for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
            if _NUMBER.fullmatch(value := str(headers.get(name, ""))):
                return float(value) * unit
    # Gemini says it in the body.
    return float(found[1]) if (found := _RETRY_DELAY.search(_message_of(error))) else 0


def _message_of(error: Exception) -> str:
    return " ".join(f"{each} {getattr(each, 'code', '')}" for each in _with_causes(error))


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    """For some providers litellm keeps the headers and the error's code only on the errors underneath."""
    for _ in range(_DEEPEST_CAUSE):
        if error is None or isinstance(error, Setback):
            return
        yield error
        error = error.__cause__ or error.__context__


def _is_too_long(error: Exception) -> bool:
    is_classified = type(error).__name__ == "ContextWindowExceededError"
    return is_classified or "context_length_exceeded" in _message_of(error)


def _is_misconfigured(error: Exception) -> bool:
    """Whether litellm itself refused, before it sent anything."""
    own_errors = ("UnsupportedParamsError", "LiteLLMUnknownProvider")
    return type(error).__name__ in own_errors or "LLM Provider NOT provided" in str(error)
