"""A provider's failures, as OpenAI's clients expect them."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.responses import Response

from memobus.contracts.errors import InvalidRequest, MemobusError, RateLimited, Unavailable
from memobus.gateway.failures import error_response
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


class Later(MemobusError):
    """An error that says when to come again."""

    def __init__(self, message: str, seconds: float) -> None:
        super().__init__(message)
        self.seconds = seconds

    def response(self) -> Response:
        response = error_response(self)
        if self.seconds:
            response.headers["Retry-After"] = str(math.ceil(self.seconds))
        return response


class Throttled(Later, RateLimited):
    pass


class Away(Later, Unavailable):
    pass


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
        raise (Throttled if error.status == 429 else Away)(str(error), error.pause_seconds) from None
