"""Turns, and a chat with the scripted model, for tests that need no running stack."""

from datetime import UTC, datetime
from itertools import count

from memobus.extraction.turns import Turn
from memobus.models.chat import Chat, ChatModel
from memobus.models.endpoints import Endpoint

_row_ids = count(1000)


class OpenAccount:
    def __init__(self):
        self.used = []

    async def admit_call(self):
        """No limits."""

    async def record(self, usage):
        self.used.append(usage)


def chat_with(*servers, model="openai/scripted", timeout=60):
    return Chat(ChatModel([Endpoint(model, server.url) for server in servers], timeout), OpenAccount())


def said(content, *, by="ines", name="Ines", role="user", at=datetime(2026, 3, 10, 9, tzinfo=UTC)):
    if role != "user":
        by = name = None
    return Turn(id=next(_row_ids), role=role, speaker_id=by, speaker_name=name, content=content, sent_at=at)
