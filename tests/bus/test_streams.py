import asyncio

import nats
import pytest
from nats.js.errors import NotFoundError

from memobus.bus import streams
from memobus.bus.streams import EVENTS_STREAM
from memobus.contracts import subjects
from tests.support.servers import private_nats


@pytest.mark.servers
async def test_asking_about_a_stream_while_it_is_being_created_does_not_crash_nats():
    subject = subjects.event("acme", "*")

    async def keep_asking(jetstream, question):
        while True:
            try:
                return await question(jetstream, EVENTS_STREAM, subject)
            except NotFoundError:
                pass

    with private_nats() as url:
        async with await nats.connect(url) as owner, await nats.connect(url) as asker:
            for _ in range(15):
                asking = [
                    keep_asking(asker.jetstream(), each) for each in [streams.oldest, streams.count] * 50
                ]
                creating = owner.jetstream().add_stream(name=EVENTS_STREAM, subjects=[subject])

                assert (await asyncio.gather(*asking, creating))[:-1] == [None, 0] * 50

                await owner.jetstream().delete_stream(EVENTS_STREAM)
