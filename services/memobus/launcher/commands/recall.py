"""`memobus search` and `memobus context`."""

from typing import Annotated

import typer

from memobus.launcher.commands import terminal
from memobus.launcher.commands.decorators import Agent, Also, Limit, space_command
from memobus.launcher.commands.session import Session

AsOf = Annotated[str | None, typer.Option(metavar="TIME", help="Only what had been said by then.")]
Types = Annotated[
    list[str] | None, typer.Option("--type", metavar="TYPE", help="Only a memory, message or summary.")
]
Tags = Annotated[list[str] | None, typer.Option("--tag", metavar="TAG", help="Only with this tag.")]
Where = Annotated[
    list[str] | None, typer.Option("--where", metavar="KEY=VALUE", help="Only with this in its metadata.")
]


@space_command
async def search(
    session: Session,
    query: Annotated[list[str], typer.Argument(metavar="QUERY", help="What to look for.")],
    limit: Limit = 10,
    types: Types = None,
    mode: Annotated[
        str, typer.Option("--mode", metavar="MODE", help="hybrid, semantic or keyword.")
    ] = "hybrid",
    thread: Annotated[str | None, typer.Option(metavar="ID", help="Only this thread.")] = None,
    tags: Tags = None,
    where: Where = None,
    also: Also = None,
    since: Annotated[str | None, typer.Option(metavar="TIME", help="Only from then on.")] = None,
    until: Annotated[str | None, typer.Option(metavar="TIME", help="Only up to then.")] = None,
    as_of: AsOf = None,
    agent: Agent = None,
) -> None:
    """Search memories, messages, summaries and documents."""
    from memobus.contracts.filter_syntax import parse_also, parse_where
    from memobus.contracts.operations import SEARCH

    filters = {
        "types": types,
        "thread_id": thread,
        "tags": tags,
        "where": parse_where(where or ()),
        "also": parse_also(also or ()),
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
        terminal.say(f"Nothing found for {await session.space_label()}.")
        return
    rows = []
    for result in found.results:
        speaker = result.speaker and (result.speaker.name or result.speaker.id)
        text = f"{speaker}: {result.text}" if speaker and result.type == "message" else result.text
        text = "; said since: ".join([text, *result.said_since])
        origin = ", ".join(filter(None, [result.group_id if also else None, result.document]))
        text = terminal.snippet(f"[{origin}] {text}" if origin else text)
        rows.append((result.score, "document" if result.document else result.type, result.at, text))
    terminal.print_table(("Score", "Type", "When", "Text"), rows, wrap=["Text"])


@space_command
async def context(
    session: Session,
    query: Annotated[
        list[str] | None, typer.Argument(metavar="QUERY", help="The message that is to be answered.")
    ] = None,
    max_tokens: Annotated[int, typer.Option(metavar="N", help="The token budget.")] = 2000,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="Count tokens as this model does.")
    ] = None,
    speaker: Annotated[
        str | None, typer.Option(metavar="ID", help="In a group, the member who asks.")
    ] = None,
    thread: Annotated[
        str | None, typer.Option(metavar="ID", help="The thread whose last turns complete a short query.")
    ] = None,
    min_score: Annotated[
        float | None, typer.Option(metavar="SCORE", help="The least score to quote; 0 fills the budget.")
    ] = None,
    types: Types = None,
    tags: Tags = None,
    where: Where = None,
    also: Also = None,
    as_of: AsOf = None,
    agent: Agent = None,
) -> None:
    """Print the context that an agent would get."""
    from memobus.contracts.filter_syntax import parse_also, parse_where
    from memobus.contracts.operations import CONTEXT

    fields = {
        "max_tokens": max_tokens,
        "model": model,
        "speaker_id": speaker,
        "thread_id": thread,
        "min_score": min_score,
        "types": types,
        "tags": tags,
        "where": parse_where(where or ()),
        "also": parse_also(also or ()),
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
