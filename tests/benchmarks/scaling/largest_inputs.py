"""Each limit's largest allowed input: whether its cost is in step with its size, and who waits for it."""

import asyncio
import io
import json
import re
import time
import zipfile
from contextlib import suppress
from itertools import count

import httpx

from memobus.contracts import limits
from memobus.formats.items import Unreadable
from memobus.gateway.bodies import MAX_BATCH_BYTES
from tests.benchmarks.scaling import load
from tests.benchmarks.scaling.measures import Figure
from tests.support.awkward import KNOWN, READERS, shapes, text_of

# Ten times the input may take so many times as long. Below the floor, a time is mostly noise.
_IN_STEP = 20
_FLOOR_SECONDS = 0.01
_LONGEST_TEXT = {"question": limits.MAX_QUERY_CHARS, "statements": limits.MAX_MEMORY_CHARS}
_, _LOG, _DIGITS, _, _BULLETS, *_ = KNOWN
_users = count()


async def inputs(turns, sized):
    figures = [_growth_of(name, sized) for name in READERS]
    async with (
        load.fresh_memobus(turns) as (up, _),
        httpx.AsyncClient(
            base_url=up.endpoints.http_url,
            headers={"Authorization": f"Bearer {up.endpoints.api_key}"},
            timeout=3600,
            trust_env=False,
        ) as http,
    ):
        await http.post("/signin", data={"credential": up.endpoints.api_key})
        for case, largest in _CASES.items():
            figures += await _through_the_door(http, case, sized(largest))
    return figures


def _growth_of(name, sized):
    """By the thread's own processor time, on whichever awkward text grows most."""
    length = sized(_LONGEST_TEXT.get(name, limits.MAX_MESSAGE_CHARS))

    def seconds(shape, size):
        text, started = text_of(shape, size), time.thread_time()
        with suppress(Unreadable):
            READERS[name](text)
        return time.thread_time() - started

    timed = [(seconds(shape, length // 10), seconds(shape, length), shape) for shape in shapes(sized(40))]
    growth, shape = max((large / max(small, _FLOOR_SECONDS), shape) for small, large, shape in timed)
    detail = f"on {shape[1]!r}; {length:,} characters take {max(each[1] for each in timed):.2f} s at most"
    return Figure(f"{name}: ten times the text, times as long", growth, detail, at_most=_IN_STEP)


async def _through_the_door(http, case, size):
    what = case.__doc__.format(size)
    small, _ = await _watched(http, case, size // 10)
    large, longest_wait = await _watched(http, case, size)
    growth = large / max(small, 10 * _FLOOR_SECONDS)
    return [
        Figure(f"{what}, times as long as a tenth", growth, f"{large:.2f} s", at_most=_IN_STEP),
        Figure(f"{what}, seconds that /healthz waits", longest_wait, "the longest", at_most=0.5),
    ]


async def _watched(http, case, size):
    started, waits = time.perf_counter(), []
    work = asyncio.create_task(case(http, {"user_id": f"large-{next(_users)}"}, size))
    while not work.done():
        asked = time.perf_counter()
        await http.get("/healthz")
        waits.append(time.perf_counter() - asked)
        await asyncio.wait([work], timeout=0.02)
    work.result()
    return time.perf_counter() - started, max(waits)


async def _post(http, path, body):
    return (await http.post(f"/v1/{path}", json=body)).raise_for_status().json()


async def _flush(http, space):
    assert await _post(http, "flush", space | {"timeout": 3000}) == {"pending": 0, "failed": 0}


async def _message(http, space, size):
    """a message of {:,} characters on one line"""
    await _post(http, "messages", space | {"messages": [{"content": text_of(_LOG, size)}]})
    await _flush(http, space)


async def _batch(http, space, size):
    """a batch of {:,} messages"""
    messages = [{"content": f"I met guest {number} on 3 March."} for number in range(size)]
    await _post(http, "messages", space | {"messages": messages})
    await _flush(http, space)


async def _floats(http, space, size):
    """{:,} bytes of numbers in one message's metadata"""
    body = json.dumps(space | {"messages": [{"content": "hi", "metadata": {"numbers": [0]}}]})
    response = await http.post("/v1/messages", content=body.replace("[0]", f"[{'0.1,' * (size // 4)}0]"))
    assert response.status_code in (200, 413)


async def _spread_floats(http, space, size):
    """{:,} bytes of numbers in a batch's metadata"""
    message = f'{{"content": "ok", "metadata": {{"numbers": [{"0.1," * 10_000}0]}}}}'
    body = json.dumps(space | {"messages": [0]}).replace(
        "[0]", f"[{','.join([message] * (size // 40_100 or 1))}]"
    )
    (await http.post("/v1/messages", content=body)).raise_for_status()
    await _flush(http, space)


async def _query(http, space, size):
    """a query of {:,} characters of dates"""
    await _post(http, "messages", space | {"messages": [{"content": "I flew to Rome on 3 March."}]})
    dates = "".join(f"{1 + day % 28} May {1900 + day // 28}, " for day in range(size // 11))
    await _post(http, "context", space | {"query": dates[:size]})


async def _prompt(http, space, size):
    """`prompt` on ten replies of {:,} characters"""
    reply = {"role": "assistant", "content": text_of(_LOG, size)}
    await _post(http, "messages", space | {"messages": [reply | {"id": number} for number in range(10)]})
    await _post(http, "prompt", space | {"query": "And then?", "context_window": 8_000})
    await _flush(http, space)


async def _proposal(http, space, size):
    """the view of a proposal of {:,} characters"""
    text = text_of(_DIGITS, size)
    token = (await _post(http, "tokens", space | {"role": "agent", "agent_id": "pip"}))["token"]
    change = {"text": text.replace("0,0", "0,1"), "reason": "Every other one."}
    as_agent = {"Authorization": f"Bearer {token}"}
    memory = (await http.post("/v1/memories", json={"text": text}, headers=as_agent)).json()
    (await http.patch(f"/v1/memories/{memory['id']}", json=change, headers=as_agent)).raise_for_status()
    assert 'class="diff' in (await http.get("/approvals", params=space)).text


async def _notes(http, space, size):
    """the check of a zipped MEMORY.md of {:,} bullets"""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("MEMORY.md", _BULLETS[1] * size)
    page = (await http.get("/settings", params=space)).text
    form = {"csrf": re.search(r'name="csrf" value="([^"]+)"', page)[1], "dry_run": "1"}
    response = await http.post(
        "/import", params=space, data=form, files={"file": ("a.zip", packed.getvalue())}
    )
    assert response.status_code == 200


_CASES = {
    _message: limits.MAX_MESSAGE_CHARS,
    _batch: limits.MAX_BATCH,
    _floats: MAX_BATCH_BYTES - 1_000,
    _spread_floats: MAX_BATCH_BYTES - 1_000,
    _query: limits.MAX_QUERY_CHARS,
    _prompt: 400_000,
    _proposal: limits.MAX_MEMORY_CHARS,
    _notes: 250_000,
}
