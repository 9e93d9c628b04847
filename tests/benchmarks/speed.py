"""How long search and context take over NATS: beside the embedding, beside mem0, and as a space grows."""

import argparse
import asyncio
import json
import random
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from itertools import cycle, islice
from pathlib import Path
from unittest.mock import patch

import numpy as np
import uvloop

from memobus.models.embedding.local import LocalEmbedder
from tests.benchmarks.chats import asking, bodies_of, fresh_installation, space_of, work_off
from tests.benchmarks.datasets import Chat, Question, Turn, read_locomo
from tests.benchmarks.mem0_peer import add_mem0_options, run_mem0
from tests.support.databases import connected

SMALL, USUAL, WARM_UP = 1_000, 3_000, 20
OPERATIONS = ("search", "context")
# The median, as a multiple of embedding the query alone: as it is, and after a write.
RATIO_TARGETS = {"search": (3, 4), "context": (5, 6)}
UNREAD_SPACES, IN_A_ROW = 7, 20
# A generous guess at how fast the query service loads a space's index.
MESSAGES_LOADED_A_SECOND = 5_000
P95_TARGETS = {("search", 10_000): 25, ("context", 10_000): 50, ("search", 100_000): 80}

COPY_SPACE = """
INSERT INTO spaces (tenant, kind, external_id) SELECT tenant, kind, $2 FROM spaces WHERE external_id = $1
RETURNING (SELECT id FROM spaces WHERE external_id = $1), id
"""
# Those whose key begins with the space.
TABLES_OF_A_SPACE = """
SELECT indrelid::regclass::text, string_agg(quote_ident(own.attname), ', ') FROM pg_index
JOIN pg_attribute first ON (first.attrelid, first.attnum, first.attname) = (indrelid, indkey[0], 'space_id')
JOIN pg_attribute own ON own.attrelid = indrelid AND own.attnum > 0 AND own.attname <> 'space_id'
WHERE indisprimary AND NOT own.attisdropped AND own.attgenerated = '' GROUP BY 1
"""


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


async def timed(tenant, operation: str, chat: Chat, question: Question, **options) -> float:
    """Milliseconds for one request, through NATS and the embedding service."""
    started = time.perf_counter()
    reply = await tenant.call(operation, **asking(chat, question), **options)
    taken = 1000 * (time.perf_counter() - started)
    if operation == "context" and not (reply["items"] or options):
        # Nothing bore on it. That is quick, so a full context is timed in its place.
        return await timed(tenant, operation, chat, question, min_score=0)
    if reply["degraded"] or not reply["results" if operation == "search" else "items"]:
        raise SystemExit(f"A {operation} came back degraded or empty, so its time would mislead.")
    return taken


async def milliseconds(tenant, operation: str, chats: list[Chat]) -> np.ndarray:
    """One request at a time, each with another query."""
    taken = [await timed(tenant, operation, chat, question) for chat in chats for question in chat.questions]
    return np.array(taken[WARM_UP:])


async def beside_embedding(
    embedder: LocalEmbedder, questions: list[Question], request
) -> tuple[np.ndarray, float]:
    """Each request's time, and the median time of the model itself, in this process with no NATS on the way.

    The two take turns, a few questions at a time, since the machine's speed drifts.
    """
    taken, alone = [], []
    for start in range(0, len(questions), IN_A_ROW):
        for question in questions[start : start + IN_A_ROW]:
            started = time.perf_counter()
            await embedder.embed([question.text], are_queries=True)
            alone.append(1000 * (time.perf_counter() - started))
        taken += [await request(question) for question in questions[start : start + IN_A_ROW]]
    return np.array(taken), np.median(alone)


async def after_a_write(
    tenant, operation: str, chat: Chat, said: Iterator[Turn], question: Question
) -> float:
    """As in a chat: the request follows a message at once, and competes with the work on that message."""
    await tenant.call(
        "messages.add", **space_of(chat), thread_id="live", messages=[{"content": next(said).text}]
    )
    taken = await timed(tenant, operation, chat, question)
    await work_off(tenant, chat)
    return taken


async def first_of(tenant, operation: str, unread: Iterator[Chat], question: Question) -> float:
    return await timed(tenant, operation, next(unread), question)


