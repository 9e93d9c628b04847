"""Runs the tools with an agent's token, whatever the client holds, to limit what a model can do."""

from dataclasses import replace
from typing import Any

from memobus.client._options import Also
from memobus.client._sender import Sender
from memobus.contracts import operations
from memobus.contracts.errors import Forbidden, Unauthorized
from memobus.contracts.operation import Operation, ReplyT


class AgentCaller:
    """Calls operations with an agent's token, which it mints on first use if the client holds a key.

    Searches also cover the groups in `also` or, if that is None, the groups that the token allows.
    """

    def __init__(self, sender: Sender, scope: dict[str, str | int], also: Also | None = None) -> None:
        self.also = also
        self._token_also: Also | None = None
        self._sender = sender
        self._scope = scope
        self._narrowed: Sender | None = None

    async def call(self, operation: Operation[Any, ReplyT], /, **fields: Any) -> ReplyT:
        fields |= self._scope
        if self._narrowed is not None:
            try:
                return await self._narrowed.call(operation, fields | self._also_for(operation))
            except Unauthorized:
                # The token has expired, or the space was erased since.
                self._narrowed = None
        self._narrowed = narrowed = await self._narrow()
        return await narrowed.call(operation, fields | self._also_for(operation))

    def _also_for(self, operation: Operation[Any, Any]) -> dict[str, Also]:
        also = self._token_also if self.also is None else self.also
        return {"also": also} if also and "also" in operation.request.model_fields else {}

    async def _narrow(self) -> Sender:
        caller = await self._sender.call(operations.WHOAMI, {})
        role, self._token_also = caller.role, caller.also
        if role == "agent":
            return self._sender
        if role != "service":
            raise Forbidden(
                f"tools need the tenant's key or an agent's token, and this caller's role is {role}"
            )
        claims = {"role": "agent", **self._scope, **self._also_for(operations.TOKENS_CREATE)}
        minted = await self._sender.call(operations.TOKENS_CREATE, claims)
        return replace(self._sender, key=minted.token)
