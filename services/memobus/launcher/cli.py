"""The `memobus` command. Commands import what they need when they run, so that `--help` stays quick."""

import errno
import sys
from typing import Annotated

import typer

from memobus.launcher import commands
from memobus.launcher.errors import CommandError
from memobus.launcher.running import commands as running

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode="markdown",
    # Typer's tracebacks can show local variables, and so keys and messages.
    pretty_exceptions_enable=False,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"memobus {version('memobus')}")
        raise typer.Exit


@app.callback()
def memobus(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Long-term memory for AI chat agents. Try `memobus demo`, then `memobus up`."""


running.register(app)
commands.register(app)


def _is_disk_full(error: Exception) -> bool:
    """A full disk shows as an `OSError`, or as Postgres's error 53100."""
    is_ours = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
    return is_ours or getattr(error, "sqlstate", None) == "53100"


def main() -> None:
    try:
        app(prog_name="memobus")
    except Exception as error:
        from memobus.contracts.errors import MemobusError

        if _is_disk_full(error):
            sys.exit("memobus: The disk is full. Free some space, and run this again.")
        if not isinstance(error, CommandError | MemobusError):
            raise
        sys.exit(f"memobus: {error}")
