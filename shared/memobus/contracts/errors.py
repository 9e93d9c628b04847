"""The errors that a caller can get, over HTTP or NATS.

MemobusError
├── InvalidRequest  422    ├── Conflict     409
├── Unauthorized    401    ├── TooLarge     413
├── Forbidden       403    ├── RateLimited  429
├── NotFound        404    ├── Unavailable  503
└── Internal        500
"""

from typing import ClassVar

from pydantic import BaseModel, Field


class ErrorDetail(BaseModel):
    code: str
    message: str
    field: str | None = None
    retry_after: int | None = Field(default=None, description="Seconds to wait before trying again.")


class ErrorReply(BaseModel):
    error: ErrorDetail


class MemobusError(Exception):
    """The base of all errors.

    Its message gives the cause and the remedy, and never quotes what a person said.
    """

    code: ClassVar[str] = "internal"
    status: ClassVar[int] = 500

    def __init__(self, message: str, *, field: str | None = None, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field
        self.retry_after = retry_after

    def reply(self) -> ErrorReply:
        detail = ErrorDetail(code=self.code, message=self.message, field=self.field)
        if self.retry_after is not None:
            detail.retry_after = self.retry_after
        return ErrorReply(error=detail)


class InvalidRequest(MemobusError):
    code, status = "invalid_request", 422


class Unauthorized(MemobusError):
    code, status = "unauthorized", 401


class Forbidden(MemobusError):
    code, status = "forbidden", 403


class NotFound(MemobusError):
    code, status = "not_found", 404


class Conflict(MemobusError):
    code, status = "conflict", 409


class TooLarge(MemobusError):
    code, status = "too_large", 413


class RateLimited(MemobusError):
    code, status = "rate_limited", 429


class Unavailable(MemobusError):
    code, status = "unavailable", 503


class Internal(MemobusError):
    code, status = "internal", 500


ERRORS_BY_CODE = {error.code: error for error in MemobusError.__subclasses__()}


def error_from(detail: ErrorDetail) -> MemobusError:
    kind = ERRORS_BY_CODE.get(detail.code, Internal)
    return kind(detail.message, field=detail.field, retry_after=detail.retry_after)