async def copy_of(installation, chat: Chat, name: str) -> Chat:
    """A space with the same rows, which no service has touched."""
    async with connected(installation.settings.migration_database_url) as connection:
        await connection.execute("SET session_replication_role = replica")
        original, copy = await connection.fetchrow(COPY_SPACE, chat.name, name)
        for table, columns in await connection.fetch(TABLES_OF_A_SPACE):
            await connection.execute(
                f"INSERT INTO {table} (space_id, {columns}) OVERRIDING SYSTEM VALUE"
                f" SELECT {copy}, {columns} FROM {table} WHERE space_id = {original}"
            )
    return replace(chat, name=name)


def report(what: str, taken: np.ndarray, target: int | None = None) -> None:
    goal = f"  (target {target})" if target else ""
    median, p95 = np.percentile(taken, [50, 95])
    print(f"{what:48} median {median:6.1f} ms   p95 {p95:6.1f} ms{goal}", flush=True)


async def against_embedding(locomo: list[Chat], options) -> None:
    chat, embedder = space_of_size(USUAL, locomo, options.data, options.queries), LocalEmbedder()
    async with fresh_installation() as installation:
        tenant = await installation.new_tenant()
        await store(tenant, [chat])
        await installation.sql("VACUUM ANALYZE")
        await report_ratios(tenant, chat, embedder, memora_turns(options.data))


async def report_ratios(tenant, chat: Chat, embedder: LocalEmbedder, turns: Iterator[Turn]) -> None:
    async def report_ratio(what: str, request, target: int | None = None, count: int | None = None) -> None:
        taken, alone = await beside_embedding(embedder, chat.questions[WARM_UP:][:count], request)
        report(f"{what}, {len(chat.turns):,} messages", taken)
        goal = f" (target: {target})" if target else ""
        print(f"  {np.median(taken) / alone:.1f} times the embedding's {alone:.1f} ms{goal}")

    for operation in OPERATIONS:
        await milliseconds(tenant, operation, [replace(chat, questions=chat.questions[:WARM_UP])])
        await report_ratio(operation, partial(timed, tenant, operation, chat), RATIO_TARGETS[operation][0])
    await report_ratio("search for one agent", partial(timed, tenant, "search", chat, agent_id="pip"))
    for operation in OPERATIONS:
        copies = [
            await copy_of(tenant.installation, chat, f"{operation}/{n}") for n in range(2 * UNREAD_SPACES)
        ]
        await tenant.installation.sql("VACUUM ANALYZE")
        first = partial(first_of, tenant, operation, iter(copies))
        # The vacuum has made Postgres drop its plans.
        for question in chat.questions[:UNREAD_SPACES]:
            await first(question)
        await report_ratio(f"{operation}, a space's first", first, count=UNREAD_SPACES)
    said = (turn for turn in turns if turn.role == "user")
    for operation in OPERATIONS:
        request = partial(after_a_write, tenant, operation, chat, said)
        await report_ratio(f"{operation}, after a write", request, RATIO_TARGETS[operation][1])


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
            first = [await timed(tenant, "search", chat, question) for question in chat.questions[:3]]
            report(f"search, {size:,} messages, the first three", np.array(first))
            await asyncio.sleep(size / MESSAGES_LOADED_A_SECOND)
            return chat

        small = await filled(SMALL)
        report(f"search, {SMALL:,} messages", alone := await milliseconds(tenant, "search", [small]))
        medians = {}
        for size in options.sizes:
            chat = await filled(size)
            for operation in OPERATIONS:
                taken = await milliseconds(tenant, operation, [chat])
                medians[operation, size] = np.median(taken)
                report(f"{operation}, {size:,} messages", taken, P95_TARGETS.get((operation, size)))
        if {10_000, 100_000} <= set(options.sizes):
            growth = medians["search", 100_000] / medians["search", 10_000]
            print(f"  a search of 100,000 takes {growth:.1f} times one of 10,000 (target: at most 2)")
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
    await against_embedding(locomo, options)
    if options.short:
        return
    if not options.no_mem0:
        await against_mem0(locomo, options)
    if options.sizes:
        await as_spaces_grow(locomo, options)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder with locomo/ and memora/")
    parser.add_argument("--sizes", type=int, nargs="*", default=[10_000, 100_000], help="messages in a space")
    parser.add_argument("--queries", type=int, default=300, help="timed requests for each figure")
    parser.add_argument("--short", action="store_true", help="only the multiples of embedding the query")
    add_mem0_options(parser)
    uvloop.run(main(parser.parse_args()))
