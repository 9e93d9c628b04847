"""Each measure runs on an installation of its own, and returns its figures with their targets."""

import asyncio
import json
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import nats

from memobus.client import AsyncMemobus, operations
from memobus.contracts import subjects
from memobus.launcher.prepare import DEFAULT_TENANT
from memobus.models.embedding.local import LocalEmbedder
from tests.benchmarks.scaling import load
from tests.support.deployment import deployed
from tests.support.launched import memobus_up
from tests.support.scripted_model import ScriptedModel
from tests.support.servers import scratch_folder
from tests.support.stacks import eventually


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    detail: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def is_met(self):
        return self.value >= self.at_least if self.at_most is None else self.value <= self.at_most

    def __str__(self):
        target = f"at least {self.at_least:g}" if self.at_most is None else f"at most {self.at_most:g}"
        verdict = "met   " if self.is_met else "MISSED"
        return f"{verdict} {self.what}: {self.value:,.2f} ({target}); {self.detail}"


async def ingest(turns, sized):
    """Over HTTP, while the rest of the pipeline competes for the same cores."""
    count = sized(10_000)
    batches = load.bodies(turns, count)
    last = batches[-1]["messages"][-1]
    async with load.fresh_memobus(turns) as (_, client):
        started = time.perf_counter()
        await load.send(client, batches)
        space = client.group(batches[-1]["group_id"])
        found = await space.search(last["content"], mode="keyword", types=["message"])
        seconds = time.perf_counter() - started
    assert last["id"] in [result.id for result in found.results], "the last message was not found"
    detail = f"{count:,} messages in {seconds:.1f} s"
    return [Figure("messages stored and searchable a second", count / seconds, detail, at_least=1000)]


async def pipeline(turns, sized):
    count = min(sized(2500), len(turns) - load.BATCH)  # none twice, which a cache would spare
    alone = count / _seconds_to_embed([turn.text for turn in turns[:count]])
    async with load.fresh_memobus(turns) as (_, client):
        whole = count / await load.work_off(client, load.bodies(turns, count))
    detail = f"{whole:.0f} against {alone:.0f} messages a second"
    return [Figure("whole pipeline over the embedder alone", whole / alone, detail, at_least=0.6)]


def _seconds_to_embed(texts):
    """On as many threads as the embedding service gives it."""
    embedder = LocalEmbedder()
    batches = [
        texts[first : first + embedder.batch_size] for first in range(0, len(texts), embedder.batch_size)
    ]
    embedder.embed_blocking(batches[0])
    started = time.perf_counter()
    with ThreadPoolExecutor(embedder.concurrency) as threads:
        list(threads.map(embedder.embed_blocking, batches))
    return time.perf_counter() - started


async def replicas(turns, sized):
    threads = sized(192)
    with ScriptedModel(delay=1.0) as model, scratch_folder() as folder:
        llm = {"llm_model": "openai/scripted", "llm_api_base": model.url, "llm_api_key": "unused"}
        # Each thread has five messages, which would otherwise wait for a larger batch.
        async with deployed(folder, ["ingest", "extraction"], extract_after_messages=5, **llm) as deployment:
            one = await _seconds_to_extract(deployment, turns, threads, "one")
            await deployment.add_replicas(["extraction"] * 3)
            four = await _seconds_to_extract(deployment, turns, threads, "four")
    detail = f"{threads} threads in {four:.1f} s against {one:.1f} s"
    return [Figure("extraction, 4 replicas over 1", one / four, detail, at_least=3.5)]


async def _seconds_to_extract(deployment, turns, threads, prefix):
    async def all_extracted():
        await asyncio.sleep(0.1)
        return not await deployment.sql("SELECT FROM messages WHERE extraction <> 'done' LIMIT 1")

    warm_up = 8 * (len(deployment.processes) - 1)
    async with AsyncMemobus(deployment.settings["nats_url"]) as client:
        for name, count in ((f"warm-up-{prefix}", warm_up), (prefix, threads)):
            started = time.perf_counter()
            await load.send(client, load.bodies(turns, 5 * count, per_user=5, per_thread=5, prefix=name))
            await eventually(all_extracted, 600)
    return time.perf_counter() - started


