"""How long search and context take over NATS as a space grows, and how memobus compares with mem0."""

import argparse
import json
import random
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from unittest.mock import patch

import numpy as np
import uvloop

from memobus.models.embedding.local import LocalEmbedder
from tests.benchmarks.chats import asking, bodies_of, fresh_installation, work_off
from tests.benchmarks.datasets import Chat, Turn, read_locomo
from tests.benchmarks.mem0_peer import add_mem0_options, run_mem0

SMALL, WARM_UP = 1_000, 20
P95_TARGETS = {("search", 10_000): 25, ("context", 10_000): 50, ("search", 100_000): 80}


def memora_turns(data: Path):
    for file in sorted((data / "memora").glob("*.jsonl")):
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines()):
            session, thread_id = json.loads(line), f"{file.stem}/{number}"
            started = datetime.fromisoformat(session["date"]).replace(tzinfo=UTC)
            for place, turn in enumerate(session["conversation"]):
                role = "user" if turn["speaker"] == "user_agent" else "assistant"
                yield Turn("", thread_id, role, None, turn["message"], started + timedelta(seconds=place))


def space_of_size(size: int, locomo: list[Chat], data: Path, queries: int) -> Chat:
    """LoCoMo's turns and then Memora's. A space of more than 10,000 repeats them, a day later each time."""
    real = [
        replace(turn, thread_id=f"{chat.name}/{turn.thread_id}") for chat in locomo for turn in chat.turns
    ]
    real = [*real, *memora_turns(data)][:10_000]
    turns = [
        replace(
            turn,
            id=str(number),
            thread_id=f"{turn.thread_id}/{number // len(real)}",
            sent_at=turn.sent_at + timedelta(days=number // len(real)),
        )
        for number, turn in enumerate(islice(cycle(real), size))
    ]
    questions = list({question.text: question for chat in locomo for question in chat.questions}.values())
    random.Random(0).shuffle(questions)
    return Chat(f"{size} messages", True, turns, questions[: queries + WARM_UP])


async def store(tenant, chats: list[Chat]) -> tuple[float, float]:
    """Seconds until all are committed and found by keyword, and until all the work that follows is done."""
    started = time.perf_counter()
    for chat in chats:
        for body in bodies_of(chat):
            await tenant.call("messages.add", **body)
    stored = time.perf_counter() - started
    for chat in chats:
        await work_off(tenant, chat)
    return stored, time.perf_counter() - started


def remembering_vectors():
    """While a space is filled, a repeated text is embedded once. No query is timed under this."""
    run = LocalEmbedder._run
    remembered = cache(lambda embedder, token_ids: run(embedder, list(token_ids)))
    return lambda: patch.object(LocalEmbedder, "_run", lambda self, ids: remembered(self, tuple(ids)))


async def milliseconds(tenant, operation: str, chats: list[Chat]) -> np.ndarray:
    """One request at a time, each with another query, through NATS and the embedding service."""
    taken = []
    for chat in chats:
        for question in chat.questions:
            started = time.perf_counter()
            reply = await tenant.call(operation, **asking(chat, question))
            taken.append(1000 * (time.perf_counter() - started))
            if reply["degraded"] or not reply["results" if operation == "search" else "items"]:
                raise SystemExit(f"A {operation} came back degraded or empty, so its time would mislead.")
    return np.array(taken[WARM_UP:])


def report(what: str, taken: np.ndarray, target: int | None = None) -> None:
    goal = f"  (target {target})" if target else ""
    median, p95 = np.percentile(taken, [50, 95])
    print(f"{what:48} median {median:6.1f} ms   p95 {p95:6.1f} ms{goal}", flush=True)


async def as_spaces_grow(locomo: list[Chat], options) -> None:
    remembering = remembering_vectors()
    async with fresh_installation() as installation:
        tenant = await installation.new_tenant()

        async def filled(size: int) -> Chat:
            chat = space_of_size(size, locomo, options.data, options.queries)
            with remembering():
                await store(tenant, [chat])
            # What autovacuum would have done within the minute.
            await installation.sql("VACUUM ANALYZE")
            return chat

        small = await filled(SMALL)
        report(f"search, {SMALL:,} messages", alone := await milliseconds(tenant, "search", [small]))
        for size in options.sizes:
            chat = await filled(size)
            for operation in ("search", "context"):
                taken = await milliseconds(tenant, operation, [chat])
                report(f"{operation}, {size:,} messages", taken, P95_TARGETS.get((operation, size)))
        crowded = await milliseconds(tenant, "search", [small])
        report(f"search, {SMALL:,} beside {sum(options.sizes):,} in other spaces", crowded)
        print(f"  {np.median(crowded) / np.median(alone):.2f} times its median alone (target: at most 1.3)")


async def against_mem0(locomo: list[Chat], options) -> None:
    share = -(-options.queries // len(locomo))
    chats = [replace(chat, questions=chat.questions[:share]) for chat in locomo]
    count = sum(len(chat.turns) for chat in chats)
    async with fresh_installation() as installation:
        tenant = await installation.new_tenant()
        stored, finished = await store(tenant, chats)
        ours = await milliseconds(tenant, "search", chats)
        mem0 = await run_mem0(options.mem0_env, installation, chats)
    theirs = 1000 * np.array(mem0.search_seconds[WARM_UP:])
    report(f"search, LoCoMo's {count:,} messages: memobus", ours)
    report(f"search, LoCoMo's {count:,} messages: mem0", theirs)
    print(f"  memobus is {np.median(theirs) / np.median(ours):.1f} times as fast at the median (target: 5)")
    print(f"storing: mem0, embedded {count / mem0.store_seconds:.0f} messages a second")
    for what, seconds in (("found by keyword", stored), ("embedded, extracted and consolidated", finished)):
        ratio = mem0.store_seconds / seconds
        print(
            f"storing: memobus, {what} {count / seconds:.0f} a second, {ratio:.1f} times as fast (target: 3)"
        )


async def main(options) -> None:
    locomo = read_locomo(options.data)
    if not options.no_mem0:
        await against_mem0(locomo, options)
    if options.sizes:
        await as_spaces_grow(locomo, options)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder with locomo/ and memora/")
    parser.add_argument("--sizes", type=int, nargs="*", default=[10_000, 100_000], help="messages in a space")
    parser.add_argument("--queries", type=int, default=300, help="timed requests for each figure")
    add_mem0_options(parser)
    uvloop.run(main(parser.parse_args()))
