"""The `/mcp` endpoint. It runs the tools as an agent in the space of the caller's token."""

import asyncio
import re
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any

from fastapi import FastAPI
from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send

from memobus.client.tools.catalogue import dispatch
from memobus.contracts import operations
from memobus.contracts.errors import Forbidden
from memobus.contracts.operation import Operation, ReplyT
from memobus.gateway.credentials import bearer
from memobus.gateway.errors import measured
from memobus.gateway.gateway import Access, Gateway

_LOOPBACK_ORIGIN = re.compile(r"https?://(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?")


def mount(app: FastAPI, gateway: Gateway) -> None:
    endpoint: Any = _Endpoint(gateway)
    for path in ("/mcp", "/mcp/"):
        app.add_route(path, endpoint)


class _Endpoint:
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._http: Any = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with measured("mcp"):
            headers = Headers(scope=scope)
            _check_origin(headers.get("origin"), self._gateway.settings.mcp_origins)
            access = await self._gateway.admit(bearer(headers.get("authorization")))
            if access.token is None:
                raise Forbidden(
                    "/mcp needs a token, which says whose memory it is; get one from POST /v1/tokens"
                )
            if self._http is None:
                # The SDK takes half a second to import, so it is loaded on first use.
                self._http = await asyncio.to_thread(import_module, "memobus.gateway.mcp.http")
            agent = _TokenAgent(access)
            await self._http.answer(partial(dispatch, agent), scope, receive, send)


def _check_origin(origin: str | None, allowed: list[str]) -> None:
    """Only browsers send an Origin. Comparing it with Host would not stop DNS rebinding."""
    if origin is not None and origin not in allowed and not _LOOPBACK_ORIGIN.fullmatch(origin):
        raise Forbidden("this Origin may not call /mcp; add it to MEMOBUS_MCP_ORIGINS")


@dataclass(frozen=True)
class _TokenAgent:
    """Calls operations as an agent. It adds the token's `also` groups, whose ids a model cannot know."""

    holder: Access

    async def call(self, operation: Operation[Any, ReplyT], /, **fields: Any) -> ReplyT:
        caller = self.holder.caller
        if caller.also and "also" in operation.request.model_fields:
            fields["also"] = [each.model_dump() for each in caller.also]
        agent = self.holder if caller.role == "agent" else await self._narrowed()
        return await agent.call(operation, **fields)

    async def _narrowed(self) -> Access:
        """Swap a person's token for an agent's, so that the model behind an MCP client can only propose."""
        # The cache is bypassed, since an erasure revokes the person's token but not one minted after it.
        caller = await self.holder.call(operations.WHOAMI)
        bounds = caller.model_dump(include={"user_id", "group_id", "agent_id", "also"})
        minted = await self.holder.as_backend().call(operations.TOKENS_CREATE, role="agent", **bounds)
        return Access(self.holder.gateway, caller, minted.token)
