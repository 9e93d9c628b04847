"""Translates a model provider's errors into those that OpenAI's clients expect."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from memobus.contracts.errors import InvalidRequest, RateLimited, Unavailable
from memobus.models.provider import (
    InputRefused,
    ModelRefused,
    ModelUnavailable,
    ParameterRefused,
    TooLong,
    provider_errors,
)


class ContextLengthExceeded(InvalidRequest):
    """Agents shorten their history when they see this status and code."""

    code, status = "context_length_exceeded", 400


@contextmanager
def as_client_errors(model: str) -> Iterator[None]:
    """A provider's 401 is about the operator's key, and must not look like one about the caller's."""
    try:
        with provider_errors(model):
            yield
    except TooLong as error:
        raise ContextLengthExceeded(str(error), field="messages") from None
    except ParameterRefused as error:
        raise InvalidRequest(str(error), field=error.parameter) from None
    except InputRefused as error:
        raise InvalidRequest(str(error)) from None
    except ModelRefused as error:
        raise Unavailable(str(error)) from None
    except ModelUnavailable as error:
        kind = RateLimited if error.status == 429 else Unavailable
        raise kind(str(error), retry_after=math.ceil(error.pause_seconds) or None) from None
