"""Services as processes of their own."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any

import httpx

from memobus.launcher.errors import CommandError
from memobus.launcher.ports import LOOPBACK, free_port
from memobus.launcher.processes import Child

_READY_SECONDS = 300


class ServiceProcess:
    """One `memobus serve NAME` process. It inherits this process's settings, with `overrides` applied."""

    def __init__(self, name: str, overrides: Mapping[str, Any], **options: Any) -> None:
        self.name = name
        self._overrides = overrides
        self._options = options
        self._health_port = 0
        self.start()

    @property
    def running(self) -> bool:
        return self.child.running

    @property
    def probes_url(self) -> str:
        return f"http://{LOOPBACK}:{self._health_port}"

    def start(self) -> None:
        self._health_port = free_port(self._health_port)
        settings = {**self._overrides, "health_port": self._health_port}
        variables = {f"MEMOBUS_{name.upper()}": str(value) for name, value in settings.items()}
        self.child = self._launch(variables)

    def _launch(self, variables: dict[str, str]) -> Child:
        command = [sys.executable, "-P", "-m", "memobus.launcher", "serve", self.name]
        return Child(command, env=os.environ | variables, **self._options)

    async def until_ready(self) -> None:
        async with httpx.AsyncClient(trust_env=False, verify=False) as client:
            give_up_at = time.monotonic() + _READY_SECONDS
            while problem := await self._why_not_ready(client):
                if time.monotonic() > give_up_at:
                    raise CommandError(f"{self.name} is not ready: {problem}.")
                await asyncio.sleep(0.1)

    async def _why_not_ready(self, client: httpx.AsyncClient) -> str | None:
        if not self.running:
            raise CommandError(f"{self.name} stopped as it started. Its last line of output says why.")
        try:
            reply = await client.get(f"{self.probes_url}/readyz")
        except httpx.TransportError:
            return f"nothing answers at {self.probes_url}"
        return None if reply.is_success else "; ".join(reply.text.splitlines()) or reply.reason_phrase


@asynccontextmanager
async def service_processes(
    names: Sequence[str], overrides: Mapping[str, Any], **options: Any
) -> AsyncIterator[list[ServiceProcess]]:
    processes = [ServiceProcess(name, overrides, **options) for name in names]
    try:
        for process in processes:
            await process.until_ready()
        yield processes
    finally:
        # The gateway goes first, since the requests that it is finishing need the others.
        for gateway in (process for process in processes if process.name == "gateway"):
            await asyncio.to_thread(gateway.child.stop)
        for process in processes:
            process.child.ask_to_stop()
        for process in processes:
            await asyncio.to_thread(process.child.wait)
