"""Trace ids, which follow a request through every job that it causes."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Trace:
    # Jobs coalesce, so one job can go back to several requests.
    ids: tuple[str, ...] = ()
    # When the earliest message behind this work was accepted.
    accepted_at: datetime | None = None


_NO_TRACE = Trace()
current_trace: ContextVar[Trace] = ContextVar("trace", default=_NO_TRACE)


def new_trace(accepted_at: datetime | None = None) -> Trace:
    return Trace((secrets.token_hex(8),), accepted_at)


@contextmanager
def tracing(trace: Trace) -> Iterator[None]:
    token = current_trace.set(trace)
    try:
        yield
    finally:
        current_trace.reset(token)
