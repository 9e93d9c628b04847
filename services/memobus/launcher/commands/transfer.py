"""`memobus export` and `memobus erase`."""

import sys
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated, Any, Literal

import typer

from memobus.launcher.commands import terminal
from memobus.launcher.commands.decorators import Yes, space_command
from memobus.launcher.commands.session import Session
from memobus.launcher.errors import CommandError


@space_command
async def export(
    session: Session,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write here, not to standard output."),
    ] = None,
    what: Annotated[
        Literal["all", "memories", "conversations"], typer.Option(help="The part to export.")
    ] = "all",
) -> None:
    """Export everything of a person or group as JSON Lines, which `import` reads back."""
    counts: dict[str, int] = {}
    with _destination(output) as stream:
        async for record in _records(session, what):
            stream.write(f"{terminal.json_line(record)}\n".encode())
            if record["type"] not in ("export", "end"):
                counts[record["type"]] = counts.get(record["type"], 0) + 1
    if output and session.as_json:
        terminal.print_json({"file": str(output), "counts": counts})
        return
    found = ", ".join(terminal.counted(count, kind.replace("_", " ")) for kind, count in counts.items())
    terminal.remark(
        f"Exported {found}." if found else f"Nothing is stored for {await session.space_label()}."
    )


async def _records(session: Session, what: str) -> AsyncIterator[dict[str, Any]]:
    from memobus.contracts.operations import EXPORT

    page = None
    while page is None or page.next_cursor:
        page = await session.call(EXPORT, what=what, cursor=page and page.next_cursor)
        for record in page.items:
            yield record


@contextmanager
def _destination(path: Path | None) -> Iterator[IO[bytes]]:
    """Open the output. A file appears only once it is complete, and only its owner can read it."""
    if path is None or str(path) == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    try:
        if path.exists() and not path.is_file():
            with path.open("wb") as device:
                yield device
            return
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as folder:
            draft = Path(folder, "export")
            draft.touch(mode=0o600)
            with draft.open("wb") as stream:
                yield stream
            draft.replace(path)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}. Choose another --output.") from error


@space_command
async def erase(session: Session, yes: Yes = False) -> None:
    """Remove all of a person or group for good, and what the person said in groups."""
    from memobus.contracts.operations import ERASE

    whose = await session.space_label()
    terminal.confirm(f"Erase all messages and memories of {whose}? This cannot be undone.", yes=yes)
    erased = await session.call(ERASE)
    if session.printed_json(erased):
        return
    if any(erased.counts.values()):
        terminal.say(f"Erased {whose}: {terminal.format_counts(erased.counts)}.")
    else:
        terminal.say(f"Nothing was stored for {whose}. Check the id if you expected something.")
