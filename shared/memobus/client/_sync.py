"""The blocking client: the async one's methods, run in the background. It can be shared between threads."""

from copy import copy
from typing import Self

from memobus.client._async import AsyncCalls, AsyncMemobus, AsyncSpace
from memobus.client._blocking import blocking, iterating


class Space:
    """One person's or one group's memory."""

    def __init__(self, inner: AsyncSpace) -> None:
        self._inner = inner

    add = blocking(AsyncSpace.add)
    flush = blocking(AsyncSpace.flush)
    search = blocking(AsyncSpace.search)
    context = blocking(AsyncSpace.context)
    remember = blocking(AsyncSpace.remember)
    memories = iterating(AsyncSpace.memories)
    forget = blocking(AsyncSpace.forget)
    put_document = blocking(AsyncSpace.put_document)
    document = blocking(AsyncSpace.document)
    delete_document = blocking(AsyncSpace.delete_document)
    run_tool = blocking(AsyncSpace.run_tool)
    token = blocking(AsyncSpace.token)
    revoke_tokens = blocking(AsyncSpace.revoke_tokens)
    export = iterating(AsyncSpace.export)
    erase = blocking(AsyncSpace.erase)
    call = blocking(AsyncCalls.call)
    items = iterating(AsyncCalls.items)


class Memobus:
    """A connection to memobus, opened on first use. Its arguments are those of `AsyncMemobus`."""

    def __init__(
        self,
        url: str | None = None,
        *,
        key: str | None = None,
        tenant: str = "default",
        timeout: float = 30,
        retries: int = 3,
    ) -> None:
        self._inner = AsyncMemobus(url, key=key, tenant=tenant, timeout=timeout, retries=retries)

    call = blocking(AsyncCalls.call)
    items = iterating(AsyncCalls.items)
    close = blocking(AsyncMemobus.close)

    def user(self, user_id: str | int, *, agent_id: str | None = None) -> Space:
        return Space(self._inner.user(user_id, agent_id=agent_id))

    def group(self, group_id: str | int, *, agent_id: str | None = None) -> Space:
        return Space(self._inner.group(group_id, agent_id=agent_id))

    def own_space(self) -> Space:
        """Return the space that this client's token is bound to."""
        return Space(self._inner.own_space())

    def with_token(self, token: str) -> Self:
        """Return a client that shares this connection and authenticates with `token`."""
        narrowed = copy(self)
        narrowed._inner = self._inner.with_token(token)
        return narrowed

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
