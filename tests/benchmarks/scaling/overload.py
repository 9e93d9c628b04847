"""One tenant asks for far more contexts at once than can be served, while another goes on chatting."""

import asyncio
import itertools
import json
import random
import resource
import time
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from memobus.client import AsyncMemobus, operations
from tests.benchmarks.scaling import load
from tests.benchmarks.scaling.measures import Figure, p95

_SPACE = "user-0"
_STEADY_CALLERS = (1, 4, 16)
_CHAT_PAUSE_SECONDS = 0.2


@dataclass(frozen=True)
class Reply:
    status: int
    seconds: float
    retry_after: int


class Caller:
    """One connection. An ordinary client would cost more CPU than the refusals that are being measured."""

    def __init__(self, streams, key):
        self._reader, self._writer = streams
        self._key = key

    async def context(self, query):
        body = json.dumps({"group_id": _SPACE, "query": query})
        head = f"Host: memobus\r\nAuthorization: Bearer {self._key}\r\nContent-Length: {len(body)}"
        started = time.perf_counter()
        self._writer.write(f"POST /v1/context HTTP/1.1\r\n{head}\r\n\r\n{body}".encode())
        status, *lines = (await self._reader.readuntil(b"\r\n\r\n")).decode().lower().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        await self._reader.readexactly(int(headers["content-length"]))
        seconds = time.perf_counter() - started
        return Reply(int(status.split()[1]), seconds, int(headers.get("retry-after", 0)))

    def close(self):
        self._writer.close()


async def overload(turns, sized):
    count, seconds = sized(3000), max(5, sized(40))
    _allow_open_files(count + 1000)
    # No query twice, which a cache would spare.
    queries = (f"{turn.text} {number}" for number, turn in enumerate(itertools.cycle(turns)))
    async with load.fresh_memobus(turns) as (up, client):
        url, keys = up.endpoints.http_url, [up.endpoints.api_key, await _new_tenant(up)]
        async with AsyncMemobus(url, key=keys[1]) as other:
            for each in (client, other):
                await load.work_off(each, load.bodies(turns, sized(500)))
        steady = max([await _steady_rate(url, keys[0], n, queries, seconds / 4) for n in _STEADY_CALLERS])
        alone = await _chat(url, keys[1], queries, seconds / 2)
        callers = [await _connect(url, keys[0]) for _ in range(count)]
        (burst, served), beside = await asyncio.gather(
            _burst(callers, queries, seconds), _chat(url, keys[1], queries, seconds)
        )
    served += sum(reply.status == 200 for reply in beside) / seconds
    return _figures(burst, served / steady, f"{served:.1f} against {steady:.1f} a second", alone, beside)


def _figures(burst, share, rates, alone, beside):
    refusals = [reply.seconds for reply in burst if reply.status == 429]
    failed = sum(reply.status not in (200, 429) for reply in burst)
    errors = sum(reply.status != 200 for reply in beside)
    calm, rough = (1000 * p95([reply.seconds for reply in chat]) for chat in (alone, beside))
    times = f"{rough:.0f} against {calm:.0f} ms, slowest {max(reply.seconds for reply in beside):.1f} s"
    return [
        Figure(
            "seconds from sending to the slowest refusal",
            max(refusals, default=0),
            f"{len(refusals):,} refusals",
            at_most=2,
        ),
        Figure("admitted contexts that failed", failed, f"of {len(burst) - len(refusals):,}", at_most=0),
        Figure("contexts served in a burst over the best steady rate", share, rates, at_least=0.8),
        Figure("another tenant's p95 in the burst over alone", rough / calm, times, at_most=3),
        Figure("another tenant's errors", errors, f"of {len(beside)}", at_most=0),
    ]


async def _burst(callers, queries, seconds):
    """Each asks until it is served, heeding Retry-After. Returns the replies, and those served a second."""
    replies, served_at = [], []
    started = time.perf_counter()

    async def insist(caller):
        while True:
            replies.append(reply := await caller.context(next(queries)))
            if reply.status == 200:
                served_at.append(time.perf_counter())
            pause = reply.retry_after + random.uniform(0.125, 0.25)
            if reply.status != 429 or time.perf_counter() + pause > started + seconds:
                return caller.close()
            await asyncio.sleep(pause)

    await asyncio.gather(*map(insist, callers))
    return replies, len(served_at) / (max(served_at) - started)


async def _steady_rate(url, key, count, queries, seconds):
    started = time.perf_counter()
    chats = await asyncio.gather(*(_chat(url, key, queries, seconds, pause=0) for _ in range(count)))
    return sum(reply.status == 200 for chat in chats for reply in chat) / (time.perf_counter() - started)


async def _chat(url, key, queries, seconds, pause=_CHAT_PAUSE_SECONDS):
    caller, replies, end = await _connect(url, key), [], time.perf_counter() + seconds
    while time.perf_counter() < end or len(replies) < 2:
        replies.append(await caller.context(next(queries)))
        await asyncio.sleep(pause)
    caller.close()
    return replies


async def _connect(url, key):
    address = urlsplit(url)
    return Caller(await asyncio.open_connection(address.hostname, address.port), key)


async def _new_tenant(up):
    async with AsyncMemobus(up.endpoints.http_url, key=up.endpoints.admin_key) as admin:
        return (await admin.call(operations.TENANTS_CREATE, name="quiet")).api_key


def _allow_open_files(count):
    """`memobus up` inherits the limit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, count), hard))
