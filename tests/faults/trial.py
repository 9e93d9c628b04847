"""Sends the same chats twice, once in peace and once through every fault, and compares what is stored."""

import asyncio
import random
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from memobus.client import operations
from memobus.launcher.running.split import ServiceProcess
from memobus.launcher.stack import SERVICES
from tests.faults.faults import WIPE, all_faults, bundled_faults
from tests.faults.forked import ForkedServiceProcess, start_fork_server
from tests.faults.sender import connected_sender
from tests.faults.workload import knowing_homes, workload
from tests.support.deployment import deployed
from tests.support.scripted_model import ScriptedModel
from tests.support.stacks import eventually

_SENDERS = 8
_SETTLE_SECONDS = 600
# The defaults would only make each recovery take longer.
_IMPATIENT = {
    "lease_seconds": 4,
    "database_lock_seconds": 2,
    "database_idle_seconds": 5,
    "retry_seconds": 0.25,
    "extract_idle_seconds": 0.5,
    "request_timeout_seconds": 5,
    "llm_timeout_seconds": 2,
    "embedding_timeout_seconds": 2,
}

_MESSAGES = """
SELECT m.external_id FROM messages m JOIN spaces ON spaces.id = m.space_id
WHERE starts_with(spaces.external_id, $1)
"""
_MEMORIES = """
SELECT substr(spaces.external_id, length($1) + 1), memories.text, memories.status, array_to_string(ARRAY(
    SELECT m.external_id FROM memory_sources s
    JOIN messages m ON (m.space_id, m.id) = (s.space_id, s.message_id)
    WHERE (s.space_id, s.memory_id) = (memories.space_id, memories.id) ORDER BY 1), ' ')
FROM memories JOIN spaces ON spaces.id = memories.space_id WHERE starts_with(spaces.external_id, $1)
"""
_UNFINISHED = """
SELECT 'job ' || kind || coalesce(': ' || cause, '') FROM jobs
UNION ALL SELECT 'failure of ' || kind || ': ' || cause FROM failures
UNION ALL SELECT 'message not extracted' FROM messages WHERE extraction <> 'done'
UNION ALL SELECT 'candidate ' || state FROM candidates WHERE state NOT IN ('settled', 'retired')
UNION ALL SELECT 'passage not embedded' FROM passage_vectors WHERE model IS NULL
"""


@dataclass
class Outcome:
    messages: int = 0
    memories: Counter = field(default_factory=Counter)
    """By status."""
    retries: int = 0
    lost_in_the_wipe: int = 0
    problems: list[str] = field(default_factory=list)

    def note(self, what, found):
        if found:
            self.problems.append(f"{len(found)} {what}, such as {sorted(found)[:5]}")


async def run_trial(folder, *, messages, seed, replicas, nats_count, fault_seconds, fault_count=None):
    """Without a `fault_count`, it is the short trial."""
    if not fault_count:
        start_fork_server()
    batches, outcome = workload(messages, seed), Outcome()
    with ScriptedModel(script=knowing_homes) as model:
        settings = _IMPATIENT | _settings_for(model)
        shape = {
            "nats_count": nats_count,
            "process_type": ServiceProcess if fault_count else ForkedServiceProcess,
        }
        async with deployed(folder, SERVICES * replicas, **shape, **settings) as deployment:
            async with connected_sender(deployment, "calm-") as sender:
                started = time.monotonic()
                await _send(sender, batches)
                await _settle(sender)
                print(f"{time.monotonic() - started:6.1f} s  undisturbed", flush=True)
            kinds = all_faults(deployment, model) if fault_count else bundled_faults(deployment, model)
            faults = _drawn(list(kinds.items()), fault_count or len(kinds), random.Random(seed))
            async with connected_sender(deployment, "rough-") as sender:
                for number, (name, fault) in enumerate(faults):
                    share = batches[number :: len(faults)]
                    await _send_through(deployment, sender, share, name, fault(), fault_seconds)
                    if name == WIPE:
                        outcome.lost_in_the_wipe += await _resend_wiped_events(deployment, sender, share)
                await _settle(sender)
                outcome.retries = sender.retries
                await _check_nothing_lingers(sender, outcome)
            await _compare(deployment, batches, outcome)
    return outcome


def _drawn(kinds, count, rng):
    """Each kind once, as far as the count allows, and the rest by chance."""
    faults = rng.sample(kinds, min(count, len(kinds))) + rng.choices(kinds, k=max(0, count - len(kinds)))
    rng.shuffle(faults)
    return faults


def _settings_for(model):
    both = {"model": "openai/scripted", "api_base": model.url, "api_key": "unused"}
    return {f"{use}_{name}": value for use in ("llm", "embedding") for name, value in both.items()}


async def _send(sender, batches):
    waiting = iter(batches)

    async def keep_sending():
        for batch in waiting:
            await sender.send(batch)

    await asyncio.gather(*(keep_sending() for _ in range(_SENDERS)))


async def _send_through(deployment, sender, batches, name, fault, seconds):
    """The fault strikes while the first half is being worked on, and the second half runs into it."""
    started, half = time.monotonic(), len(batches) // 2
    if name == WIPE:
        await _settle(sender)  # so that only this share's events can be excused
    await _send(sender, batches[:half])
    async with asyncio.TaskGroup() as sending, fault:
        sending.create_task(_send(sender, batches[half:]))
        await asyncio.sleep(seconds)
    await deployment.until_ready()
    print(f"{time.monotonic() - started:6.1f} s  {name}", flush=True)


async def _resend_wiped_events(deployment, sender, batches):
    """An event that only NATS held is the one thing that may be lost. Returns their number."""
    await _settle(sender)
    stored = set(await _message_ids(deployment, sender.prefix))
    wiped = [batch for batch in batches if batch.as_event and not batch.kept_ids & stored]
    await _send(sender, wiped)
    return len(wiped)


async def _settle(sender):
    """Only watches: `flush` would push along work that ought to finish by itself."""

    async def is_idle():
        await asyncio.sleep(0.25)
        return not (await sender.call(operations.STATUS)).pending

    with suppress(TimeoutError):  # what is stuck is reported at the end
        await eventually(is_idle, _SETTLE_SECONDS)


async def _check_nothing_lingers(sender, outcome):
    """`flush` and `erase` both wait until the stream holds no earlier event."""
    if unread := (await sender.call(operations.FLUSH, user_id="nobody", timeout=0)).pending:
        outcome.problems.append(f"{unread} events linger in the stream")
    else:
        await sender.call(operations.ERASE, user_id="nobody")


async def _message_ids(deployment, prefix):
    return [row[0] for row in await deployment.sql(_MESSAGES, prefix)]


async def _compare(deployment, batches, outcome):
    expected = Counter(kept for batch in batches for kept in batch.kept_ids)
    stored = Counter(await _message_ids(deployment, "rough-"))
    calm, rough = [Counter(map(tuple, await deployment.sql(_MEMORIES, run))) for run in ("calm-", "rough-")]
    outcome.messages = stored.total()
    outcome.memories.update(status for _, _, status, _ in rough.elements())
    outcome.note("acknowledged messages are missing", expected - stored)
    outcome.note("messages are doubled or were deleted", stored - expected)
    outcome.note("memories of the undisturbed run are missing", calm - rough)
    outcome.note("memories are not in the undisturbed run", rough - calm)
    outcome.note("pieces of work are stuck", [row[0] for row in await deployment.sql(_UNFINISHED)])
