"""Relays a streamed reply as server-sent events, and assembles it for storing."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing

from memobus.contracts import sending, wire
from memobus.contracts.errors import MemobusError
from memobus.gateway.proxy.memory import ChatMemory
from memobus.gateway.proxy.request import ChatMessage
from memobus.gateway.proxy.upstream import Json

_CALL_FIELDS = {"function": ("name", "arguments"), "custom": ("name", "input")}


class ReplyAssembler:
    """Assembles the first choice of a streamed reply from its chunks."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._calls: dict[int, Json] = {}

    def add(self, chunk: Json) -> None:
        for choice in chunk.get("choices", []):
            if choice.get("index", 0) == 0:
                delta = choice.get("delta", {})
                self._pieces.append(delta.get("content", ""))
                for piece in delta.get("tool_calls", []):
                    self._add_to_call(piece)

    def message(self) -> ChatMessage:
        calls = list(self._calls.values())
        return ChatMessage(role="assistant", content="".join(self._pieces) or None, tool_calls=calls or None)

    def _add_to_call(self, piece: Json) -> None:
        kind = "custom" if piece.get("custom") or piece.get("type") == "custom" else "function"
        empty = {"id": piece.get("id"), "type": kind, kind: dict.fromkeys(_CALL_FIELDS[kind], "")}
        call = self._calls.setdefault(piece.get("index", 0), empty)
        for name in _CALL_FIELDS[call["type"]]:
            call[call["type"]][name] += piece.get(call["type"], {}).get(name) or ""


async def events(first: Json, rest: AsyncGenerator[Json], memory: ChatMemory) -> AsyncIterator[bytes]:
    reply = ReplyAssembler()
    chunk: Json | None = first
    try:
        async with aclosing(rest):
            while chunk is not None:
                reply.add(chunk)
                yield _event(sending.encode_json(_with_finish_reasons(chunk)))
                chunk = await anext(rest, None)
        await memory.store_reply(reply.message())
    except MemobusError as error:
        # OpenAI's clients raise this, so half a reply never passes for a whole one.
        yield _event(wire.encode_error(error))
    else:
        yield _event(b"[DONE]")


def _with_finish_reasons(chunk: Json) -> Json:
    """OpenAI sends this one key even while it is null, and clients index it."""
    return chunk | {"choices": [{"finish_reason": None} | choice for choice in chunk.get("choices", [])]}


def _event(data: bytes) -> bytes:
    return b"data: " + data + b"\n\n"
