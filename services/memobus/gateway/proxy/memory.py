"""Recalls context for one chat request and stores its turns. If memory fails, the chat goes on."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from memobus.contracts import limits, operations
from memobus.contracts.access import AlsoGroup
from memobus.contracts.errors import Conflict, Forbidden, MemobusError, Unauthorized, Unavailable
from memobus.contracts.messages import DEFAULT_THREAD
from memobus.gateway.gateway import Access
from memobus.gateway.proxy.request import ChatMessage
from memobus.gateway.proxy.turns import Turn, name_turns, split_at_last_reply
from memobus.logs import log

_MOST_LOOKUPS = 20
_END_OF_A_TURN = 2_000


@dataclass(frozen=True)
class Place:
    """The space, agent and thread of a chat, and its filters. In a group, `person` is the speaker."""

    person: str | None
    group_id: str | None = None
    agent_id: str | None = None
    thread_id: str = DEFAULT_THREAD
    also: Sequence[AlsoGroup] = ()
    where: dict[str, Any] | None = None

    def fields(self) -> dict[str, str | None]:
        space = {"group_id": self.group_id} if self.group_id else {"user_id": self.person}
        return space | {"agent_id": self.agent_id, "thread_id": self.thread_id}

    @property
    def speaker_id(self) -> str | None:
        return self.person if self.group_id else None

    @property
    def party(self) -> tuple[str | None, str | None]:
        """The speaker and the agent. They are part of a turn's id, since several can share a thread."""
        return self.speaker_id, self.agent_id


@dataclass
class ChatMemory:
    # None when the services are known to be unreachable.
    access: Access | None
    place: Place
    history: list[ChatMessage]
    patience: float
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
        async with self._attempt("context"):
            context = await self._reachable().call(
                operations.CONTEXT,
                query=question[-limits.MAX_QUERY_CHARS :] or None,
                max_tokens=max_tokens,
                speaker_id=self.place.speaker_id,
                also=[each.model_dump() for each in self.place.also],
                where=self.place.where,
                earlier_turns=self._earlier_turns() or None,
                **self.place.fields(),
            )
            text = context.text
            self.degraded.update(context.degraded)
        return text

    def _earlier_turns(self) -> list[str]:
        """Return the turns before the question. The stored thread may lack them, or hold other chats too."""
        spoken = [message for message in self.history if message.role in ("user", "assistant")]
        asked = max((place for place, message in enumerate(spoken) if message.role == "user"), default=0)
        texts = [text for message in spoken[:asked] if (text := message.text.strip())]
        return [text[-_END_OF_A_TURN:] for text in texts[-limits.MAX_EARLIER_TURNS :]]

    async def _store_new_turns(self) -> bool:
        """Store what this request adds to the thread. Returns whether it was stored already."""
        if not self.stores:
            return False
        earlier, new = split_at_last_reply(name_turns(self.history, self.place.party))
        async with self._attempt("storage"):
            # In a group, nothing tells who said the earlier turns, and a person's erasure must find them.
            if not self.place.group_id and (missed := await self._missed_among(earlier)):
                await self._add(missed)
            return await self._store_new(new, regenerate=True)
        return False

    async def store_reply(self, reply: ChatMessage) -> None:
        # If the question was not stored, the next request brings both again, in their order.
        if self.stores and "storage" not in self.degraded and (reply.text or reply.tool_calls):
            async with self._attempt("storage"):
                await self._store_new(name_turns([*self.history, reply], self.place.party)[-1:])

    async def _missed_among(self, earlier: list[Turn]) -> list[Turn]:
        """Return the turns after the last stored one, as after an outage or a switch to the proxy."""
        for place in reversed(range(len(earlier))[-_MOST_LOOKUPS:]):
            if await self._is_stored(earlier[place]):
                return earlier[place + 1 :]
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
        await self._keep_out(turns)
        return False

    async def _add(self, turns: list[Turn], *, regenerate: bool = False) -> tuple[int, int]:
        """Returns the number of turns that were stored, and the number of duplicates."""
        messages = [turn.as_new_message(self.place.speaker_id) for turn in turns[-limits.MAX_BATCH :]]
        try:
            added = await self._reachable().call(
                operations.MESSAGES_ADD, messages=messages, regenerate=regenerate, **self.place.fields()
            )
        except Conflict:
            # The turn is stored already, and differs only in something that its id ignores.
            return 0, len(messages)
        return added.stored, added.duplicates

    async def _keep_out(self, turns: list[Turn]) -> None:
        """Mark turns said with memory off as deleted, so that a later request's history cannot store them."""
        backend = self._reachable().as_backend()
        for turn in turns:
            if not await self._is_stored(turn):
                await backend.call(operations.MESSAGES_DELETE, message_id=turn.id, **self.place.fields())

    async def _is_stored(self, turn: Turn) -> bool:
        found = await self._reachable().call(
            operations.MESSAGES_LIST, message_id=turn.id, **self.place.fields()
        )
        return bool(found.items)

    def _reachable(self) -> Access:
        if self.access is None:
            raise Unavailable("memory is away")
        return self.access

    @asynccontextmanager
    async def _attempt(self, what: str) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(self.patience):
                yield
        except (Unauthorized, Forbidden):
            raise
        except (MemobusError, TimeoutError) as error:
            self.degraded.add(what)
            log.warning("chat without memory", missing=what, cause=getattr(error, "code", "timeout"))
