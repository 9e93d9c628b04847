"""`memobus search` and `memobus context`."""

from typing import Annotated

import typer

from memobus.launcher.commands import terminal
from memobus.launcher.commands.declaring import Agent, Limit, space_command
from memobus.launcher.commands.session import Session

AsOf = Annotated[str | None, typer.Option(metavar="TIME", help="Only what had been said by then.")]


@space_command
async def search(
    session: Session,
    query: Annotated[list[str], typer.Argument(metavar="QUERY", help="What to look for.")],
    limit: Limit = 10,
    types: Annotated[
        list[str] | None, typer.Option("--type", metavar="TYPE", help="Only a memory, message or summary.")
    ] = None,
    mode: Annotated[
        str, typer.Option("--mode", metavar="MODE", help="hybrid, semantic or keyword.")
    ] = "hybrid",
    thread: Annotated[str | None, typer.Option(metavar="ID", help="Only this thread.")] = None,
    tags: Annotated[
        list[str] | None, typer.Option("--tag", metavar="TAG", help="Only with this tag.")
    ] = None,
    since: Annotated[str | None, typer.Option(metavar="TIME", help="Only from then on.")] = None,
    until: Annotated[str | None, typer.Option(metavar="TIME", help="Only up to then.")] = None,
    as_of: AsOf = None,
    agent: Agent = None,
) -> None:
    """Search memories, messages and summaries."""
    from memobus.contracts.operations import SEARCH

    filters = {
        "types": types,
        "thread_id": thread,
        "tags": tags,
        "since": since,
        "until": until,
        "as_of": as_of,
    }
    found = await session.call(
        SEARCH, query=" ".join(query), limit=limit, mode=mode, agent_id=agent, **filters
    )
    if session.printed_json(found):
        return
    _warn_if_degraded(found.degraded)
    if not found.results:
        terminal.say(f"Nothing found for {await session.whose()}.")
        return
    rows = []
    for result in found.results:
        speaker = result.speaker and (result.speaker.name or result.speaker.id)
        text = f"{speaker}: {result.text}" if speaker and result.type == "message" else result.text
        text = "; said since: ".join([text, *result.said_since])
        rows.append((result.score, result.type, result.at, terminal.snippet(text)))
    terminal.print_table(("Score", "Type", "When", "Text"), rows, wrap=["Text"])


@space_command
async def context(
    session: Session,
    query: Annotated[
        list[str] | None, typer.Argument(metavar="QUERY", help="The message that is to be answered.")
    ] = None,
    max_tokens: Annotated[int, typer.Option(metavar="N", help="The budget.")] = 2000,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="Count tokens as this model does.")
    ] = None,
    speaker: Annotated[str | None, typer.Option(metavar="ID", help="Who asks, in a group.")] = None,
    as_of: AsOf = None,
    agent: Agent = None,
) -> None:
    """Print the context that an agent would get."""
    from memobus.contracts.operations import CONTEXT

    fields = {
        "max_tokens": max_tokens,
        "model": model,
        "speaker_id": speaker,
        "as_of": as_of,
        "agent_id": agent,
    }
    block = await session.call(CONTEXT, query=" ".join(query) if query else None, **fields)
    if session.printed_json(block):
        return
    _warn_if_degraded(block.degraded)
    if block.text:
        terminal.say(block.text)
    terminal.remark(
        f"{terminal.counted(len(block.items), 'item')} in {block.tokens:,} of {max_tokens:,} tokens."
    )


def _warn_if_degraded(missing: list[str]) -> None:
    if missing:
        terminal.remark(f"Answered without {', '.join(missing)}. `memobus status` shows why.")
