"""`memobus documents`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from memobus.launcher.commands import terminal
from memobus.launcher.commands.decorators import Agent, Limit, Yes, command_group, space_command
from memobus.launcher.commands.session import Session
from memobus.launcher.errors import CommandError

app = command_group("documents", "Keep Markdown knowledge, such as a handbook, for search and context.")

Name = Annotated[str, typer.Argument(metavar="NAME", help="The name that `memobus documents` shows.")]


@app.command("list")
@space_command
async def list_documents(session: Session, limit: Limit = 50, agent: Agent = None) -> None:
    """List the stored documents. This is what `memobus documents` does without a verb."""
    from memobus.contracts.operations import DOCUMENTS_LIST

    page = await session.list_items(DOCUMENTS_LIST, limit, drawn=False, agent_id=agent)
    if not session.printed_json(page):
        terminal.print_page(page, "document", ("Name",), ((each.name,) for each in page.items), wrap=["Name"])


@app.command()
@space_command
async def show(session: Session, name: Name, agent: Agent = None) -> None:
    """Print a document."""
    from memobus.contracts.operations import DOCUMENTS_GET

    document = await session.call(DOCUMENTS_GET, name=name, agent_id=agent)
    if not session.printed_json(document):
        terminal.say(document.text.removesuffix("\n"))


@app.command()
@space_command
async def put(
    session: Session,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Markdown in UTF-8, or - for standard input.")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Defaults to the file's name.")
    ] = None,
    tags: Annotated[list[str] | None, typer.Option("--tag", metavar="TAG", help="Give it this tag.")] = None,
    agent: Agent = None,
) -> None:
    """Store a document, replacing any with the same name."""
    from memobus.contracts.operations import DOCUMENTS_PUT

    if name is None and str(file) == "-":
        raise CommandError("Standard input has no name. Pass --name.")
    fields = {"name": name or file.name, "text": _read(file), "tags": tags, "agent_id": agent}
    document = await session.call(DOCUMENTS_PUT, **fields)
    if not session.printed_json(document):
        terminal.say(f"Put {document.name} for {await session.space_label()}.")


@app.command()
@space_command
async def delete(session: Session, name: Name, agent: Agent = None, yes: Yes = False) -> None:
    """Delete a document for good."""
    from memobus.contracts.operations import DOCUMENTS_DELETE

    terminal.confirm(f"Delete {name} of {await session.space_label()} for good?", yes=yes)
    reply = await session.call(DOCUMENTS_DELETE, name=name, agent_id=agent)
    if not reply.deleted:
        raise CommandError(f"There is no document {name}. Check the name, and --agent.")
    if not session.printed_json(reply):
        terminal.say(f"Deleted {name}.")


def _read(file: Path) -> str:
    from memobus.contracts.limits import MAX_DOCUMENT_CHARS

    source = sys.stdin.fileno() if str(file) == "-" else file
    not_text = CommandError(f"{file} is not UTF-8 text. Save it as Markdown in UTF-8.")
    try:
        with open(source, encoding="utf-8-sig", closefd=isinstance(source, Path)) as opened:
            text = opened.read(MAX_DOCUMENT_CHARS + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise not_text from error
    if "\x00" in text:
        raise not_text
    if len(text) > MAX_DOCUMENT_CHARS:
        raise CommandError(f"{file} has more than {MAX_DOCUMENT_CHARS:,} characters. Split it into several.")
    return text
