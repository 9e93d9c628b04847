"""How far ingest has come with a tenant's events. `flush` and `erase` wait on this."""

from dataclasses import dataclass

from memobus.bus import streams
from memobus.bus.connection import Bus, noticing_outages
from memobus.contracts import subjects


@dataclass(frozen=True)
class InboundMark:
    """A tenant's events up to one place in the stream."""

    bus: Bus
    tenant: str
    sequence: int

    async def passed(self) -> bool:
        with noticing_outages():
            first = await streams.oldest(self.bus.jetstream, streams.EVENTS_STREAM, _events_of(self.tenant))
        return first is None or first.sequence > self.sequence


async def mark_inbound(bus: Bus, tenant: str) -> InboundMark:
    with noticing_outages():
        info = await bus.jetstream.stream_info(streams.EVENTS_STREAM)
    return InboundMark(bus, tenant, info.state.last_seq)


async def count_unread(bus: Bus, tenant: str) -> int:
    """For the operator, those of every tenant."""
    subject = None if tenant == subjects.SYSTEM else _events_of(tenant)
    with noticing_outages():
        return await streams.count(bus.jetstream, streams.EVENTS_STREAM, subject)


def _events_of(tenant: str) -> str:
    return subjects.event(tenant, "*")
