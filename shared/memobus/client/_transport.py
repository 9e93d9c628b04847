"""What the client needs of a door."""

from typing import Any, Protocol

from memobus.contracts.errors import Unavailable
from memobus.contracts.operation import Operation


class NeverSent(Unavailable):
    """The request reached no service, so any request can be sent again."""


class Transport(Protocol):
    async def request(
        self, operation: Operation[Any, Any], body: bytes, key: str | None, timeout: float
    ) -> bytes:
        """One attempt. Returns the JSON reply; every failure is raised as one of the contract's errors."""

    async def close(self) -> None: ...
