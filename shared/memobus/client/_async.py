"""The async client. The blocking one in `_sync` runs these same methods."""

from collections.abc import AsyncIterator, Iterable, Mapping
from copy import copy, deepcopy
from dataclasses import replace
from typing import Any, Literal, Self, Unpack
from uuid import UUID

from pydantic import BaseModel

from memobus.client._address import checked_key, find_address, open_transport
from memobus.client._agent import AgentCaller
from memobus.client._options import (
    AddOptions,
    Also,
    ContextOptions,
    DocumentOptions,
    MemoryFilters,
    MessageLike,
    RememberOptions,
    SearchOptions,
)
from memobus.client._sender import Sender
from memobus.client.tools.catalogue import ToolArguments, ToolResult, dispatch
from memobus.contracts import operations
from memobus.contracts.access import TokensRevoked
from memobus.contracts.base import Deleted, Item, Page
from memobus.contracts.context import Context
from memobus.contracts.documents import Document
from memobus.contracts.errors import InvalidRequest
from memobus.contracts.memories import Memory
from memobus.contracts.messages import Flushed, MessagesAdded
from memobus.contracts.operation import Operation, ReplyT, RequestT
from memobus.contracts.proposals import Proposed
from memobus.contracts.search import Results
from memobus.contracts.transfer import Erased


class AsyncCalls:
    """Calls any operation, filling in the ids of the space that this object is bound to."""

    def __init__(self, sender: Sender, scope: dict[str, str | int]) -> None:
        self._sender = sender
        self._scope = scope

    async def call(
        self, operation: Operation[RequestT, ReplyT], request: RequestT | None = None, /, **fields: Any
    ) -> ReplyT:
        """Call an operation. Pass its fields as keywords, or as its request model."""
        if request is not None:
            fields = {name: getattr(request, name) for name in request.model_fields_set} | fields
        scope = {name: value for name, value in self._scope.items() if name in operation.request.model_fields}
        for name, value in scope.items():
            if str(fields.get(name) or value) != str(value):
                raise InvalidRequest(f"{name}: this space is bound to another", field=name)
        return await self._sender.call(operation, fields | scope)

    async def items(self, operation: Operation[Any, Page[Item]], /, **fields: Any) -> AsyncIterator[Item]:
        """Iterate over every item of a list operation, fetching a page at a time."""
        async for item in self._follow_cursor(operation, fields):
            yield item

    async def _follow_cursor(
        self, operation: Operation[Any, Any], fields: dict[str, Any]
    ) -> AsyncIterator[Any]:
        while True:
            page = await self.call(operation, **fields)
            for item in page.items:
                yield item
            if page.next_cursor is None:
                return
            fields = fields | {"cursor": page.next_cursor}


