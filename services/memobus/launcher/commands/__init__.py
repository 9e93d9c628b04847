"""The commands that are clients of a running memobus. Each imports what it needs only when it runs."""

import typer

from memobus.launcher.commands import (
    access,
    dashboard,
    documents,
    health,
    importing,
    mcp,
    memories,
    notes,
    proposals,
    recall,
    transfer,
)


def register(app: typer.Typer) -> None:
    for command in (recall.search, recall.context, dashboard.dashboard, mcp.mcp):
        app.command(rich_help_panel="Recall and review")(command)
    for group in (memories.app, documents.app, proposals.app):
        app.add_typer(group, rich_help_panel="Recall and review")

    app.command("import", rich_help_panel="Move data")(importing.import_)
    for command in (transfer.export, notes.notes, transfer.erase):
        app.command(rich_help_panel="Move data")(command)

    app.command(rich_help_panel="Operate")(health.status)
    for group in (health.failures, access.keys, access.tokens, access.tenants):
        app.add_typer(group, rich_help_panel="Operate")
