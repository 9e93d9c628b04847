"""`memobus status` and `memobus failures`."""

from typing import Annotated

import typer

from memobus.launcher.commands import terminal
from memobus.launcher.commands.decorators import Limit, Yes, command_group, operator_command
from memobus.launcher.commands.session import Session
from memobus.launcher.errors import CommandError

failures = command_group("failures", "List, retry or give up on work that failed.")

FailureIds = Annotated[
    list[str] | None,
    typer.Argument(metavar="ID", help="Ids that `memobus failures` shows. Defaults to all."),
]


@operator_command
async def status(session: Session) -> None:
    """Show each stage's health and backlog. Fails if a service does not answer or has a problem."""
    from memobus.contracts.operations import STATUS

    state = await session.call(STATUS)
    if not session.printed_json(state):
        terminal.say(f"memobus {state.version} at {session.address[0]}\n")
        rows = (
            (
                stage.stage,
                "up" if stage.healthy else "DOWN",
                stage.pending,
                f"{stage.oldest_seconds:,.0f} s" if stage.pending else "",
                stage.failed,
                "; ".join(stage.causes),
            )
            for stage in state.stages
        )
        terminal.print_table(
            ("Stage", "State", "Pending", "Oldest", "Failed", "Waits for"), rows, wrap=["Waits for"]
        )
        if state.failed:
            terminal.remark(f"{terminal.counted(state.failed, 'failure')}: see `memobus failures`.")
    if state.problems:
        raise CommandError(f"{'. '.join(state.problems)}.")
    if down := [stage.stage for stage in state.stages if not stage.healthy]:
        raise CommandError(f"No answer from {', '.join(down)}. Start it with `memobus serve {down[0]}`.")


@failures.command("list")
@operator_command
async def list_(session: Session, limit: Limit = 50) -> None:
    """List failures. This is what `memobus failures` does without a verb."""
    from memobus.contracts.operations import FAILURES_LIST

    page = await session.list_items(FAILURES_LIST, limit)
    if session.printed_json(page):
        return
    rows = []
    for each in page.items:
        whose = "/".join(filter(None, (each.tenant, each.user_id or each.group_id)))
        final = "" if each.retryable else " (cannot be retried)"
        when = each.failed_at.astimezone().strftime("%Y-%m-%d %H:%M")
        rows.append((f"{each.id}\n{when}", f"{each.kind} for {whose}{final}\n{each.cause}"))
    terminal.print_page(page, "failure", ("Id", "Failure"), rows, wrap=["Failure"])


@failures.command()
@operator_command
async def retry(session: Session, ids: FailureIds = None) -> None:
    """Try failed work again."""
    from memobus.contracts.operations import FAILURES_RETRY

    reply = await session.call(FAILURES_RETRY, ids=ids or "all")
    if not session.printed_json(reply):
        terminal.say(f"Trying {terminal.counted(reply.queued, 'failure')} again.")
    _check_all_found(ids, reply.queued)


@failures.command()
@operator_command
async def delete(session: Session, ids: FailureIds = None, yes: Yes = False) -> None:
    """Give up on failed work. The messages in a refused event are deleted with it."""
    from memobus.contracts.operations import FAILURES_DELETE

    which = terminal.counted(len(ids), "failure") if ids else "all failures"
    terminal.confirm(f"Delete {which} for good?", yes=yes)
    reply = await session.call(FAILURES_DELETE, ids=ids or "all")
    if not session.printed_json(reply):
        terminal.say(f"Deleted {terminal.counted(reply.deleted, 'failure')}.")
    _check_all_found(ids, reply.deleted)


def _check_all_found(ids: list[str] | None, found: int) -> None:
    if ids and found < len(set(ids)):
        raise CommandError(
            f"That worked for only {found} of the {len(set(ids))} ids. Check `memobus failures`."
        )