class AsyncSpace(AsyncCalls):
    """One person's or one group's memory."""

    def __init__(self, sender: Sender, scope: dict[str, str | int]) -> None:
        super().__init__(sender, scope)
        self._agent = AgentCaller(sender, scope)

    async def add(
        self, messages: MessageLike | Iterable[MessageLike], **options: Unpack[AddOptions]
    ) -> MessagesAdded:
        """Store what was said: one message or any number. A plain string is something the person said."""
        listed = [messages] if isinstance(messages, str | Mapping | BaseModel) else list(messages)
        if not listed:
            return MessagesAdded(stored=0, duplicates=0, message_ids=[])
        bodies = [{"content": message} if isinstance(message, str) else message for message in listed]
        return await self.call(operations.MESSAGES_ADD, messages=bodies, **options)

    async def flush(self, *, timeout: float = 30) -> Flushed:
        """Wait until what was added has become memories. A live chat need not: that happens by itself."""
        return await self.call(operations.FLUSH, timeout=timeout)

    async def search(self, query: str, **options: Unpack[SearchOptions]) -> Results:
        """Find memories, messages and summaries, the best first."""
        return await self.call(operations.SEARCH, query=query, **options)

    async def context(self, query: str | None = None, **options: Unpack[ContextOptions]) -> Context:
        """Get text for a system prompt. Without a query, it holds what the agent should always know."""
        return await self.call(operations.CONTEXT, query=query, **options)

    async def remember(self, text: str, **options: Unpack[RememberOptions]) -> Memory:
        """Write a memory directly, where there is no conversation to draw it from."""
        return await self.call(operations.MEMORIES_ADD, text=text, **options)

    def memories(self, **filters: Unpack[MemoryFilters]) -> AsyncIterator[Memory]:
        """Iterate over the memories, by default the current ones."""
        return self.items(operations.MEMORIES_LIST, **filters)

    async def forget(
        self, id: UUID | str, *, reason: str | None = None, purge: bool = False
    ) -> Memory | Proposed:
        """Forget a memory. It can be restored unless it is purged. An agent's token only makes a proposal."""
        return (await self.call(operations.MEMORIES_FORGET, id=id, reason=reason, purge=purge)).root

    async def put_document(self, name: str, text: str, **options: Unpack[DocumentOptions]) -> Document:
        """Store a Markdown document for search and context, replacing any with the same name."""
        return await self.call(operations.DOCUMENTS_PUT, name=name, text=text, **options)

    async def document(self, name: str) -> Document:
        """Get a stored document, or a generated one: `SOUL.md`, `MEMORY.md` or a day's log."""
        return await self.call(operations.DOCUMENTS_GET, name=name)

    async def delete_document(self, name: str) -> Deleted:
        """Delete a document that was put."""
        return await self.call(operations.DOCUMENTS_DELETE, name=name)

    async def run_tool(
        self, name: str, arguments: ToolArguments = None, *, also: Also | None = None
    ) -> ToolResult:
        """Carry out a model's call of one of `openai_tools()` or `anthropic_tools()`. It raises nothing.

        Searches cover the groups in `also` as well, or else those that this client's token was given.
        """
        if also != self._agent.also:
            self._agent = AgentCaller(self._sender, self._scope, deepcopy(also))
        return await dispatch(self._agent, name, arguments)

    async def token(
        self, role: Literal["user", "agent"] = "user", *, ttl: int = 3600, also: Also | None = None
    ) -> str:
        """Mint a token for this space that lasts `ttl` seconds and may recall from the groups in `also`."""
        given = {"also": also} if also else {}
        return (await self.call(operations.TOKENS_CREATE, role=role, ttl=ttl, **given)).token

    async def revoke_tokens(self) -> TokensRevoked:
        """Revoke every token minted so far for this space, whatever its role or agent."""
        return await self.call(operations.TOKENS_REVOKE)

    def export(
        self, *, what: Literal["all", "memories", "conversations"] = "all"
    ) -> AsyncIterator[dict[str, Any]]:
        """Iterate over the records of an export. Each is one line of the file."""
        return self._follow_cursor(operations.EXPORT, {"what": what})

    async def erase(self) -> Erased:
        """Remove the whole space for good, for every agent."""
        return await self.call(operations.ERASE)


class AsyncMemobus(AsyncCalls):
    """A connection to memobus, opened on first use.

    `url` is the gateway's (`http://...`, with a `key` or token) or a NATS server's (`nats://...`, with a
    `tenant`). Without one it is `MEMOBUS_URL` with `MEMOBUS_API_KEY`, or else the local `memobus up`.
    """

    def __init__(
        self,
        url: str | None = None,
        *,
        key: str | None = None,
        tenant: str = "default",
        timeout: float = 30,
        retries: int = 3,
    ) -> None:
        url, key = find_address(url, key)
        super().__init__(Sender(open_transport(url, tenant), key, timeout, retries), {})

    def user(self, user_id: str | int, *, agent_id: str | None = None) -> AsyncSpace:
        return self._space({"user_id": user_id}, agent_id)

    def group(self, group_id: str | int, *, agent_id: str | None = None) -> AsyncSpace:
        return self._space({"group_id": group_id}, agent_id)

    def own_space(self) -> AsyncSpace:
        """Return the space that this client's token is bound to."""
        return self._space({}, None)

    def with_token(self, token: str) -> Self:
        """Return a client that shares this connection and authenticates with `token`."""
        narrowed = copy(self)
        narrowed._sender = replace(self._sender, key=checked_key(token))
        return narrowed

    async def close(self) -> None:
        await self._sender.transport.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def _space(self, scope: dict[str, str | int], agent_id: str | None) -> AsyncSpace:
        return AsyncSpace(self._sender, scope if agent_id is None else scope | {"agent_id": agent_id})
