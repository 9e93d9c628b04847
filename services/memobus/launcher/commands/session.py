"""One command's connection to a running memobus."""

from __future__ import annotations

import os
from collections.abc import Callable, Coroutine
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from memobus.launcher.commands import terminal
from memobus.launcher.endpoints import read_endpoints
from memobus.launcher.errors import CommandError

if TYPE_CHECKING:
    from pydantic import BaseModel

    from memobus.client import AsyncMemobus
    from memobus.contracts.base import Page
    from memobus.contracts.operation import Operation, ReplyT, RequestT

Item = TypeVar("Item")

_TIMEOUT_SECONDS = 120
_REMEDIES = {
    "unauthorized": "Pass a valid key with --key or MEMOBUS_API_KEY.",
    "forbidden": "Use a key whose role allows it.",
    "not_found": "Check the id, and --user or --group.",
    "unavailable": "Start it with `memobus up`, or see `memobus status`.",
    "rate_limited": "Wait a moment and try again.",
    "internal": "The server's log has the details.",
}


@dataclass
class Session:
    data_dir: Path | None
    url: str | None
    key: str | None
    as_json: bool
    user: str | None = None
    group: str | None = None
    admin: bool = False

    def run(self, body: Callable[[], Coroutine[Any, Any, None]]) -> None:
        import asyncio

        from memobus.contracts.errors import MemobusError
        from memobus.contracts.limits import MAX_LABEL_CHARS

        if self.user is not None and self.group is not None:
            raise CommandError("Pass --user or --group, not both.")
        for name in (self.user, self.group):
            if name is not None and not 1 <= len(name) <= MAX_LABEL_CHARS:
                raise CommandError(f"The id after --user or --group has 1 to {MAX_LABEL_CHARS} characters.")
        try:
            asyncio.run(self._run_and_close(body))
        except MemobusError as error:
            sentence = error.message if error.message.endswith((".", "?")) else f"{error.message}."
            raise CommandError(terminal.one_line(f"{sentence} {_REMEDIES.get(error.code, '')}")) from error
        except CommandError as error:
            raise CommandError(terminal.one_line(str(error))) from error

    async def _run_and_close(self, body: Callable[[], Coroutine[Any, Any, None]]) -> None:
        try:
            await body()
        finally:
            if "client" in vars(self):
                await self.client.close()

    @cached_property
    def address(self) -> tuple[str, str]:
        """The gateway's URL and the key.

        Flags override the environment, so that `erase` goes where it is told.
        """
        is_folder_named = self.data_dir not in (None, Path(os.environ.get("MEMOBUS_DATA_DIR", "")))
        environment = {} if is_folder_named else os.environ
        url = self.url or environment.get("MEMOBUS_URL")
        variable = "MEMOBUS_ADMIN_KEY" if self.admin else "MEMOBUS_API_KEY"
        key = self.key or environment.get(variable)
        if url and not url.startswith(("http://", "https://")):
            raise CommandError("The URL must start with http:// or https://. Check --url or MEMOBUS_URL.")
        if url and key:
            return url.rstrip("/"), key
        with suppress(CommandError) if url else nullcontext():
            local = read_endpoints(self.data_dir)
            # The keys of `memobus up` are never sent to another address.
            if not url or url.rstrip("/") == local.http_url:
                return local.http_url, key or (local.admin_key if self.admin else local.api_key)
        raise CommandError(f"{url} needs a key. Pass --key, or set {variable}.")

    @cached_property
    def client(self) -> AsyncMemobus:
        from memobus.client import AsyncMemobus

        url, key = self.address
        return AsyncMemobus(url, key=key, timeout=_TIMEOUT_SECONDS)

    async def identify(self) -> None:
        """Check the connection and the key. Without --user or --group, a token's own space is used."""
        from memobus.contracts.operations import WHOAMI

        caller = await self.call(WHOAMI)
        if self.user is None and self.group is None:
            self.user, self.group = caller.user_id, caller.group_id

    async def space(self) -> dict[str, str]:
        """Return the space that the flags name, or else the one to which the token is bound."""
        if self.user is None and self.group is None:
            await self.identify()
        if self.user is not None:
            return {"user_id": self.user}
        if self.group is not None:
            return {"group_id": self.group}
        raise CommandError("Whose memory? Pass --user ID or --group ID.")

    async def space_label(self) -> str:
        """Name the space for a message, as in `user ines`."""
        ((field, name),) = (await self.space()).items()
        return f"{field.removesuffix('_id')} {name}"

    async def call(self, operation: Operation[Any, ReplyT], **fields: Any) -> ReplyT:
        """Call an operation, leaving out fields that are None and adding the space where it takes one."""
        from memobus.contracts.base import SpaceRequest

        body = {name: value for name, value in fields.items() if value is not None}
        if issubclass(operation.request, SpaceRequest):
            body |= await self.space()
        return await self.client.call(operation, **body)

    async def send(self, operation: Operation[RequestT, ReplyT], request: RequestT) -> ReplyT:
        """Send a request that names its own space. After a rate limit it waits and tries again."""
        import asyncio

        from memobus.contracts.errors import RateLimited

        while True:
            try:
                return await self.client.call(operation, request)
            except RateLimited as error:
                await asyncio.sleep(error.retry_after or 1)

    async def list_items(
        self, operation: Operation[Any, Page[Item]], limit: int | None, **fields: Any
    ) -> Page[Item]:
        """Fetch up to `limit` items, or all of them, and return them as one page."""
        from memobus.contracts.limits import MAX_PAGE

        page = await self.call(operation, limit=min(limit or MAX_PAGE, MAX_PAGE), **fields)
        while page.next_cursor and (limit is None or len(page.items) < limit):
            size = min(limit - len(page.items), MAX_PAGE) if limit else MAX_PAGE
            more = await self.call(operation, limit=size, cursor=page.next_cursor, **fields)
            page.items += more.items
            page.next_cursor = more.next_cursor
        return page

    def printed_json(self, reply: BaseModel) -> bool:
        """Print the reply if --json was passed, and return whether it was."""
        if self.as_json:
            terminal.print_json(reply.model_dump(mode="json"))
        return self.as_json
