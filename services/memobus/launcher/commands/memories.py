"""`memobus memories`."""

from typing import TYPE_CHECKING, Annotated

import typer

from memobus.launcher.commands import terminal
from memobus.launcher.commands.decorators import Agent, Limit, Reason, Yes, command_group, space_command
from memobus.launcher.commands.session import Session
from memobus.launcher.errors import CommandError

if TYPE_CHECKING:
    from memobus.contracts.memories import Memory
    from memobus.contracts.proposals import Proposed

app = command_group("memories", "List, add, change and delete memories.")

MemoryId = Annotated[str, typer.Argument(metavar="ID", help="The id that `memobus memories` shows.")]
Kind = Annotated[
    str | None,
    typer.Option(
        "--kind", metavar="KIND", help="fact, preference, instruction, relationship, context, event or rule."
    ),
]
Category = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="work, personal, top_of_mind, history, background or instructions."),
]
Importance = Annotated[int | None, typer.Option(metavar="1-10")]
Tags = Annotated[list[str] | None, typer.Option("--tag", metavar="TAG", help="Can be repeated.")]


@app.command("list")
@space_command
async def list_(
    session: Session,
    status: Annotated[
        str,
        typer.Option(
            "--status",
            metavar="STATUS",
            help="current, active, stale, superseded, archived, forgotten or all.",
        ),
    ] = "current",
    kind: Kind = None,
    category: Category = None,
    tag: Annotated[str | None, typer.Option("--tag", metavar="TAG", help="Only with this tag.")] = None,
    sort: Annotated[
        str,
        typer.Option(
            metavar="ORDER", help="newest, oldest, importance, confidence, most_used, updated or soonest."
        ),
    ] = "newest",
    limit: Limit = 50,
    agent: Agent = None,
) -> None:
    """List memories. This is what `memobus memories` does without a verb."""
    from memobus.contracts.operations import MEMORIES_LIST

    filters = {"status": status, "kind": kind, "category": category, "tag": tag, "agent_id": agent}
    page = await session.list_items(MEMORIES_LIST, limit, sort=sort, **filters)
    if not session.printed_json(page):
        rows = (
            (each.id, each.kind if each.status == "active" else each.status, terminal.snippet(each.text))
            for each in page.items
        )
        terminal.print_page(page, "memory", ("Id", "Kind", "Memory"), rows, wrap=["Memory"])


@app.command()
@space_command
async def show(session: Session, memory_id: MemoryId) -> None:
    """Show all that is known of a memory."""
    from memobus.contracts.operations import MEMORIES_GET

    memory = await session.call(MEMORIES_GET, id=memory_id)
    if not session.printed_json(memory):
        sources = [f"message {each.message_id} in thread {each.thread_id}" for each in memory.sources]
        fields = dict(memory) | {"sources": "\n".join(sources)}
        shown = ((name, value) for name, value in fields.items() if value not in (None, "", [], {}))
        terminal.print_table(("Field", "Value"), shown, wrap=["Value"])


@app.command()
@space_command
async def history(session: Session, memory_id: MemoryId) -> None:
    """List a memory's versions: who changed it, when and why."""
    from memobus.contracts.operations import MEMORIES_HISTORY

    page = await session.list_items(MEMORIES_HISTORY, None, id=memory_id)
    if not session.printed_json(page):
        rows = ((each.at, each.change, each.actor, each.text, each.reason) for each in page.items)
        terminal.print_page(
            page, "version", ("When", "Change", "By", "Text", "Why"), rows, wrap=["Text", "Why"]
        )


@app.command()
@space_command
async def add(
    session: Session,
    text: Annotated[str, typer.Argument(metavar="TEXT", help="One statement that makes sense alone.")],
    kind: Kind = None,
    category: Category = None,
    importance: Importance = None,
    tags: Tags = None,
    agent: Agent = None,
) -> None:
    """Write a memory."""
    from memobus.contracts.operations import MEMORIES_ADD

    fields = {"kind": kind, "category": category, "importance": importance, "tags": tags, "agent_id": agent}
    _report(session, "Remembered", await session.call(MEMORIES_ADD, text=text, **fields))


