"""The commands' arguments and help. Each imports its work when it runs, so that `--help` stays quick."""

from enum import StrEnum
from typing import Annotated

import typer

from memobus.launcher.endpoints import DataDirOption, resolve_data_dir


class ServiceName(StrEnum):
    INGEST = "ingest"
    EXTRACTION = "extraction"
    EMBEDDING = "embedding"
    CONSOLIDATION = "consolidation"
    QUERY = "query"
    GATEWAY = "gateway"


def demo() -> None:
    """Show what memobus remembers of a short chat. It keeps nothing afterwards."""
    from memobus.launcher.running.demo import run_demo

    run_demo()


def up(
    data_dir: DataDirOption = None,
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, metavar="N", show_default="8765, or a free one", help="The port for HTTP."
        ),
    ] = None,
    split: Annotated[bool, typer.Option("--split", help="Run each service as its own process.")] = False,
) -> None:
    """Run everything on loopback, with its own Postgres and NATS, until stopped."""
    from memobus.launcher.running.up import run_up

    run_up(resolve_data_dir(data_dir), port=port, split=split)


def serve(service: Annotated[ServiceName, typer.Argument(help="The service to run.")]) -> None:
    """Run one service on the servers in `MEMOBUS_DATABASE_URL` and `MEMOBUS_NATS_URL`."""
    from memobus.launcher.running.serve import run_serve

    run_serve(service.value)


def migrate() -> None:
    """Prepare your own Postgres and NATS for `serve`. Run it again after each upgrade.

    It connects as the owner in `MEMOBUS_MIGRATION_DATABASE_URL`, and creates the login that
    `MEMOBUS_DATABASE_URL` names and the keys in `MEMOBUS_ADMIN_KEY` and `MEMOBUS_API_KEY`.
    """
    from memobus.launcher.running.migrate import run_migrate

    run_migrate()


def register(app: typer.Typer) -> None:
    for command in (demo, up, serve, migrate):
        app.command(rich_help_panel="Run")(command)
