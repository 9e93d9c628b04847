"""LangGraph's operations, as calls of the client."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress

from langgraph.store.base import (
    BaseStore,
    GetOp,
    Item,
    ListNamespacesOp,
    Op,
    PutOp,
    Result,
    SearchItem,
    SearchOp,
    TTLConfig,
    validate_op_namespace,
)
from memobus.client import Conflict, InvalidRequest, NotFound, Space, operations
from memobus.contracts import limits
from memobus.contracts.memories import Memory
from memobus.langgraph import _items, _matching, _ranking
from memobus.langgraph._items import Namespace


class MemobusStore(BaseStore):
    """A LangGraph store. Give it a space of the blocking client, or a function from a namespace to one.

    With a function such as `lambda namespace: client.user(namespace[1])`, each person's items are in their
    own space, where their export and erasure reach them.
    """

    supports_ttl = True

    def __init__(self, space: Space | Callable[[Namespace], Space], *, ttl: TTLConfig | None = None) -> None:
        self._space = space
        self.ttl_config = ttl

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        """As in LangGraph's own stores, the reads see none of the batch's writes."""
        ops = list(ops)
        for op in ops:
            validate_op_namespace(op)
        results = [self._read(op) for op in ops]
        for op in {(op.namespace, op.key): op for op in ops if isinstance(op, PutOp)}.values():
            self._put(op)
        return results

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await asyncio.to_thread(self.batch, ops)

    def _read(self, op: Op) -> Result:
        if isinstance(op, GetOp):
            return self._get(op)
        if isinstance(op, SearchOp):
            return self._search(op)
        if isinstance(op, ListNamespacesOp):
            prefix = _matching.fixed_prefix(op)
            memories = _under(self._space_of(prefix), prefix)
            return _matching.matching_namespaces((_items.address_of(each)[0] for each in memories), op)
        return None

    def _get(self, op: GetOp) -> Item | None:
        space = self._space_of(op.namespace)
        memory = next(space.memories(key=_items.key_of(op.namespace, op.key)), None)
        if memory and op.refresh_ttl:
            _refresh(space, memory)
        return _items.as_item(memory) if memory else None

    def _search(self, op: SearchOp) -> list[SearchItem]:
        passes = _matching.compile_filter(op.filter or {})
        space = self._space_of(op.namespace_prefix)
        memories = [each for each in _under(space, op.namespace_prefix) if passes(each.metadata)]
        end = op.offset + op.limit
        scores = _ranking.scores_of(space, op.query, memories, end) if op.query and op.query.strip() else {}
        page = sorted(memories, key=lambda memory: -scores.get(str(memory.id), -1))[op.offset : end]
        for memory in page if op.refresh_ttl else ():
            _refresh(space, memory)
        return [_items.as_search_item(memory, scores.get(str(memory.id))) for memory in page]

    def _put(self, op: PutOp) -> None:
        space = self._space_of(op.namespace)
        if op.value is not None:
            space.call(operations.MEMORIES_ADD, **_items.as_memory(op))
            return
        for memory in space.memories(key=_items.key_of(op.namespace, op.key), status="all"):
            with suppress(NotFound):
                space.forget(memory.id, purge=True)

    def _space_of(self, namespace: Namespace) -> Space:
        try:
            space = self._space(namespace) if callable(self._space) else self._space
        except IndexError as error:
            cause = "it is too short to tell whose it is, and nothing crosses from one space to another"
            raise InvalidRequest(f"namespace: {cause}", field="namespace") from error
        if not isinstance(space, Space):
            raise TypeError("MemobusStore needs a space of the blocking client, such as Memobus().user(id)")
        return space


def _under(space: Space, prefix: Namespace) -> list[Memory]:
    """List the items under a prefix in the order of their first put, which a replacement does not change."""
    fields = {"key_prefix": _items.prefix_of(prefix), "sort": "oldest", "limit": limits.MAX_PAGE}
    found = {memory.id: memory for memory in space.items(operations.MEMORIES_LIST, **fields)}
    return sorted(found.values(), key=lambda memory: memory.created_at)


def _refresh(space: Space, memory: Memory) -> None:
    if (minutes := _items.ttl_of(memory)) is not None:
        # It may have been deleted or forgotten since it was read.
        with suppress(NotFound, Conflict):
            space.call(operations.MEMORIES_UPDATE, id=memory.id, expires_at=_items.in_minutes(minutes))
