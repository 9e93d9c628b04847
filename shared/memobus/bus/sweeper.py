"""Announces what has come due or was lost, so that all that was committed completes."""

from contextlib import suppress
from datetime import timedelta

from nats.js.errors import NotFoundError

from memobus import metrics
from memobus.bus import streams
from memobus.bus.connection import translate_nats_errors
from memobus.bus.runtime import Runtime
from memobus.bus.stuck_messages import redeliver_stuck
from memobus.clock import system_clock
from memobus.contracts.subjects import SYSTEM
from memobus.logs import log
from memobus.store import jobs
from memobus.store.backlog import read_backlog

# The time from marking a job as announced to its arrival in the stream, and the servers' clock skew.
_IN_TRANSIT = timedelta(seconds=3)


async def sweep(runtime: Runtime, stage: str) -> None:
    for bulk in (False, True):
        lane = streams.work_lane(stage, bulk)
        with translate_nats_errors():
            try:
                first = await streams.oldest(runtime.bus.jetstream, lane.stream, lane.subject)
            except NotFoundError:
                await _provision_again(runtime)
                first = None
        # A job announced before the oldest message that the lane still holds is not in the lane.
        horizon = (first.published_at if first else system_clock()) - _IN_TRANSIT
        async with runtime.db.tenant(SYSTEM) as connection:
            due = await jobs.sweep(connection, stage, bulk, runtime.clock(), horizon)
        await runtime.bus.announce(due)


async def measure(runtime: Runtime, stage: str) -> None:
    """Sets the stage's gauges, and brings back a consumer that has been deleted."""
    async with runtime.db.tenant(SYSTEM) as connection:
        backlog = (await read_backlog(connection))[stage]
    metrics.BACKLOG.labels(stage).set(backlog.pending)
    metrics.WAITING.labels(stage).set(backlog.waiting)
    metrics.FAILURES.labels(stage).set(backlog.failed)
    oldest_seconds = backlog.oldest_seconds
    with translate_nats_errors():
        try:
            for lane in (lane for lane in streams.LANES if lane.stage == stage):
                info = await runtime.bus.jetstream.consumer_info(lane.stream, lane.consumer)
                lag = (info.num_pending or 0) + (info.num_ack_pending or 0)
                metrics.CONSUMER_LAG.labels(stage, lane.name).set(lag)
                if lag and (first := await streams.oldest(runtime.bus.jetstream, lane.stream, lane.subject)):
                    age = system_clock() - first.published_at
                    oldest_seconds = max(oldest_seconds, age.total_seconds())
        except NotFoundError:
            await _provision_again(runtime)
    metrics.OLDEST_WORK_SECONDS.labels(stage).set(oldest_seconds)


async def clear_lanes(runtime: Runtime, stage: str) -> None:
    # A missing consumer is for `measure` to bring back.
    with translate_nats_errors(), suppress(NotFoundError):
        for lane in (lane for lane in streams.LANES if lane.stage == stage):
            await redeliver_stuck(runtime.bus.jetstream, runtime.settings, lane)


async def _provision_again(runtime: Runtime) -> None:
    log.warning("a stream or consumer is missing; creating it again")
    await streams.provision(runtime.bus.jetstream, runtime.settings)
