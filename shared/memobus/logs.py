"""Structured logs on standard error. They hold ids and counts, never message text or a secret."""

import logging
import sys
import traceback
from pathlib import PurePath

import structlog
from structlog.typing import EventDict, WrappedLogger

from memobus.settings import Settings
from memobus.tracing import current_trace

log: structlog.typing.FilteringBoundLogger = structlog.get_logger()


def configure_logs(settings: Settings) -> None:
    as_json = settings.log_format == "json"
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            _add_traces,
            structlog.processors.JSONRenderer() if as_json else structlog.dev.ConsoleRenderer(colors=False),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(settings.log_level),
        logger_factory=lambda *_: structlog.PrintLogger(sys.stderr),
    )
    # Their warnings repeat ours, with tracebacks that can quote a message.
    for library in ("faststream", "asyncpg"):
        logging.getLogger(library).setLevel(logging.CRITICAL)


def describe(error: BaseException) -> str:
    """The error's type and place. Its own message is left out, since it can quote what a person said."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = [frame for frame in frames if "memobus" in PurePath(frame.filename).parts[-5:]] or frames
    places = " < ".join(f"{'/'.join(PurePath(f.filename).parts[-2:])}:{f.lineno}" for f in ours[:-4:-1])
    return f"{type(error).__name__} at {places}" if places else type(error).__name__


def _add_traces(_logger: WrappedLogger, _level: str, entry: EventDict) -> EventDict:
    if ids := current_trace.get().ids:
        entry["traces"] = list(ids)
    return entry
