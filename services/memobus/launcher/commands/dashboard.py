"""`memobus dashboard`."""

from typing import Annotated

import typer

from memobus.launcher.commands import terminal
from memobus.launcher.commands.decorators import space_command
from memobus.launcher.commands.session import Session

_TOKEN_SECONDS = 8 * 3600


@space_command
async def dashboard(
    session: Session,
    admin: Annotated[bool, typer.Option("--admin", help="Sign in as the operator.")] = False,
    open_it: Annotated[bool, typer.Option("--open", help="Also open it in a browser.")] = False,
) -> None:
    """Print a link that signs in to the dashboard. With --user or --group it reaches only that space."""
    from memobus.contracts.links import sign_in_link
    from memobus.contracts.operations import TOKENS_CREATE, WHOAMI

    session.admin = admin
    url, credential = session.address
    caller = await session.call(WHOAMI)
    is_own_space = (session.user, session.group) in ((None, None), (caller.user_id, caller.group_id))
    if not is_own_space:
        credential = (await session.call(TOKENS_CREATE, ttl=_TOKEN_SECONDS)).token
    link = sign_in_link(url, credential)
    if session.as_json:
        terminal.print_json({"url": link})
    else:
        terminal.say(link)
    if open_it:
        typer.launch(link)
