"""`memobus keys`, `memobus tokens` and `memobus tenants`."""

from typing import Annotated

import typer

from memobus.launcher.commands import terminal
from memobus.launcher.commands.decorators import (
    Limit,
    Yes,
    admin_command,
    command_group,
    operator_command,
    space_command,
)
from memobus.launcher.commands.session import Session
from memobus.launcher.errors import CommandError

keys = command_group("keys", "List, make and revoke API keys.")
tokens = typer.Typer(name="tokens", help="Revoke tokens.", no_args_is_help=True)
tenants = command_group("tenants", "List, add and erase tenants, as the operator.")

Tenant = Annotated[str | None, typer.Option(metavar="NAME", help="The tenant; needs the operator's key.")]
TenantName = Annotated[str, typer.Argument(metavar="NAME", help="Lower-case letters, digits, - and _.")]


@keys.command("list")
@operator_command
async def list_keys(session: Session, tenant: Tenant = None, limit: Limit = 50) -> None:
    """List keys. This is what `memobus keys` does without a verb."""
    from memobus.contracts.operations import KEYS_LIST

    session.admin |= tenant is not None
    page = await session.list_items(KEYS_LIST, limit, tenant=tenant)
    if not session.printed_json(page):
        rows = ((key.id, key.tenant, f"{key.prefix}…", key.name) for key in page.items)
        terminal.print_page(page, "key", ("Id", "Tenant", "Key", "Name"), rows, wrap=["Tenant", "Name"])


@keys.command("create")
@operator_command
async def create_key(
    session: Session,
    name: Annotated[str, typer.Argument(metavar="NAME", help="A note on what the key is for.")] = "",
    tenant: Tenant = None,
) -> None:
    """Make a key. With --admin and no --tenant, it is another operator's key."""
    from memobus.contracts.operations import KEYS_CREATE

    session.admin |= tenant is not None
    key = await session.call(KEYS_CREATE, name=name, tenant=tenant)
    if not session.printed_json(key):
        terminal.remark(f"Made {key.role} key {key.id}. It is shown only this once:")
        terminal.say(key.key)


@keys.command()
@operator_command
async def revoke(
    session: Session,
    key_id: Annotated[str, typer.Argument(metavar="ID", help="The id that `memobus keys` shows.")],
    yes: Yes = False,
) -> None:
    """Revoke a key for good."""
    from memobus.contracts.operations import KEYS_REVOKE

    terminal.confirm(f"Revoke key {key_id}? Whatever uses it will stop working.", yes=yes)
    if not session.printed_json(await session.call(KEYS_REVOKE, id=key_id)):
        terminal.say(f"Revoked {key_id}. A gateway may accept it for 20 seconds more.")
        terminal.remark("Tokens that it minted still work. If it leaked, run `memobus tokens revoke --all`.")


@tokens.command("revoke")
@space_command
async def revoke_tokens(
    session: Session,
    every: Annotated[bool, typer.Option("--all", help="Revoke every token of the tenant.")] = False,
    yes: Yes = False,
) -> None:
    """Revoke every token issued so far for a person, a group or the whole tenant."""
    from memobus.contracts.operations import TOKENS_REVOKE

    if every and (session.user or session.group):
        raise CommandError("Pass either --all, or --user or --group.")
    whose = "everyone" if every else await session.space_label()
    terminal.confirm(f"Revoke the tokens of {whose}? Whatever uses one will need a new one.", yes=yes)
    revoking = session.client.call(TOKENS_REVOKE, all=True) if every else session.call(TOKENS_REVOKE)
    if not session.printed_json(await revoking):
        terminal.say(f"Revoked the tokens of {whose}.")


@tenants.command("list")
@admin_command
async def list_tenants(session: Session, limit: Limit = 50) -> None:
    """List tenants. This is what `memobus tenants` does without a verb."""
    from memobus.contracts.operations import TENANTS_LIST

    page = await session.list_items(TENANTS_LIST, limit)
    if not session.printed_json(page):
        rows = ((tenant.name, tenant.created_at) for tenant in page.items)
        terminal.print_page(page, "tenant", ("Name", "Added"), rows, wrap=[])


@tenants.command("create")
@admin_command
async def create_tenant(session: Session, name: TenantName) -> None:
    """Add a tenant, with its first key."""
    from memobus.contracts.operations import TENANTS_CREATE

    tenant = await session.call(TENANTS_CREATE, name=name)
    if not session.printed_json(tenant):
        terminal.remark(f"Added tenant {tenant.name}. Its key is shown only this once:")
        terminal.say(tenant.api_key)


@tenants.command("erase")
@admin_command
async def erase_tenant(session: Session, name: TenantName, yes: Yes = False) -> None:
    """Remove a tenant for good, with its keys and all its spaces."""
    from memobus.contracts.operations import TENANTS_ERASE

    terminal.confirm(f"Erase tenant {name}, with the memory of all its people, for good?", yes=yes)
    erased = await session.call(TENANTS_ERASE, name=name)
    if not session.printed_json(erased):
        terminal.say(f"Erased tenant {name}: {terminal.format_counts(erased.counts)}.")
