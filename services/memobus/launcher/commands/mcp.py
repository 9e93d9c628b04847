"""`memobus mcp`."""

import json
import sys
from typing import Annotated, Any

import typer

from memobus.launcher.commands.decorators import Agent, Also, space_command
from memobus.launcher.commands.session import Session
from memobus.launcher.endpoints import resolve_data_dir


@space_command
async def mcp(
    session: Session,
    agent: Agent = None,
    also: Also = None,
    snippet: Annotated[
        bool,
        typer.Option("--snippet", help="Print the entry for a desktop client's configuration, and exit."),
    ] = False,
) -> None:
    """Serve the memory tools over MCP on standard input and output, for desktop clients."""
    space = await session.space()
    if snippet:
        print(json.dumps({"mcpServers": {"memobus": _entry(session, space, agent, also or [])}}, indent=2))
    else:
        await _serve(session, agent, also or [])


async def _serve(session: Session, agent: str | None, also: list[str]) -> None:
    from dataclasses import replace

    from mcp.server.stdio import stdio_server

    from memobus.client import ToolResult
    from memobus.client.tools.catalogue import failure
    from memobus.contracts.errors import MemobusError, Unavailable
    from memobus.contracts.filter_syntax import parse_also
    from memobus.gateway.mcp.server import tool_server
    from memobus.launcher.errors import CommandError

    async def run_tool(name: str, arguments: dict[str, Any] | None) -> ToolResult:
        # A desktop client may start before `memobus up` and outlive it, so each call looks up the address.
        try:
            client = replace(session).client
        except (CommandError, MemobusError) as error:
            return failure(Unavailable(str(error)))
        async with client:
            if session.group is not None:
                space = client.group(session.group, agent_id=agent)
            else:
                space = client.user(session.user or "", agent_id=agent)
            return await space.run_tool(name, arguments, also=parse_also(also))

    server = tool_server(run_tool)
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


def _entry(session: Session, space: dict[str, str], agent: str | None, also: list[str]) -> dict[str, Any]:
    """Build the client's configuration, with full paths, since it lacks the shell's PATH and folder."""
    flags = {
        "--user": space.get("user_id"),
        "--group": space.get("group_id"),
        "--agent": agent,
        "--url": session.url,
        "--data-dir": None if session.url else str(resolve_data_dir(session.data_dir)),
    }
    words = [word for flag, value in flags.items() if value is not None for word in (flag, value)]
    words += [word for group in also for word in ("--also", group)]
    environment = {"env": {"MEMOBUS_API_KEY": session.key}} if session.key else {}
    return {"command": sys.executable, "args": ["-m", "memobus.launcher", "mcp", *words], **environment}
