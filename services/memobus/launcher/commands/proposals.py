"""`memobus proposals`."""

from typing import Annotated

import typer

from memobus.launcher.commands import terminal
from memobus.launcher.commands.decorators import Limit, Reason, command_group, space_command
from memobus.launcher.commands.session import Session

app = command_group("proposals", "Approve or reject the changes that agents ask for.")

ProposalId = Annotated[str, typer.Argument(metavar="ID", help="The id that `memobus proposals` shows.")]


@app.command("list")
@space_command
async def list_(
    session: Session,
    status: Annotated[
        str, typer.Option("--status", metavar="STATUS", help="pending, approved, rejected or all.")
    ] = "pending",
    limit: Limit = 50,
) -> None:
    """List proposals. This is what `memobus proposals` does without a verb."""
    from memobus.contracts.operations import PROPOSALS_LIST

    page = await session.list_items(PROPOSALS_LIST, limit, status=status)
    if session.printed_json(page):
        return
    rows = []
    for each in page.items:
        parts = {"Before": each.before, "After": each.after, "Reason": each.reason}
        change = "\n".join(f"{name}: {terminal.snippet(text)}" for name, text in parts.items() if text)
        rows.append((f"{each.id}\n{each.action}, {each.status}", change))
    terminal.print_page(page, "proposal", ("Id", "Change"), rows, wrap=["Change"])


@app.command()
@space_command
async def show(session: Session, proposal_id: ProposalId) -> None:
    """Show a proposal in full."""
    from memobus.contracts.operations import PROPOSALS_GET

    proposal = await session.call(PROPOSALS_GET, id=proposal_id)
    if not session.printed_json(proposal):
        shown = ((name, value) for name, value in proposal if value is not None)
        terminal.print_table(("Field", "Value"), shown, wrap=["Value"])


@app.command()
@space_command
async def approve(session: Session, proposal_id: ProposalId, reason: Reason = None) -> None:
    """Make the proposed change."""
    from memobus.contracts.operations import PROPOSALS_APPROVE

    proposal = await session.call(PROPOSALS_APPROVE, id=proposal_id, reason=reason)
    if not session.printed_json(proposal):
        terminal.say(f"Approved {proposal.id}.")


@app.command()
@space_command
async def reject(session: Session, proposal_id: ProposalId, reason: Reason = None) -> None:
    """Reject a proposal."""
    from memobus.contracts.operations import PROPOSALS_REJECT

    proposal = await session.call(PROPOSALS_REJECT, id=proposal_id, reason=reason)
    if not session.printed_json(proposal):
        terminal.say(f"Rejected {proposal.id}.")
