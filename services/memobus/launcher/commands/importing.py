"""`memobus import`."""

import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from memobus.launcher.commands import terminal
from memobus.launcher.commands.decorators import space_command
from memobus.launcher.commands.session import Session
from memobus.launcher.errors import CommandError

if TYPE_CHECKING:
    from memobus.formats.options import ImportOptions
    from memobus.formats.report import ImportReport, Progress

PARTLY_IMPORTED = 3

_PLACES_SHOWN = 10
_SPACES_SHOWN = 10
_AMBIGUITY = "If the file is ambiguous"


def _ambiguity_option(metavar: str, text: str, *names: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(
        *names, metavar=metavar, help=text, rich_help_panel=_AMBIGUITY
    )
    return option


@space_command
async def import_(
    session: Session,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file, folder or ZIP; - is standard input.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would be stored.")] = False,
    wait: Annotated[
        bool, typer.Option("--wait", help="Wait until it is all embedded and extracted.")
    ] = False,
    agent: Annotated[str | None, _ambiguity_option("ID", "The agent of records that name none.")] = None,
    thread: Annotated[str | None, _ambiguity_option("ID", "The thread of messages that name none.")] = None,
    only: Annotated[str | None, _ambiguity_option("ID", "Import only this person or channel.")] = None,
    me: Annotated[str | None, _ambiguity_option("NAME", "The user's name in the chat.")] = None,
    role: Annotated[
        list[str] | None, _ambiguity_option("NAME=ROLE", "Give a speaker a role: Pip=assistant.")
    ] = None,
    date_order: Annotated[
        Literal["day-first", "month-first"] | None, _ambiguity_option("ORDER", "day-first or month-first.")
    ] = None,
    encoding: Annotated[str | None, _ambiguity_option("NAME", "Such as cp1251 or shift_jis.")] = None,
    column: Annotated[
        list[str] | None, _ambiguity_option("FIELD=NAME", "Map a field to a column: content=Body.")
    ] = None,
    channel_ids: Annotated[
        bool,
        typer.Option("--channel-ids", help="Name Slack's groups by channel id.", rich_help_panel=_AMBIGUITY),
    ] = False,
    max_unpacked_mb: Annotated[
        int | None, _ambiguity_option("N", "Raise the limit on an archive's size.")
    ] = None,
) -> None:
    """Import an export of chats or memories, plain messages, or Markdown notes.

    It reads ChatGPT, Claude, Claude Code, Discord, LibreChat, mem0, memobus, Open WebUI, SillyTavern,
    Slack, Telegram and WhatsApp.
    The format is detected from the content. Running it again adds no duplicates.
    Exits with 3 if some records were bad and the rest went in.
    """
    from memobus.formats.items import Space
    from memobus.formats.options import MAX_UNPACKED_MB, ImportOptions

    if not dry_run:
        await session.identify()
    options = ImportOptions(
        space=Space.named(user_id=session.user, group_id=session.group),
        only=only,
        agent_id=agent,
        thread_id=thread,
        date_order=date_order,
        encoding=encoding,
        columns=_pairs(column, "--column takes FIELD=NAME, such as content=Body."),
        me=me,
        roles=_pairs(role, "--role takes NAME=ROLE, such as Pip=assistant."),
        channel_ids=channel_ids,
        max_unpacked_mb=max_unpacked_mb or MAX_UNPACKED_MB,
        dry_run=dry_run,
    )
    report = await _import(session, file, options)
    if wait and not dry_run:
        await _wait_for(session, report)
    if not session.printed_json(report):
        _show(report, wait)
    if not dry_run and report.stored + report.duplicates == 0:
        raise CommandError("Nothing was stored. The report above says why.")
    if report.faulty:
        raise typer.Exit(PARTLY_IMPORTED)


def _pairs(pairs: list[str] | None, usage: str) -> dict[str, str]:
    if not all("=" in pair for pair in pairs or ()):
        raise CommandError(usage)
    return dict(pair.split("=", 1) for pair in pairs or ())


async def _import(session: Session, file: Path, options: "ImportOptions") -> "ImportReport":
    from memobus.contracts.errors import Internal, Unavailable
    from memobus.formats.importer import import_file

    try:
        with _as_regular_file(file) as path, _progress_bar() as show:
            name = "standard input" if str(file) == "-" else file.name
            return await import_file(path, session.send, options, name=name, on_progress=show)
    except (Unavailable, Internal) as error:
        cause = error.message.rstrip(".?")
        raise CommandError(f"The import stopped: {cause}. Run it again; it doubles nothing.") from error


@contextmanager
def _as_regular_file(file: Path) -> Iterator[Path]:
    if str(file) != "-" and not (file.is_fifo() or file.is_char_device()):
        yield file
        return
    with (
        tempfile.NamedTemporaryFile() as copy,
        sys.stdin.buffer if str(file) == "-" else file.open("rb") as pipe,
    ):
        shutil.copyfileobj(pipe, copy)
        copy.flush()
        yield Path(copy.name)


@contextmanager
def _progress_bar() -> Iterator[Callable[["Progress"], None]]:
    from rich import progress
    from rich.console import Console

    columns = (*progress.Progress.get_default_columns(), progress.MofNCompleteColumn())
    console = Console(stderr=True)
    with progress.Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Checking", total=None)
        yield lambda now: bar.update(task, description=now.phase.title(), completed=now.done, total=now.total)


async def _wait_for(session: Session, report: "ImportReport") -> None:
    from memobus.contracts.messages import Flush
    from memobus.contracts.operations import FLUSH

    for space in report.spaces:
        request = Flush(user_id=space.user_id, group_id=space.group_id)
        while (flushed := await session.send(FLUSH, request)).pending:
            terminal.remark(f"{flushed.pending:,} pieces of work are still pending for {space}.")
        if flushed.failed:
            report.warnings.append(f"Some work for {space} has failed: see `memobus failures`.")


def _show(report: "ImportReport", waited: bool) -> None:
    found = ", ".join(terminal.counted(count, kind.replace("_", " ")) for kind, count in report.found.items())
    terminal.say(f"Read {found} ({report.format}).")
    for space in report.spaces[:_SPACES_SHOWN]:
        terminal.say(f"  {space.records:,} for {space}")
    if len(report.spaces) > _SPACES_SHOWN:
        terminal.say(f"  and more for {len(report.spaces) - _SPACES_SHOWN:,} others")
    if report.dry_run:
        terminal.say("A dry run: nothing was stored.")
    else:
        terminal.say(f"Stored {report.stored:,}; {report.duplicates:,} were there already.")
    for group in sorted(report.skipped, key=lambda group: group.faulty):
        terminal.say(f"{'Skipped' if group.faulty else 'Left out'} {group.count:,}: {group.reason}")
        for place in group.places[:_PLACES_SHOWN] if group.faulty else ():
            terminal.say(f"  {terminal.one_line(place)}")
        if group.faulty and group.count > _PLACES_SHOWN:
            terminal.say("  and more (--json lists up to 100)")
    for warning in report.warnings:
        terminal.remark(warning)
    if report.stored and not waited:
        terminal.remark("It can be searched by keyword now. `memobus status` shows the work that remains.")
