"""Runs any set of services in this process, on one connection to NATS and one pool."""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator, Collection
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from importlib import import_module

from memobus.bus.connection import Bus, open_bus
from memobus.bus.runtime import Runtime, open_runtime
from memobus.bus.service import Service
from memobus.clock import Clock, system_clock
from memobus.settings import Settings

SERVICES = ("ingest", "extraction", "embedding", "consolidation", "query", "gateway")

# While a thread computes, the event loop waits this long for the interpreter after each system call.
# Python's 5 ms, over the hundreds of calls between a message and its memory, add up to seconds.
_THREAD_SWITCH_SECONDS = 0.0002
_YOUNG_OBJECTS = 20_000


@dataclass
class Stack:
    bus: Bus
    # None when the gateway runs alone, since it has no database.
    runtime: Runtime | None = None
    services: list[Service] = field(default_factory=list)
    http_url: str | None = None

    async def problems(self) -> list[str]:
        """List the reasons why this process is not ready."""
        if not self.bus.client.is_connected:
            return ["NATS is not connected"]
        found = await asyncio.gather(*(service.problems() for service in self.services))
        return sorted({problem for problems in found for problem in problems})


@asynccontextmanager
async def run_services(
    settings: Settings, names: Collection[str] = SERVICES, clock: Clock = system_clock
) -> AsyncIterator[Stack]:
    """Import and run the named services. On exit, they finish the work in hand."""
    async with AsyncExitStack() as resources:
        stack = Stack(await resources.enter_async_context(open_bus(settings)))
        for name in (name for name in names if name != "gateway"):
            if stack.runtime is None:
                stack.runtime = await resources.enter_async_context(open_runtime(settings, stack.bus, clock))
            service = await import_module(f"memobus.{name}.app").build(stack.runtime)
            await resources.enter_async_context(service.running())
            stack.services.append(service)
        if "gateway" in names:
            gateway = import_module("memobus.gateway.app").serving(settings, stack.bus)
            stack.http_url = await resources.enter_async_context(gateway)
        _tune_interpreter()
        yield stack


def _tune_interpreter() -> None:
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    # What is loaded by now stays for good, and a full collection would stall a request to look through it.
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)
