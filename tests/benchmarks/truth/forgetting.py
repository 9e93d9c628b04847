"""Whether asking to forget works, and what forgetting and deleting cost."""

import time
from datetime import timedelta
from pathlib import Path
from uuid import uuid4

from tests.benchmarks.chats import fresh_installation, publish, space_of
from tests.benchmarks.datasets import Chat, Turn
from tests.benchmarks.scaling.measures import Figure
from tests.benchmarks.truth.changes import EARLIER
from tests.benchmarks.truth.costs import pets
from tests.benchmarks.truth.scoring import Share, all_memories

# Written by a model that saw no training example, before any training. Never read it to mend a mistake.
UNSEEN = Path(__file__).with_name("unseen_forgetting.tsv")
SIZES, BATCH = (1_000, 10_000), 100
REMOVALS = {"memories.clear": "forgetting", "threads.delete": "deleting"}


async def requests(_options):
    """A fact, the assistant's echo of it, and a message that asks to forget it or only sounds so."""
    rows = [line.split("\t") for line in UNSEEN.read_text(encoding="utf-8").splitlines()]
    gone = Share("unseen requests to forget after which search finds the fact's word nowhere")
    wronged = Share("unseen look-alikes after which the fact is forgotten")
    chats = [_chat(f"asked-{number}", *row[1:2], *row[3:]) for number, row in enumerate(rows)]
    async with fresh_installation() as installation:
        tenant = await installation.new_tenant()
        await publish(tenant, chats)
        for chat, (label, fact, word, *_) in zip(chats, rows, strict=True):
            results = (await tenant.call("search", query=fact, limit=50, **space_of(chat)))["results"]
            if label == "forget":
                gone.add(not any(word.lower() in each["text"].lower() for each in results))
            else:
                memories = await all_memories(tenant, **space_of(chat))
                is_forgotten = any(
                    each["status"] == "forgotten" and word in each["text"] for each in memories
                )
                wronged.add(is_forgotten or not any(word in each["text"] for each in results))
    return [gone, wronged]


def _chat(name, *said):
    turns = [
        Turn(str(number), "thread", role, None, text, EARLIER + timedelta(minutes=number))
        for number, (role, text) in enumerate(zip(("user", "assistant", "user"), said, strict=True))
    ]
    return Chat(name, False, turns, [])


async def removal(_options):
    """Each memory has a source and an echo. They are restored from records, so no model has to run."""
    figures = []
    async with fresh_installation(["ingest", "consolidation", "query"]) as installation:
        tenant = await installation.new_tenant()
        for operation, name in REMOVALS.items():
            small, large = [await _seconds(tenant, operation, size) for size in SIZES]
            what = f"{name} {SIZES[1]:,} memories, against {SIZES[0]:,}, for each memory"
            ratio = large / small * SIZES[0] / SIZES[1]
            figures.append(Figure(what, ratio, f"{large:.1f} against {small:.1f} s in all", at_most=1.5))
    return figures


async def _seconds(tenant, operation, size):
    space, told = {"user_id": f"{operation}-{size}"}, list(enumerate(pets(size)))
    for start in range(0, size, BATCH):
        batch = told[start : start + BATCH]
        await tenant.call("import", records=[one for each in batch for one in _messages(*each)], **space)
        await tenant.call("memories.import", records=[_memory(*each) for each in batch], **space)
    started = time.perf_counter()
    deleted = (await tenant.call(operation, **space))["deleted"]
    seconds = time.perf_counter() - started
    assert deleted >= size
    assert (await tenant.call("search", query=told[-1][1], mode="keyword", **space))["results"] == []
    return seconds


def _messages(number, pet):
    for role, text in ("user", f"I have {pet}."), ("assistant", f"So you have {pet}. How nice!"):
        sent_at = EARLIER + timedelta(minutes=number, seconds=role == "assistant")
        place = {"thread_id": "default", "id": f"{role}-{number}", "sent_at": sent_at}
        yield {"type": "message", "role": role, "content": text, "extracted": True, **place}


def _memory(number, pet):
    source = {"thread_id": "default", "message_id": f"user-{number}"}
    restored = {"origin": "extracted", "created_at": EARLIER, "sources": [source]}
    described = {"kind": "fact", "category": "personal", "permanence": "stable"}
    return {"type": "memory", "id": uuid4(), "text": f"I have {pet}.", **described, **restored}
