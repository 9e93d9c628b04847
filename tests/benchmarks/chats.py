"""Puts chats through a running installation, as a chat platform would."""

from contextlib import asynccontextmanager
from itertools import groupby

from memobus.launcher.stack import SERVICES
from memobus.logs import configure_logs
from memobus.settings import Settings
from tests.benchmarks.datasets import Chat, Question, Turn
from tests.support.servers import real_servers
from tests.support.stacks import Tenant, prepared, started

BATCH = 50
BACKEND = [name for name in SERVICES if name != "gateway"]


@asynccontextmanager
async def fresh_installation(services=BACKEND, **settings):
    """The five services behind the gateway, with the default models, on servers of their own."""
    configure_logs(Settings(log_level="warning", log_format="text"))
    with real_servers() as servers:
        async with (
            prepared(servers.postgres_url, sweep_seconds=1, **settings) as ready,
            started(ready, services) as installation,
        ):
            yield installation


def space_of(chat: Chat) -> dict[str, str]:
    return {"group_id" if chat.is_group else "user_id": chat.name}


def asking(chat: Chat, question: Question) -> dict[str, object]:
    return space_of(chat) | {"query": question.text, "now": question.asked_at}


def bodies_of(chat: Chat):
    """Bodies for `messages.add`, or for its event."""
    for thread_id, of_thread in groupby(chat.turns, lambda turn: turn.thread_id):
        messages = [_message(turn) for turn in of_thread]
        for start in range(0, len(messages), BATCH):
            yield space_of(chat) | {"thread_id": thread_id, "messages": messages[start : start + BATCH]}


async def publish(tenant: Tenant, chats: list[Chat]) -> None:
    """Send them as NATS events, and wait until all the work that follows is done."""
    for chat in chats:
        for body in bodies_of(chat):
            await tenant.publish("messages", body)
    for chat in chats:
        await work_off(tenant, chat)


async def work_off(tenant: Tenant, chat: Chat) -> None:
    while (left := await tenant.call("flush", timeout=60, **space_of(chat)))["pending"]:
        print(f"  {chat.name}: {left['pending']} jobs to go", flush=True)
    if left["failed"]:
        raise SystemExit(f"{chat.name}: {left['failed']} jobs failed, so its figures would mean nothing")


def _message(turn: Turn) -> dict[str, object]:
    speaker = {"speaker": {"id": turn.speaker.lower(), "name": turn.speaker}} if turn.speaker else {}
    return {"id": turn.id, "role": turn.role, "content": turn.text, "sent_at": turn.sent_at} | speaker
