"""Runs the async client's methods on a background event loop, for callers that have none of their own."""

import asyncio
import os
import threading
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_starting = threading.Lock()
_loops_by_process: dict[int, asyncio.AbstractEventLoop] = {}


def blocking(
    method: Callable[Concatenate[Any, P], Coroutine[Any, Any, T]],
) -> Callable[Concatenate[Any, P], T]:
    """Make a blocking version of a method, for a class that keeps the async object in `_inner`."""

    @wraps(method)
    def wrapper(self: Any, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return _wait_for(method(self._inner, *args, **kwargs))

    return wrapper


def iterating(
    method: Callable[Concatenate[Any, P], AsyncIterator[T]],
) -> Callable[Concatenate[Any, P], Iterator[T]]:
    """As `blocking`, for a method that gives an async iterator."""

    @wraps(method)
    def wrapper(self: Any, /, *args: P.args, **kwargs: P.kwargs) -> Iterator[T]:
        items = method(self._inner, *args, **kwargs)
        while step := _wait_for(_at_most_one(items)):
            yield from step

    return wrapper


async def _at_most_one(items: AsyncIterator[T]) -> list[T]:
    async for item in items:
        return [item]
    return []


def _wait_for(work: Coroutine[Any, Any, T]) -> T:
    future = asyncio.run_coroutine_threadsafe(work, _background_loop())
    try:
        return future.result()
    finally:
        # After Ctrl-C, the request must not go on retrying.
        future.cancel()


def _background_loop() -> asyncio.AbstractEventLoop:
    """Return this process's loop. Each process starts its own, since a thread does not survive a fork."""
    with _starting:
        if os.getpid() not in _loops_by_process:
            loop = _loops_by_process[os.getpid()] = asyncio.new_event_loop()
            threading.Thread(target=loop.run_forever, name="memobus-client", daemon=True).start()
        return _loops_by_process[os.getpid()]
