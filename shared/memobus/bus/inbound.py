"""How far ingest has come with a tenant's events. `flush` and `erase` wait on this."""

from dataclasses import dataclass

from memobus.bus import streams
from memobus.bus.connection import Bus, translate_nats_errors
from memobus.contracts import subjects


@dataclass(frozen=True)
class InboundMark:
    """A position in the stream of events. It has been passed once ingest has taken the tenant's before it."""

    bus: Bus
    tenant: str
    sequence: int

    async def passed(self) -> bool:
        with translate_nats_errors():
            first = await streams.oldest(self.bus.jetstream, streams.EVENTS_STREAM, _events_of(self.tenant))
        return first is None or first.sequence > self.sequence


async def mark_inbound(bus: Bus, tenant: str) -> InboundMark:
    with translate_nats_errors():
        info = await bus.jetstream.stream_info(streams.EVENTS_STREAM)
    return InboundMark(bus, tenant, info.state.last_seq)


async def count_unread(bus: Bus, tenant: str) -> int:
    """The tenant's events that ingest has yet to take. For the operator, those of every tenant."""
    subject = None if tenant == subjects.SYSTEM else _events_of(tenant)
    with translate_nats_errors():
        return await streams.count(bus.jetstream, streams.EVENTS_STREAM, subject)


def _events_of(tenant: str) -> str:
    return subjects.event(tenant, "*")
