import asyncio

from memobus.bus.router import Router
from memobus.bus.service import Service
from memobus.contracts.operations import OPERATIONS


async def test_every_operation_of_the_table_is_answered_by_exactly_one_service(installation):
    answered = [name for service in installation.stack.services for name in service.operations]
    assert sorted(answered) == sorted(OPERATIONS)


async def test_a_service_stops_even_if_a_timer_hides_its_cancellation(installation):
    router, ticking = Router(), asyncio.Event()

    @router.timer(lambda settings: 3600)
    async def stubborn(_deps):
        ticking.set()
        try:
            await asyncio.Event().wait()
        except asyncio.CancelledError:
            raise OSError from None

    service = Service("stubborn", installation.runtime)
    service.include(None, [router])
    async with asyncio.timeout(60) as deadline, service.running():
        await ticking.wait()
    assert not deadline.expired()
