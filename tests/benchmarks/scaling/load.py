"""Real chat turns in any number, and ways to send them and to watch what that costs."""

import asyncio
import itertools
import time
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta

import psutil

from memobus.client import AsyncMemobus, operations
from tests.support.launched import memobus_up
from tests.support.servers import scratch_folder

BATCH = 50
MEGABYTE = 1_000_000
_SENDERS = 4
_LONGEST_WAIT_SECONDS = 3600


def bodies(turns, count, *, per_user=500, per_thread=BATCH, prefix="user"):
    """Bodies for `messages.add`, a thread each. The turns are used again when they run out."""
    start = datetime.now(UTC) - timedelta(minutes=count)
    messages = [
        {
            "id": f"m{number}",
            "content": turn.text,
            "speaker": {"id": turn.speaker, "name": turn.speaker},
            "sent_at": start + timedelta(minutes=number),
        }
        for number, turn in zip(range(count), itertools.cycle(turns))
    ]
    return [
        {
            "group_id": f"{prefix}-{first // per_user}",
            "thread_id": f"{prefix}-thread-{first}",
            "messages": messages[first : first + per_thread],
        }
        for first in range(0, count, per_thread)
    ]


async def at_once(work, items, workers=_SENDERS):
    waiting = iter(items)

    async def keep_working():
        for item in waiting:
            await work(item)

    await asyncio.gather(*(keep_working() for _ in range(workers)))


async def send(client, batches, **more):
    await at_once(lambda body: client.call(operations.MESSAGES_ADD, **body, **more), batches)


async def work_off(client, batches):
    """Send them and wait for the whole pipeline. Returns the seconds that it took."""
    started = time.perf_counter()
    await send(client, batches)

    async def flush(group_id):
        left = await client.call(operations.FLUSH, group_id=group_id, timeout=_LONGEST_WAIT_SECONDS)
        assert (left.pending, left.failed) == (0, 0), f"work was left undone: {left}"

    await at_once(flush, sorted({body["group_id"] for body in batches}))
    return time.perf_counter() - started


@asynccontextmanager
async def fresh_memobus(turns, *arguments):
    """`memobus up` on an empty folder, past its first-use costs, and a client of its HTTP door."""
    with scratch_folder() as folder, memobus_up(folder / "data", "--port", "0", *arguments) as up:
        async with AsyncMemobus(up.endpoints.http_url, key=up.endpoints.api_key) as client:
            await work_off(client, bodies(turns[::-1], BATCH, prefix="warm-up"))
            yield up, client


def megabytes_without_postgres(up):
    resident = 0
    for process in up.family():
        with suppress(psutil.NoSuchProcess):
            resident += 0 if process.name() == "postgres" else process.memory_info().rss
    return resident / MEGABYTE


@asynccontextmanager
async def memory_samples(up):
    samples = []

    async def sample():
        while True:
            samples.append(megabytes_without_postgres(up))
            await asyncio.sleep(0.5)

    sampling = asyncio.create_task(sample())
    yield samples
    sampling.cancel()
    samples.append(megabytes_without_postgres(up))
