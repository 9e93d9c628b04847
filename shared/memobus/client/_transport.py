"""The interface of the HTTP and NATS transports."""

from typing import Any, Protocol

from memobus.contracts.errors import Unavailable
from memobus.contracts.operation import Operation


class NeverSent(Unavailable):
    """The request reached no service, so any request can be sent again."""


class Transport(Protocol):
    async def request(
        self, operation: Operation[Any, Any], body: bytes, key: str | None, timeout: float
    ) -> bytes:
        """Make one attempt and return the JSON reply. Every failure is raised as a `MemobusError`."""

    async def close(self) -> None: ...
