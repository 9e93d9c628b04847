"""Recalls context for one chat request and stores its turns. If memory fails, the chat goes on."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace

from memobus.contracts import limits, operations
from memobus.contracts.errors import Conflict, Forbidden, MemobusError, Unauthorized, Unavailable
from memobus.gateway.gateway import Access
from memobus.gateway.proxy.request import ChatMessage
from memobus.gateway.proxy.scope import ChatScope
from memobus.gateway.proxy.turns import Turn, assign_turn_ids, split_at_last_reply
from memobus.logs import log

_MAX_LOOKUPS = 20
_EARLIER_TURN_CHARS = 2_000


@dataclass
class ChatMemory:
    # None when the services are known to be unreachable.
    access: Access | None
    scope: ChatScope
    history: list[ChatMessage]
    timeout: float
    stores: bool = True
    degraded: set[str] = field(default_factory=set)

    async def recall_and_store(self, question: str, max_tokens: int) -> str:
        """Store the new turns and return the context.

        If they were stored already, the reply is being regenerated. The first context may quote the old
        reply, which storing has just discarded, so it is fetched again.
        """
        context, was_stored = await asyncio.gather(
            self._recall(question, max_tokens), self._store_new_turns()
        )
        return await self._recall(question, max_tokens) if was_stored else context

    async def _recall(self, question: str, max_tokens: int) -> str:
        text = ""
        async with self._or_degraded("context"):
            context = await self._require_access().call(
                operations.CONTEXT,
                query=question[-limits.MAX_QUERY_CHARS :] or None,
                max_tokens=max_tokens,
                speaker_id=self.scope.speaker_id,
                also=[each.model_dump() for each in self.scope.also],
                where=self.scope.where,
                earlier_turns=self._earlier_turns() or None,
                **self.scope.fields(),
            )
            text = context.text
            self.degraded.update(context.degraded)
        return text

    def _earlier_turns(self) -> list[str]:
        """Return the turns before the question. The stored thread may lack them, or hold other chats too."""
        spoken = [message for message in self.history if message.role in ("user", "assistant")]
        question = max((index for index, message in enumerate(spoken) if message.role == "user"), default=0)
        texts = [text for message in spoken[:question] if (text := message.text.strip())]
        return [text[-_EARLIER_TURN_CHARS:] for text in texts[-limits.MAX_EARLIER_TURNS :]]

    async def _store_new_turns(self) -> bool:
        """Store what this request adds to the thread. Returns whether it was stored already."""
        if not self.stores:
            return False
        earlier, new = split_at_last_reply(assign_turn_ids(self.history, self.scope.participants))
        async with self._or_degraded("storage"):
            # In a group, nothing tells who said the earlier turns, and a person's erasure must find them.
            if not self.scope.group_id and (missed := await self._missed_among(earlier)):
                await self._add(missed)
            return await self._store_new(new, regenerate=True)
        return False

    async def store_reply(self, reply: ChatMessage) -> None:
        # If the question was not stored, the next request brings both again, in their order.
        if self.stores and "storage" not in self.degraded and (reply.text or reply.tool_calls):
            async with self._or_degraded("storage"):
                await self._store_new(assign_turn_ids([*self.history, reply], self.scope.participants)[-1:])

    async def _missed_among(self, earlier: list[Turn]) -> list[Turn]:
        """Return the turns after the last stored one, as after an outage or a switch to the proxy."""
        for index in reversed(range(len(earlier))[-_MAX_LOOKUPS:]):
            if await self._is_stored(earlier[index]):
                return earlier[index + 1 :]
        return earlier

    async def _store_new(self, turns: list[Turn], *, regenerate: bool = False) -> bool:
        """Store the turns. Returns whether any of them was stored already."""
        if not turns:
            return False
        # If all are skipped, either the same words were once deleted, so a new id is needed, or memory is
        # off.
        for offered in turns, [replace(turn, id=f"{turn.id}-anew") for turn in turns]:
            stored, duplicates = await self._add(offered, regenerate=regenerate)
            if stored or duplicates:
                return duplicates > 0
        await self._mark_deleted(turns)
        return False

    async def _add(self, turns: list[Turn], *, regenerate: bool = False) -> tuple[int, int]:
        """Returns the number of turns that were stored, and the number of duplicates."""
        messages = [turn.as_new_message(self.scope.speaker_id) for turn in turns[-limits.MAX_BATCH :]]
        try:
            added = await self._require_access().call(
                operations.MESSAGES_ADD, messages=messages, regenerate=regenerate, **self.scope.fields()
            )
        except Conflict:
            # The turn is stored already, and differs only in something that its id ignores.
            return 0, len(messages)
        return added.stored, added.duplicates

    async def _mark_deleted(self, turns: list[Turn]) -> None:
        """Mark turns said with memory off as deleted, so that a later request's history cannot store them."""
        backend = self._require_access().as_backend()
        for turn in turns:
            if not await self._is_stored(turn):
                await backend.call(operations.MESSAGES_DELETE, message_id=turn.id, **self.scope.fields())

    async def _is_stored(self, turn: Turn) -> bool:
        found = await self._require_access().call(
            operations.MESSAGES_LIST, message_id=turn.id, **self.scope.fields()
        )
        return bool(found.items)

    def _require_access(self) -> Access:
        if self.access is None:
            raise Unavailable("memory is away")
        return self.access

    @asynccontextmanager
    async def _or_degraded(self, what: str) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(self.timeout):
                yield
        except (Unauthorized, Forbidden):
            raise
        except (MemobusError, TimeoutError) as error:
            self.degraded.add(what)
            log.warning("chat without memory", missing=what, cause=getattr(error, "code", "timeout"))
