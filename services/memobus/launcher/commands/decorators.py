"""Turns an async function of a `Session` into a command, with the options that all clients share."""

import functools
import inspect
from collections.abc import Callable, Coroutine
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from memobus.launcher.commands.session import Session
from memobus.launcher.endpoints import DataDirOption

Body = Callable[..., Coroutine[Any, Any, None]]

Agent = Annotated[str | None, typer.Option("--agent", metavar="ID", help="Act as this agent.")]
Also = Annotated[
    list[str] | None, typer.Option("--also", metavar="GROUP", help="Recall from this group as well.")
]
Limit = Annotated[int, typer.Option(min=1, metavar="N", help="Show at most this many.")]
Reason = Annotated[str | None, typer.Option(metavar="TEXT", help="The reason, which is kept in the history.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


def _connection_options(
    data_dir: DataDirOption = None,
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="URL", help="The gateway's URL. Defaults to MEMOBUS_URL."),
    ] = None,
    key: Annotated[
        str | None,
        typer.Option("--key", metavar="KEY", help="A key or token. Defaults to MEMOBUS_API_KEY."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")] = False,
) -> None: ...


def _space_options(
    user: Annotated[
        str | None, typer.Option("--user", metavar="ID", help="The person whose memory to use.")
    ] = None,
    group: Annotated[
        str | None, typer.Option("--group", metavar="ID", help="The group whose memory to use.")
    ] = None,
) -> None: ...


def _admin_options(
    admin: Annotated[
        bool, typer.Option("--admin", help="Use the operator's key of `memobus up`, for all tenants.")
    ] = False,
) -> None: ...


def space_command(body: Body) -> Callable[..., None]:
    """Declare a command about one person or group."""
    return _command(body, _space_options, _connection_options)


def operator_command(body: Body) -> Callable[..., None]:
    """Declare a command about one tenant or, with the operator's key, about all of them."""
    return _command(body, _admin_options, _connection_options)


def admin_command(body: Body) -> Callable[..., None]:
    """Declare a command that only the operator may run."""
    return _command(body, _connection_options, admin=True)


def _command(body: Body, *option_sets: Callable[..., None], **fixed: Any) -> Callable[..., None]:
    _session, *own = inspect.signature(body).parameters.values()
    shared = [each for options in option_sets for each in inspect.signature(options).parameters.values()]

    @functools.wraps(body)
    def command(**given: Any) -> None:
        session = Session(**{each.name: given.pop(each.name) for each in shared}, **fixed)
        session.run(lambda: body(session, **given))

    # Typer reads a command's options from its signature.
    parameters = [*own, *shared]
    vars(command)["__signature__"] = inspect.Signature(parameters)
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    return command


class _ListsByDefault(TyperGroup):
    """A command group whose options may come before the verb, and whose default verb is `list`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        takes_a_value = {
            name
            for command in self.commands.values()
            for option in command.params
            if not getattr(option, "is_flag", True)
            for name in option.opts
        }
        for index, word in enumerate(args):
            if not word.startswith("-") and (index == 0 or args[index - 1] not in takes_a_value):
                return super().parse_args(ctx, [word, *args[:index], *args[index + 1 :]])
        return super().parse_args(ctx, args if args == ["--help"] else ["list", *args])


def command_group(name: str, summary: str) -> typer.Typer:
    return typer.Typer(name=name, help=summary, cls=_ListsByDefault)