async def fairness(turns, sized):
    count, chats = sized(50_000), max(20, sized(60))
    async with load.fresh_memobus(turns) as (up, client), await nats.connect(up.endpoints.nats_url) as bus:
        async with AsyncMemobus(up.endpoints.http_url, key=up.endpoints.admin_key) as admin:
            tenant = await admin.call(operations.TENANTS_CREATE, name="importer")
        alone = [await _close_to_memory(client, bus, f"alone-{number}") for number in range(chats)]
        async with AsyncMemobus(up.endpoints.http_url, key=tenant.api_key) as importer:
            importing = asyncio.create_task(load.send(importer, load.bodies(turns, count), bulk=True))
            beside = []
            while not importing.done() or len(beside) < len(alone):
                beside.append(await _close_to_memory(client, bus, f"beside-{len(beside)}"))
            await importing
            assert (await importer.call(operations.STATUS)).pending, "the import ended before the chats did"
    detail = (
        f"{p95(beside):.0f} ms beside {count:,} messages ({len(beside)} chats), {p95(alone):.0f} ms alone"
    )
    return [
        Figure(
            "close to memory, p95 beside an import over alone", p95(beside) / p95(alone), detail, at_most=3
        )
    ]


async def _close_to_memory(client, bus, user_id):
    """Milliseconds from asking to close a short chat to the notification of its first memory."""
    changes = await bus.subscribe(subjects.changes(DEFAULT_TENANT, "memory"))
    await bus.flush()
    chat = [
        {"content": "I am allergic to peanuts, and I work as a marine biologist."},
        {"role": "assistant", "content": "Noted. I will leave them out."},
    ]
    await client.user(user_id).add(chat, thread_id="chat")
    await asyncio.sleep(0.2)
    started = time.perf_counter()
    await client.call(operations.THREADS_CLOSE, user_id=user_id, thread_id="chat")
    while json.loads((await changes.next_msg(30)).data).get("user_id") != user_id:
        continue
    seconds = time.perf_counter() - started
    await changes.unsubscribe()
    return seconds * 1000


def p95(values):
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


async def growth(turns, sized):
    """All in one space, where anything that grows with a space's size shows most."""
    runs = []
    for count in (sized(1000), 10 * sized(1000)):
        async with load.fresh_memobus(turns) as (up, client), load.memory_samples(up) as samples:
            seconds = await load.work_off(client, load.bodies(turns, count, per_user=count))
        runs.append((seconds, max(samples)))
    (short, little), (long, much) = runs
    return [
        Figure(
            "time for ten times the messages", long / short, f"{long:.1f} s against {short:.1f} s", at_most=12
        ),
        Figure(
            "peak memory for the same", much / little, f"{much:.0f} MB against {little:.0f} MB", at_most=1.15
        ),
    ]


async def footprint(turns, sized):
    with scratch_folder() as folder:
        for _ in range(2):
            started = time.perf_counter()
            with memobus_up(folder / "data", "--port", "0") as up:
                seconds, idle = time.perf_counter() - started, load.megabytes_without_postgres(up)
                async with AsyncMemobus(up.endpoints.http_url, key=up.endpoints.api_key) as client:
                    await load.work_off(client, load.bodies(turns, sized(500), prefix=f"at-{started}"))
                    await client.group(f"at-{started}-0").context(turns[0].text)
                used = load.megabytes_without_postgres(up)
    return [
        Figure("seconds to ready, second start", seconds, "`memobus up`, no LLM", at_most=5),
        Figure("MB without Postgres, after use", used, f"{idle:.0f} MB when ready", at_most=500),
    ]
