"""A mem0 user, which is a person's space in memobus."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from memobus.bus.internal import LOCATE_MEMORY, LocateMemory
from memobus.contracts import limits, operations, wire
from memobus.contracts.base import Item, Page, SpaceRequest
from memobus.contracts.errors import InvalidRequest, NotFound
from memobus.contracts.memories import Memory
from memobus.contracts.operation import Operation, ReplyT
from memobus.gateway.gateway import Access

_MAX_OFFSET = 2**31 - 1


@dataclass(frozen=True)
class UserSpace:
    access: Access
    # None for a token that is bound to a group.
    user_id: str | None

    @classmethod
    def named(cls, access: Access, user_id: str | None) -> "UserSpace":
        if user_id is None and access.token is None:
            cause = "name a user; an agent or a run has memories only within a user's"
            raise InvalidRequest(f"user_id: {cause}", field="user_id")
        return cls(access, user_id or access.caller.user_id)

    @classmethod
    async def owning(cls, access: Access, memory_id: UUID) -> "UserSpace":
        """Find the space that holds a memory. A token can look only in its own."""
        if access.token is not None:
            return cls(access, access.caller.user_id)
        request = wire.encode_request(LocateMemory(tenant=access.caller.tenant, id=memory_id))
        seconds = access.gateway.settings.request_timeout_seconds
        reply = await access.gateway.bus.request(LOCATE_MEMORY, request, timeout=seconds)
        return cls(access, SpaceRequest.model_validate_json(reply).user_id)

    async def call(self, operation: Operation[Any, ReplyT], /, **fields: Any) -> ReplyT:
        return await self.access.call(operation, user_id=self.user_id, **fields)

    async def memory(self, memory_id: UUID | str) -> Memory:
        memory = await self.call(operations.MEMORIES_GET, id=memory_id)
        if memory.status == "forgotten":
            raise NotFound("this memory has been deleted", field="memory_id")
        return memory

    async def memories(self, **filters: Any) -> list[Memory]:
        """List all matches, newest first. They are fetched oldest first, so a new one shifts no page."""
        fields = filters | {"user_id": self.user_id, "sort": "oldest"}
        found = await every_item(self.access, operations.MEMORIES_LIST, **fields)
        return list({memory.id: memory for memory in reversed(found)}.values())

    async def newest(self, span: range, **filters: Any) -> tuple[list[Memory], int]:
        """Return the current memories at these offsets, newest first, and the total number."""
        found: list[Memory] = []
        # A list's cursor is its offset. A page is cut short where it would not fit into a reply.
        cursor: str | None = str(min(span.start, _MAX_OFFSET))
        while True:
            limit = min(len(span) - len(found), limits.MAX_PAGE)
            page = await self.call(operations.MEMORIES_LIST, cursor=cursor, limit=limit, **filters)
            found += page.items
            if (cursor := page.next_cursor) is None or len(found) == len(span):
                return found, page.total


async def every_item(access: Access, operation: Operation[Any, Page[Item]], /, **fields: Any) -> list[Item]:
    items, cursor = [], None
    while True:
        page = await access.call(operation, limit=limits.MAX_PAGE, cursor=cursor, **fields)
        items += page.items
        if (cursor := page.next_cursor) is None:
            return items
