"""Output of the client commands. It is escaped here, so that stored text cannot control the terminal."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

from memobus.launcher.errors import CommandError

if TYPE_CHECKING:
    from memobus.contracts.base import Page

# Control characters, the marks that reverse the direction of text, and halves of an emoji.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SNIPPET_CHARS = 300
# Wide enough never to wrap, so that a pipe gets a line for each row.
_PIPE_WIDTH = 2_000


def safe(text: str) -> str:
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return safe(" ".join(text.split()))


def snippet(text: str | None) -> str:
    text = " ".join((text or "").split())
    return text if len(text) <= _SNIPPET_CHARS else f"{text[: _SNIPPET_CHARS - 1]}…"


def json_line(value: Any) -> str:
    """The escapes that `safe` writes are also JSON's, so the value is unchanged."""
    return safe(json.dumps(value, ensure_ascii=False))


def print_json(value: Any) -> None:
    sys.stdout.buffer.write(f"{json_line(value)}\n".encode())
    sys.stdout.buffer.flush()


def say(text: str) -> None:
    print(_encodable(safe(text)))


def remark(text: str) -> None:
    """Print to standard error, for a remark that is not part of the result."""
    print(safe(text), file=sys.stderr)


def counted(count: int, noun: str) -> str:
    plural = re.sub("y$", "ie", noun) if noun != "key" else noun
    return f"{count:,} {noun if count == 1 else plural + 's'}"


def format_counts(counts: Mapping[str, int]) -> str:
    """Format counts as `threads 2, messages 30`."""
    return (
        ", ".join(f"{name.replace('_', ' ')} {count:,}" for name, count in counts.items() if count)
        or "it held nothing"
    )


def print_table(headings: Sequence[str], rows: Iterable[Sequence[Any]], *, wrap: Sequence[str] = ()) -> None:
    """Only the columns in `wrap` are wrapped on a narrow screen, so that ids can be copied whole."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, show_header=any(headings))
    for heading in headings:
        table.add_column(heading, no_wrap=heading not in wrap, overflow="fold")
    for row in rows:
        table.add_row(*(Text(_encodable(safe(_cell(value)))) for value in row))
    console = Console(width=None if sys.stdout.isatty() else _PIPE_WIDTH)
    with console.capture() as drawn:
        console.print(table)
    print("\n".join(line.rstrip() for line in drawn.get().splitlines()))


def print_page(
    page: Page[Any], noun: str, headings: Sequence[str], rows: Iterable[Sequence[Any]], *, wrap: Sequence[str]
) -> None:
    if not page.items:
        say(f"No {counted(0, noun).removeprefix('0 ')}.")
        return
    print_table(headings, rows, wrap=wrap)
    if page.total > len(page.items):
        remark(f"{len(page.items):,} of {counted(page.total, noun)}. Raise --limit to see more.")


def confirm(question: str, *, yes: bool) -> None:
    """Ask for confirmation unless --yes was passed. Any answer but yes ends the command."""
    if yes:
        return
    print(f"{one_line(question)} [y/N] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not (answer and sys.stdin.isatty()):
        print(file=sys.stderr)
    if answer.strip().lower() not in ("y", "yes"):
        raise CommandError("Nothing was changed. Answer y, or pass --yes, to go ahead.")


def _cell(value: Any) -> str:
    if isinstance(value, datetime):
        return value.astimezone().strftime("%Y-%m-%d %H:%M")
    if isinstance(value, float):
        return f"{value:.2f}"
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    return "" if value is None else str(value)


def _encodable(text: str) -> str:
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)
