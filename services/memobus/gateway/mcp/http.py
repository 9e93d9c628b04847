"""One MCP request over streamable HTTP. There are no sessions, so any replica can answer any request."""

import logging

from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.types import Receive, Scope, Send

from memobus.contracts import limits
from memobus.gateway.mcp.server import RunTool, tool_server

# Its warnings quote the requests that it cannot read.
logging.getLogger("mcp.server").setLevel(logging.CRITICAL)


async def answer(run_tool: RunTool, scope: Scope, receive: Receive, send: Send) -> None:
    # No check of the Host header: it guards servers that take no credential, and would refuse a proxy's name.
    manager = StreamableHTTPSessionManager(
        tool_server(run_tool), stateless=True, json_response=True, max_request_body_size=limits.MAX_BODY_BYTES
    )
    async with manager.run():
        await manager.handle_request(scope, receive, send)
