import json

import httpx
import pytest

from memobus.bus.connection import open_bus
from memobus.bus.internal import IDENTIFY
from memobus.contracts import subjects
from memobus.gateway.app import serving
from memobus.settings import Settings
from tests.support.servers import private_nats


async def answer_once(bus, subject, reply):
    async def answer(message):
        await bus.client.publish(message.reply, json.dumps(reply).encode())

    await bus.client.subscribe(subject, cb=answer, max_msgs=1)


@pytest.mark.servers
async def test_an_export_whose_service_goes_away_ends_in_an_error_and_a_broken_connection():
    lines = []
    with private_nats() as nats_url:
        settings = Settings(nats_url=nats_url, port=0, request_timeout_seconds=2)
        async with (
            open_bus(settings) as bus,
            serving(settings, bus) as url,
            httpx.AsyncClient(timeout=60) as http,
        ):
            await answer_once(bus, IDENTIFY, {"role": "service", "tenant": "t"})
            await answer_once(
                bus, subjects.api("t", "export"), {"items": [{"type": "export"}], "next_cursor": "2"}
            )

            with pytest.raises(httpx.RemoteProtocolError):
                async with http.stream(
                    "GET", f"{url}/v1/export", headers={"Authorization": "Bearer k"}
                ) as file:
                    async for line in file.aiter_lines():
                        lines.append(json.loads(line))

    assert lines[0] == {"type": "export"}
    assert [line["error"]["code"] for line in lines[1:]] == ["unavailable"]
