"""What the program that wrote the fixtures and the tests that open them have in common."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from memobus.clock import system_clock
from memobus.launcher.stack import SERVICES, run_services
from tests.support.stacks import Installation, MovableClock, Tenant

FIXTURES = Path(__file__).parent / "4b6860d"
WRITTEN_AT = datetime(2026, 1, 5, 12, tzinfo=UTC)
# Postgres's own clock, which no test can move, decides when housekeeping is due.
NO_SCHEDULED_HOUSEKEEPING = {"housekeeping_hours": timedelta(days=365_000) / timedelta(hours=1)}

CHOIR, INES, BO, CY = {"group_id": "choir"}, {"user_id": "ines"}, {"user_id": "bo"}, {"user_id": "cy"}
# The group stands first, since Ines's export also holds what she said in it.
SPACES = {"choir": CHOIR, "ines": INES, "bo": BO, "cy": CY}
# All unfinished work is in a space of its own, so that the others' replies have no reason to change.
NOOR = {"user_id": "noor"}


def clock_at(moment):
    clock = MovableClock()
    clock.offset = moment - system_clock()
    return clock


@asynccontextmanager
async def serving(settings, clock, services=SERVICES):
    """The default tenant, on services whose clock is set before they take their first job."""
    async with run_services(settings, services, clock) as stack:
        yield Tenant(Installation(settings, stack, clock), "default", key="")


async def listed(tenant, operation, **body):
    page = await tenant.call(operation, **body)
    items = page["items"]
    while page["next_cursor"]:
        page = await tenant.call(operation, cursor=page["next_cursor"], **body)
        items += page["items"]
    return items


async def memories_of(tenant, space):
    return {each["id"]: each for each in await listed(tenant, "memories.list", status="all", **space)}


async def replies_about(tenant, space):
    """What can be read of a space without changing it. A search would count as a use."""
    memories = await memories_of(tenant, space)
    threads = [thread["id"] for thread in await listed(tenant, "threads.list", **space)]
    return {
        "memory_ids": sorted(memories),
        "memories": memories,
        "history": {id: await listed(tenant, "memories.history", id=id, **space) for id in memories},
        "proposals": await listed(tenant, "proposals.list", **space),
        "thread_ids": sorted(threads),
        "threads": {id: await tenant.call("threads.get", thread_id=id, **space) for id in threads},
        "messages": {id: await listed(tenant, "messages.list", thread_id=id, **space) for id in threads},
        "persona": await tenant.call("personas.get", agent_id="pip", **space),
    }
