"""`memobus demo`."""

import json
import tempfile
import textwrap
from datetime import timedelta
from pathlib import Path

import uvloop

from memobus.bus.connection import Bus
from memobus.clock import system_clock
from memobus.contracts import operations, subjects
from memobus.contracts.context import GetContext
from memobus.contracts.memories import ListMemories, Memory
from memobus.contracts.messages import Flush
from memobus.launcher.errors import CommandError
from memobus.launcher.prepare import DEFAULT_TENANT
from memobus.launcher.running.local import local_installation
from memobus.launcher.running.signals import interrupt_on_sigterm
from memobus.launcher.stack import SERVICES, run_services
from memobus.settings import Settings

USER = "ines"
# By how many days ago each conversation took place.
CHATS = {
    90: [
        ("user", "Hi! I live in Tartu, and I work at Fernhill Aquarium."),
        ("assistant", "Nice to meet you. Are you allergic to anything?"),
        ("user", "yes, peanuts"),
        ("user", "Keep your answers short."),
        ("assistant", "Will do."),
    ],
    7: [
        ("user", "Finally unpacked, and Porto is starting to feel like home."),
        ("assistant", "Congratulations! What took you there?"),
        ("user", "I left the aquarium and joined a marine lab. How long does jasmine rice keep?"),
        ("assistant", "Four days."),
        ("user", "From now on I want long, detailed answers."),
    ],
}
QUESTION = "Can you find me a place for dinner near where I live?"
_FLUSH_SECONDS = 300


def run_demo() -> None:
    interrupt_on_sigterm()
    with (
        tempfile.TemporaryDirectory(prefix="memobus-demo-") as folder,
        local_installation(Path(folder), durable=False) as installation,
    ):
        uvloop.run(_demonstrate(installation.settings(max_attempts=3)))
    print("\nNothing was kept. `memobus up` starts a memobus that keeps its data.")


async def _demonstrate(settings: Settings) -> None:
    async with run_services(settings, [name for name in SERVICES if name != "gateway"]) as stack:
        for days_ago, turns in CHATS.items():
            await _publish(stack.bus, days_ago, turns)
        await _flush(stack.bus)
        await _show_memories(stack.bus)
        await _show_context(stack.bus)


async def _publish(bus: Bus, days_ago: int, turns: list[tuple[str, str]]) -> None:
    subject = subjects.event(DEFAULT_TENANT, "messages")
    sent_at = system_clock() - timedelta(days=days_ago)
    messages = [{"role": role, "content": text, "sent_at": sent_at.isoformat()} for role, text in turns]
    body = {"user_id": USER, "thread_id": f"chat-{sent_at.date()}", "messages": messages}
    await bus.jetstream.publish(subject, json.dumps(body).encode())
    print(f"\nA chat on {sent_at.date()}, published to {subject}:")
    for role, text in turns:
        print(f"  {role:<10} {text}")


async def _flush(bus: Bus) -> None:
    request = Flush(user_id=USER, timeout=_FLUSH_SECONDS)
    left = await bus.call(operations.FLUSH, DEFAULT_TENANT, request, timeout=_FLUSH_SECONDS + 10)
    if left.pending or left.failed:
        raise CommandError("The chats could not be worked off. The warnings above say why.")


async def _show_memories(bus: Bus) -> None:
    request = ListMemories(user_id=USER, status="all", sort="oldest")
    memories = await bus.call(operations.MEMORIES_LIST, DEFAULT_TENANT, request)
    print("\nWhat memobus remembered:")
    for memory in memories.items:
        print(f"  {memory.kind:<12} {memory.text}{_ending(memory)}")


def _ending(memory: Memory) -> str:
    return f"  [{memory.status} on {memory.valid_to.date()}]" if memory.valid_to else ""


async def _show_context(bus: Bus) -> None:
    request = GetContext(user_id=USER, query=QUESTION, max_tokens=400)
    context = await bus.call(operations.CONTEXT, DEFAULT_TENANT, request)
    print(f'\nToday the user asks "{QUESTION}"')
    print(f"The context for the assistant's prompt ({context.tokens} tokens):\n")
    print(textwrap.indent(context.text, "  "))
