"""The two JetStream streams and their consumers, declared here and nowhere else."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from nats.js import JetStreamContext
from nats.js.api import AckPolicy, ConsumerConfig, RetentionPolicy, StreamConfig
from nats.js.errors import NotFoundError

from memobus.contracts import subjects
from memobus.settings import Settings
from memobus.store.job_kinds import STAGES

EVENTS_STREAM = "MEMOBUS_EVENTS"
WORK_STREAM = "MEMOBUS_WORK"
_SUBJECTS = {EVENTS_STREAM: subjects.event("*", "*"), WORK_STREAM: "memobus._internal.work.*.*"}
_NO_MESSAGE_FOUND = 10037
# Tenants share the stream, so one's Nats-Msg-Id must not suppress another's. Ingest finds duplicates itself.
_MIN_DUPLICATE_WINDOW = 0.1


@dataclass(frozen=True)
class Lane:
    stream: str
    stage: str
    name: str
    subject: str

    @property
    def consumer(self) -> str:
        return f"{self.stage}-{self.name}"


EVENTS_LANE = Lane(EVENTS_STREAM, "ingest", "events", _SUBJECTS[EVENTS_STREAM])


def work_lane(stage: str, bulk: bool) -> Lane:
    name = "bulk" if bulk else "live"
    return Lane(WORK_STREAM, stage, name, f"memobus._internal.work.{stage}.{name}")


LANES = [EVENTS_LANE, *(work_lane(stage, bulk) for stage in STAGES for bulk in (False, True))]


@dataclass(frozen=True)
class Oldest:
    sequence: int
    published_at: datetime


async def provision(jetstream: JetStreamContext, settings: Settings, *, update: bool = False) -> None:
    """Create what is missing. With `update`, also bring what exists into line with the settings."""
    for name, subject in _SUBJECTS.items():
        # A work queue drops a message once it is acknowledged, so no text lingers in NATS.
        stream = StreamConfig(
            name=name,
            subjects=[subject],
            retention=RetentionPolicy.WORK_QUEUE,
            num_replicas=settings.stream_replicas,
            duplicate_window=_MIN_DUPLICATE_WINDOW,
        )
        try:
            await (jetstream.update_stream(stream) if update else jetstream.stream_info(name))
        except NotFoundError:
            await jetstream.add_stream(stream)
    for lane in LANES:
        with suppress(NotFoundError):
            if not update and await jetstream.consumer_info(lane.stream, lane.consumer):
                continue
        await jetstream.add_consumer(lane.stream, _consumer(lane, settings))


async def count(jetstream: JetStreamContext, stream: str, subject: str | None = None) -> int:
    """The messages that have not been acknowledged, on `subject` or in the whole stream.

    NATS 2.9 lists a new stream before it has opened its files, and crashes if it is asked about a subject or
    for a message in between. The stream's totals are safe to ask for, and are zero until then.
    """
    total = (await jetstream.stream_info(stream)).state.messages
    if subject is None or not total:
        return total
    by_subject = (await jetstream.stream_info(stream, subjects_filter=subject)).state.subjects
    return sum((by_subject or {}).values())


async def oldest(jetstream: JetStreamContext, stream: str, subject: str) -> Oldest | None:
    """The first message on `subject` that has not been acknowledged."""
    # Asked first, since it shows that the stream is open; see `count`.
    if not await count(jetstream, stream):
        return None
    try:
        message = await jetstream.get_msg(stream, seq=1, subject=subject, next=True)
    except NotFoundError as error:
        if error.err_code == _NO_MESSAGE_FOUND:
            return None
        raise
    assert message.seq is not None and message.time is not None
    return Oldest(message.seq, message.time)


def _consumer(lane: Lane, settings: Settings) -> ConsumerConfig:
    return ConsumerConfig(
        durable_name=lane.consumer,
        filter_subject=lane.subject,
        ack_policy=AckPolicy.EXPLICIT,
        ack_wait=settings.lease_seconds,
        max_deliver=-1,
        max_ack_pending=10_000,
        max_waiting=10_000,
    )
