"""Clears messages that a work queue still holds although its consumer counts them as acknowledged.

A crash of NATS can leave them. They would never be delivered and never removed, so their text would stay,
and `flush`, `erase` and the sweeper would wait for them for ever. They are not simply deleted, because after
a crash the consumer can also be wrong about what has been read. A new consumer delivers all that the stream
holds, and every handler is safe to repeat.
"""

import asyncio
from contextlib import suppress

from nats.js import JetStreamContext
from nats.js.errors import NotFoundError

from memobus.bus import streams
from memobus.logs import log
from memobus.settings import Settings

# In a cluster, a message is removed a moment after its acknowledgement.
_REMOVAL_SECONDS = 1


async def redeliver_stuck(jetstream: JetStreamContext, settings: Settings, lane: streams.Lane) -> None:
    if (sequence := await _first_below_ack_floor(jetstream, lane)) is None:
        return
    await asyncio.sleep(_REMOVAL_SECONDS)
    if await _first_below_ack_floor(jetstream, lane) == sequence:
        log.warning("NATS kept acknowledged messages; delivering them again", consumer=lane.consumer)
        # Another replica may be doing the same.
        with suppress(NotFoundError):
            await jetstream.delete_consumer(lane.stream, lane.consumer)
        await streams.provision(jetstream, settings)


async def _first_below_ack_floor(jetstream: JetStreamContext, lane: streams.Lane) -> int | None:
    floor = (await jetstream.consumer_info(lane.stream, lane.consumer)).ack_floor
    first = await streams.oldest(jetstream, lane.stream, lane.subject)
    return first.sequence if first and floor and first.sequence <= floor.stream_seq else None
