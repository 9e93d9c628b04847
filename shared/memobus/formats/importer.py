"""Imports a file through any way of calling operations. The command line and the dashboard both use it."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import IO

import anyio.to_thread

from memobus.contracts.errors import Conflict, InvalidRequest, MemobusError, TooLarge
from memobus.contracts.fields import storable
from memobus.formats.batches import Batch, batches
from memobus.formats.context import ImportContext
from memobus.formats.detection import detect
from memobus.formats.field_names import check_columns
from memobus.formats.items import Skipped, Unreadable, left_out
from memobus.formats.legacy_ids import Call, LegacyIds
from memobus.formats.options import ImportOptions
from memobus.formats.registry import Format
from memobus.formats.report import ImportReport, Progress
from memobus.formats.routing import Router
from memobus.formats.sources import File, open_source

_MAX_WARNINGS = 20
_REFUSED = "declined by the server: deleted there before, out of this key's reach, or memory is off"


async def import_file(
    path: Path | IO[bytes],
    call: Call,
    options: ImportOptions,
    *,
    name: str | None = None,
    on_progress: Callable[[Progress], None] = lambda progress: None,
) -> ImportReport:
    """Import a file, folder or ZIP archive. An upload is read in place, and `name` is what it was called.

    The file is read twice: whatever makes it `Unreadable` shows before anything is stored. Errors of `call`
    that are not about one record are raised; importing again then continues without doubling anything.
    """
    name = storable(name or (path.name or str(path) if isinstance(path, Path) else "upload"))
    check_columns(options.columns)
    with ExitStack() as resources:
        # Listing an archive of many files takes seconds.
        opening = open_source(path, name, options.max_unpacked_mb)
        source = await anyio.to_thread.run_sync(resources.enter_context, opening)
        context = resources.enter_context(closing(ImportContext(options)))
        files = await anyio.to_thread.run_sync(detect, source, context)
        job = _Import(files, context, on_progress)
        checked = await job.check()
        if checked.total == 0:
            raise _nothing_to_import(name, checked)
        return await job.run(call, checked.total)


class _Import:
    def __init__(
        self, files: dict[File, Format], context: ImportContext, on_progress: Callable[[Progress], None]
    ) -> None:
        self._files = files
        self._context = context
        self._router = Router(context.options)
        self._on_progress = on_progress

    async def check(self) -> ImportReport:
        report = self._new_report()
        async for _ in self._batches(report):
            self._on_progress(Progress("checking", report.total, None))
        self._context.times.settle()
        self._router.settle()
        for warning in self._context.speakers.settle():
            self._context.warn(warning)
        return report

    async def run(self, call: Call, total: int) -> ImportReport:
        report, legacy_ids = self._new_report(), LegacyIds(call)
        async for batch in self._batches(report):
            if not report.dry_run:
                new = await legacy_ids.leave_out_stored(batch)
                report.duplicates += len(batch.entries) - len(new.entries)
                if new.entries:
                    await _send(new, call, report)
            self._on_progress(Progress("storing", report.total, total))
        # A folder's stray files must not crowd out what is said about the files that were read.
        warnings = sorted(self._context.warnings, key=lambda warning: warning.startswith("Passed over"))
        more = len(warnings) - _MAX_WARNINGS
        report.warnings = warnings[:_MAX_WARNINGS] + [f"And {more:,} more warnings."] * (more > 0)
        return report

    def _new_report(self) -> ImportReport:
        formats = dict.fromkeys(each.name for each in self._files.values())
        return ImportReport(format=", ".join(formats), dry_run=self._context.options.dry_run)

    async def _batches(self, report: ImportReport) -> AsyncIterator[Batch]:
        """Reading happens off the event loop, which in the gateway also serves other people."""
        self._context.ids.forget()
        items = (item for file, format in self._files.items() for item in format.read(file, self._context))
        steps = batches(map(self._router.route, items), self._context.options.agent_id)
        while batch := await anyio.to_thread.run_sync(_next_batch, steps, report):
            report.count_found(batch)
            yield batch


def _next_batch(steps: Iterator[Batch | Skipped], report: ImportReport) -> Batch | None:
    for step in steps:
        if isinstance(step, Batch):
            return step
        report.count_skipped(step)
    return None


async def _send(batch: Batch, call: Call, report: ImportReport) -> None:
    """A request is refused as a whole, so it is halved until the record at fault stands alone."""
    entries = batch.entries
    try:
        reply = await call(batch.target.operation, batch.request())
    except (InvalidRequest, Conflict, TooLarge) as error:
        if len(entries) == 1:
            report.count_skipped(Skipped(entries[0].place, _cause_of(error)))
            return
        for half in (entries[: len(entries) // 2], entries[len(entries) // 2 :]):
            await _send(Batch(batch.target, half), call, report)
        return
    report.stored += reply.stored
    report.duplicates += reply.duplicates
    if reply.skipped:
        report.count_skipped(left_out(f"from {entries[0].place}", _REFUSED, reply.skipped))


def _cause_of(refusal: MemobusError) -> str:
    if isinstance(refusal, Conflict) and refusal.field == "messages.0.id":
        return (
            "its thread has another message with this id; for a file that names no threads, pass --thread ID"
        )
    return refusal.message.removeprefix("messages.0.").removeprefix("records.0.")


def _nothing_to_import(name: str, report: ImportReport) -> Unreadable:
    if not report.skipped:
        return Unreadable(f"{name} holds no records to import.")
    main = max(report.skipped, key=lambda group: (group.faulty, group.count))
    return Unreadable(f"Nothing in {name} can be imported. {main.places[0]}: {main.reason}.")
