"""Tools run with an agent's token, whatever the client holds, so that a model gets no more than it should."""

from dataclasses import replace
from typing import Any

from memobus.client._sender import Sender
from memobus.contracts import operations
from memobus.contracts.errors import Forbidden, Unauthorized
from memobus.contracts.operation import Operation, ReplyT


class NarrowedToAgent:
    def __init__(self, sender: Sender, scope: dict[str, str | int]) -> None:
        self._sender = sender
        self._scope = scope
        self._narrowed: Sender | None = None

    async def call(self, operation: Operation[Any, ReplyT], /, **fields: Any) -> ReplyT:
        fields |= self._scope
        if self._narrowed is not None:
            try:
                return await self._narrowed.call(operation, fields)
            except Unauthorized:
                # The token has expired, or the space was erased since.
                self._narrowed = None
        self._narrowed = narrowed = await self._narrow()
        return await narrowed.call(operation, fields)

    async def _narrow(self) -> Sender:
        role = (await self._sender.call(operations.WHOAMI, {})).role
        if role == "agent":
            return self._sender
        if role != "service":
            raise Forbidden(
                f"tools need the tenant's key or an agent's token, and this caller's role is {role}"
            )
        minted = await self._sender.call(operations.TOKENS_CREATE, {"role": "agent", **self._scope})
        return replace(self._sender, key=minted.token)
