"""One command's connection to a running memobus."""

from __future__ import annotations

from collections.abc import Callable, Coroutine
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
    "unavailable": "Check that memobus is running (`memobus up`), and --url or --data-dir.",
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

        if self.user is not None and self.group is not None:
            raise CommandError("Pass --user or --group, not both.")
        try:
            asyncio.run(self._run_and_close(body))
        except MemobusError as error:
            sentence = error.message.rstrip(".") + "."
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
        """The gateway's URL and the key. The key of `memobus up` is never sent to another address."""
        if self.url is not None:
            if not self.url.startswith(("http://", "https://")):
                raise CommandError("--url must start with http:// or https://.")
            if not self.key:
                raise CommandError("--url needs a key. Pass --key, or set MEMOBUS_API_KEY.")
            return self.url.rstrip("/"), self.key
        local = read_endpoints(self.data_dir)
        return local.http_url, local.admin_key if self.admin else self.key or local.api_key

    @cached_property
    def client(self) -> AsyncMemobus:
        from memobus.client import AsyncMemobus

        url, key = self.address
        return AsyncMemobus(url, key=key, timeout=_TIMEOUT_SECONDS)

    async def space(self) -> dict[str, str]:
        """The space that the flags name, or else the one to which the token is bound."""
        from memobus.contracts.operations import WHOAMI

        if self.user is None and self.group is None:
            caller = await self.call(WHOAMI)
            self.user, self.group = caller.user_id, caller.group_id
        if self.user is not None:
            return {"user_id": self.user}
        if self.group is not None:
            return {"group_id": self.group}
        raise CommandError("Whose memory? Pass --user ID or --group ID.")

    async def whose(self) -> str:
        ((field, name),) = (await self.space()).items()
        return f"{field.removesuffix('_id')} {name}"

    async def call(self, operation: Operation[Any, ReplyT], **fields: Any) -> ReplyT:
        """A field that is None is not sent. The space is added where the operation takes one."""
        from memobus.contracts.base import SpaceRequest

        body = {name: value for name, value in fields.items() if value is not None}
        if issubclass(operation.request, SpaceRequest):
            body |= await self.space()
        return await self.client.call(operation, **body)

    async def send(self, operation: Operation[RequestT, ReplyT], request: RequestT) -> ReplyT:
        """For a long run of requests that name their own spaces. It outwaits a rate limit."""
        import asyncio

        from memobus.contracts.errors import RateLimited

        while True:
            try:
                return await self.client.call(operation, request)
            except RateLimited:
                await asyncio.sleep(1)

    async def listed(
        self, operation: Operation[Any, Page[Item]], limit: int | None, **fields: Any
    ) -> Page[Item]:
        """As many pages as it takes to reach `limit`, or the end, as one."""
        from memobus.contracts.limits import MAX_PAGE

        page = await self.call(operation, limit=min(limit or MAX_PAGE, MAX_PAGE), **fields)
        while page.next_cursor and (limit is None or len(page.items) < limit):
            size = min(limit - len(page.items), MAX_PAGE) if limit else MAX_PAGE
            more = await self.call(operation, limit=size, cursor=page.next_cursor, **fields)
            page.items += more.items
            page.next_cursor = more.next_cursor
        return page

    def printed_json(self, reply: BaseModel) -> bool:
        """Print the reply if a script asked for it. Otherwise the command shows it in its own way."""
        if self.as_json:
            terminal.print_json(reply.model_dump(mode="json"))
        return self.as_json
