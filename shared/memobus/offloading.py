"""Keeps work on long texts off the event loop, which also serves everyone else."""

import asyncio
from collections.abc import Callable
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# Below this, the work takes less time than handing it to a thread may.
_LONG_CHARS = 4_000


async def off_loop_if_long(
    chars: int, work: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    if chars < _LONG_CHARS:
        return work(*args, **kwargs)
    return await asyncio.to_thread(work, *args, **kwargs)