@app.command()
@space_command
async def edit(
    session: Session,
    memory_id: MemoryId,
    text: Annotated[str | None, typer.Argument(metavar="TEXT", help="Its new wording.")] = None,
    kind: Kind = None,
    category: Category = None,
    importance: Importance = None,
    tags: Tags = None,
    reason: Reason = None,
) -> None:
    """Change a memory. Its history keeps the version before."""
    from memobus.contracts.operations import MEMORIES_UPDATE

    changes = {"text": text, "kind": kind, "category": category, "importance": importance, "tags": tags}
    if all(value is None for value in changes.values()):
        raise CommandError("Nothing to change. Give a new text, --kind, --category, --importance or --tag.")
    reply = await session.call(MEMORIES_UPDATE, id=memory_id, reason=reason, **changes)
    _report(session, "Changed", reply.root)


@app.command()
@space_command
async def confirm(session: Session, memory_id: MemoryId, reason: Reason = None) -> None:
    """Say that a memory still holds."""
    from memobus.contracts.operations import MEMORIES_CONFIRM

    _report(session, "Confirmed", await session.call(MEMORIES_CONFIRM, id=memory_id, reason=reason))


@app.command()
@space_command
async def archive(session: Session, memory_id: MemoryId, reason: Reason = None) -> None:
    """Archive a memory, so that it is no longer recalled."""
    from memobus.contracts.operations import MEMORIES_ARCHIVE

    _report(session, "Archived", await session.call(MEMORIES_ARCHIVE, id=memory_id, reason=reason))


@app.command()
@space_command
async def restore(session: Session, memory_id: MemoryId, reason: Reason = None) -> None:
    """Make an archived, forgotten or superseded memory current again."""
    from memobus.contracts.operations import MEMORIES_RESTORE

    _report(session, "Restored", await session.call(MEMORIES_RESTORE, id=memory_id, reason=reason))


@app.command()
@space_command
async def forget(
    session: Session,
    memory_id: MemoryId,
    purge: Annotated[bool, typer.Option("--purge", help="Delete it for good, with its history.")] = False,
    reason: Reason = None,
    yes: Yes = False,
) -> None:
    """Forget a memory. `restore` undoes this, unless you purge it."""
    from memobus.contracts.operations import MEMORIES_FORGET, MEMORIES_GET

    if purge and not yes:
        memory = await session.call(MEMORIES_GET, id=memory_id)
        terminal.confirm(f'Delete "{terminal.snippet(memory.text)}" for good?', yes=yes)
    reply = await session.call(MEMORIES_FORGET, id=memory_id, purge=purge, reason=reason)
    _report(session, "Purged" if purge else "Forgot", reply.root)


@app.command()
@space_command
async def clear(session: Session, agent: Agent = None, yes: Yes = False) -> None:
    """Delete all memories for good. The conversations stay."""
    from memobus.contracts.operations import MEMORIES_CLEAR

    with_agent = f" with agent {agent}" if agent else ""
    terminal.confirm(f"Delete all memories of {await session.space_label()}{with_agent} for good?", yes=yes)
    reply = await session.call(MEMORIES_CLEAR, agent_id=agent)
    if not session.printed_json(reply):
        terminal.say(f"Deleted {terminal.counted(reply.deleted, 'memory')}.")


def _report(session: Session, verb: str, reply: "Memory | Proposed") -> None:
    from memobus.contracts.proposals import Proposed

    if session.printed_json(reply):
        return
    if isinstance(reply, Proposed):
        terminal.say(f"An agent's change needs approval: it is proposal {reply.proposal.id}.")
    else:
        terminal.say(f"{verb} {reply.id}: {terminal.snippet(reply.text)}")
