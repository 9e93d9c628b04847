"""What one message and one context cost each process, for docs/benchmarks.md."""

from collections import Counter
from contextlib import suppress

import asyncpg
import psutil

from tests.benchmarks.scaling import load

_CONTEXTS = 200


async def costs(turns, sized):
    count = min(sized(2500), len(turns) - load.BATCH)
    # As live chats arrive: a question and its answer at a time, twenty to a thread.
    batches = [
        body | {"messages": body["messages"][first : first + 2]}
        for body in load.bodies(turns, count, per_thread=20)
        for first in range(0, len(body["messages"]), 2)
    ]
    async with load.fresh_memobus(turns, "--split") as (up, client):
        empty, before = await _database_bytes(up), _cpu_seconds(up)
        await load.work_off(client, batches)
        stored = _cpu_seconds(up)
        await load.at_once(lambda turn: client.group("user-0").context(turn.text), turns[-_CONTEXTS:])
        asked = _cpu_seconds(up)
        size = await _database_bytes(up) - empty
    return [
        f"CPU ms a message: {_each(stored - before, count)}",
        f"CPU ms a context: {_each(asked - stored, _CONTEXTS)}",
        f"database bytes a message: {size / count:,.0f}",
    ]


def _each(seconds, count):
    return ", ".join(f"{name} {1000 * value / count:.2f}" for name, value in sorted(seconds.items()))


def _cpu_seconds(up):
    seconds = Counter()
    for process in up.family()[1:]:
        with suppress(psutil.NoSuchProcess):
            name = process.cmdline()[-1] if "serve" in process.cmdline() else process.name()
            seconds[name] += sum(process.cpu_times()[:4])  # its own and its ended children's
    return seconds


async def _database_bytes(up):
    connection = await asyncpg.connect(up.endpoints.postgres_url)
    try:
        return await connection.fetchval("SELECT pg_database_size(current_database())")
    finally:
        await connection.close()
