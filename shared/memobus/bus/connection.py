"""A process's one connection to NATS."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import asdict

import nats.errors
from faststream.nats import NatsBroker
from nats.aio.client import Client

from memobus.bus.streams import work_lane
from memobus.contracts import sending, subjects, wire
from memobus.contracts.errors import Unavailable
from memobus.contracts.events import Change
from memobus.contracts.operation import Operation, ReplyT, RequestT
from memobus.logs import log
from memobus.settings import Settings, SetupError
from memobus.store.jobs import Announcement

_CONNECT_SECONDS = 10
_CLOSE_SECONDS = 2


class BusUnavailable(Unavailable):
    pass


@contextmanager
def translate_nats_errors() -> Iterator[None]:
    try:
        yield
    except (nats.errors.Error, TimeoutError) as error:
        raise BusUnavailable("NATS is not available; try again shortly") from error


class Bus:
    def __init__(self, broker: NatsBroker, client: Client, settings: Settings) -> None:
        self.broker = broker
        self.client = client
        self.jetstream = client.jetstream()
        self._request_seconds = settings.request_timeout_seconds

    async def request(
        self, subject: str, body: bytes, *, token: str | None = None, timeout: float | None = None
    ) -> bytes:
        """Return the reply's bytes. An error in the reply, or no reply, is raised as the contract's error."""
        what = subject.split(".", 2)[2].removeprefix("api.")
        seconds = timeout or self._request_seconds
        headers = sending.headers_for(token, seconds)
        with translate_nats_errors():
            try:
                reply = await self.client.request(subject, wire.check_size(body), seconds, headers=headers)
            except nats.errors.NoRespondersError as error:
                raise Unavailable(f"no service that answers {what} is running") from error
            except TimeoutError as error:
                raise Unavailable(f"{what} got no answer within {seconds:g} s") from error
        return wire.raise_if_error(reply.data)

    async def call(
        self,
        operation: Operation[RequestT, ReplyT],
        tenant: str,
        request: RequestT,
        *,
        token: str | None = None,
        timeout: float | None = None,
    ) -> ReplyT:
        subject = subjects.api(tenant, operation.name)
        reply = await self.request(subject, wire.encode_request(request), token=token, timeout=timeout)
        return operation.reply.model_validate_json(reply)

    async def publish(self, subject: str, body: bytes) -> None:
        """Sends at most once, so use it only for a hint, or for what the sweeper would send again."""
        try:
            await self.client.publish(subject, body)
        except nats.errors.ConnectionClosedError:
            log.debug("not published, as the process is stopping")
        except nats.errors.Error as error:
            log.warning("not published", error=type(error).__name__)

    async def announce(self, announcements: Sequence[Announcement]) -> None:
        # No need to await the stream's ack: the job is in Postgres, and the sweeper finds a lost one.
        for job in announcements:
            lane = work_lane(job.kind.partition(".")[0], job.bulk)
            await self.publish(lane.subject, json.dumps(asdict(job)).encode())

    async def notify(self, tenant: str, topic: subjects.ChangeTopic, change: Change) -> None:
        await self.publish(
            subjects.changes(tenant, topic), change.model_dump_json(exclude_none=True).encode()
        )


@asynccontextmanager
async def open_bus(settings: Settings) -> AsyncIterator[Bus]:
    if not settings.nats_url:
        raise SetupError("MEMOBUS_NATS_URL is not set; set it, or let `memobus up` run its own servers")
    problems: list[str] = []
    closing = False

    async def on_error(error: Exception) -> None:
        problems[:] = [str(error) or type(error).__name__]
        log.debug("NATS error", error=type(error).__name__)

    async def on_disconnect() -> None:
        if not closing:
            log.warning("lost NATS; reconnecting")

    async def on_close() -> None:
        # FastStream's pull loop would spin for ever on a closed connection, and freeze the process.
        if not closing:
            log.error("NATS closed the connection for good")
            raise SystemExit(1)

    broker = NatsBroker(
        [url.strip() for url in settings.nats_url.split(",")],
        name="memobus",
        max_reconnect_attempts=-1,
        reconnect_time_wait=1,
        ping_interval=10,
        error_cb=on_error,
        disconnected_cb=on_disconnect,
        closed_cb=on_close,
        graceful_timeout=settings.shutdown_seconds,
        logger=None,
        apply_types=False,
    )
    try:
        client = await asyncio.wait_for(broker.connect(), _CONNECT_SECONDS)
    except (TimeoutError, nats.errors.Error) as error:
        closing = True
        cause = problems[0] if problems else str(error) or "no answer"
        raise SetupError(f"cannot connect to NATS ({cause}); check MEMOBUS_NATS_URL") from error
    try:
        yield Bus(broker, client, settings)
    finally:
        closing = True
        await _close(client)


async def _close(client: Client) -> None:
    try:
        if client.is_connected:
            await client.flush(_CLOSE_SECONDS)
        await client.close()
    except (nats.errors.Error, OSError, RuntimeError):
        log.warning("NATS was away at shutdown; unacknowledged work will be delivered again")
