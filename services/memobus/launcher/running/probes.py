"""Liveness, readiness and metrics over HTTP.

They are served from a thread, so that they still answer, with a failure, when the event loop is stuck.
"""

import asyncio
import threading
from collections.abc import Callable, Collection, Coroutine, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import ThreadingHTTPServer
from typing import Any

from prometheus_client import Gauge, MetricsHandler

from memobus.launcher.errors import CommandError
from memobus.settings import Settings

Check = Callable[[], Coroutine[Any, Any, list[str]]]

_CHECK_SECONDS = 4
_READY = Gauge("memobus_ready", "1 while this replica passes its readiness check.", ["service"])


class Probes(ThreadingHTTPServer):
    def __init__(self, host: str, port: int, services: Collection[str]) -> None:
        super().__init__((host, port), _Handler)
        self.url = f"http://{host}:{self.server_port}"
        self._services = services
        self._loop = asyncio.get_running_loop()
        self._check: Check | None = None

    @contextmanager
    def ready_by(self, check: Check) -> Iterator[None]:
        self._check = check
        try:
            yield
        finally:
            self._check = None

    def measure_readiness(self) -> None:
        is_ready = not self.readiness_problems()
        for service in self._services:
            _READY.labels(service).set(is_ready)

    def liveness_problems(self) -> list[str]:
        turned = threading.Event()
        self._loop.call_soon_threadsafe(turned.set)
        return [] if turned.wait(_CHECK_SECONDS) else ["the event loop is stuck"]

    def readiness_problems(self) -> list[str]:
        if (check := self._check) is None:
            return ["the service is starting or stopping"]
        checking = asyncio.run_coroutine_threadsafe(check(), self._loop)
        try:
            return checking.result(_CHECK_SECONDS)
        except TimeoutError:
            checking.cancel()
            return [f"Postgres or NATS did not answer within {_CHECK_SECONDS} s"]


class _Handler(MetricsHandler):
    server: Probes
    timeout = 30

    def do_GET(self) -> None:  # noqa: N802
        with suppress(ConnectionError):  # the prober gave up first
            match self.path.partition("?")[0]:
                case "/metrics":
                    self.server.measure_readiness()
                    super().do_GET()
                case "/healthz":
                    self._report(self.server.liveness_problems())
                case "/readyz":
                    self._report(self.server.readiness_problems())
                case _:
                    self._send(HTTPStatus.NOT_FOUND, "try /healthz, /readyz or /metrics")

    def _report(self, problems: list[str]) -> None:
        self._send(HTTPStatus.SERVICE_UNAVAILABLE if problems else HTTPStatus.OK, "\n".join(problems) or "ok")

    def _send(self, status: HTTPStatus, text: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "text/plain; charset=utf-8")
        self.end_headers()
        self.wfile.write(f"{text}\n".encode())


@contextmanager
def serving_probes(settings: Settings, services: Collection[str]) -> Iterator[Probes]:
    with _listen(settings, services) as probes:
        threading.Thread(target=probes.serve_forever, args=(0.2,), daemon=True).start()
        try:
            yield probes
        finally:
            probes.shutdown()


def _listen(settings: Settings, services: Collection[str]) -> Probes:
    """Fall back to any free port, unless one was set: services on one machine cannot share the default."""
    choices = (
        [settings.health_port] if "health_port" in settings.model_fields_set else [settings.health_port, 0]
    )
    for port in choices:
        try:
            return Probes(settings.host, port, services)
        except OSError as error:
            cause = error.strerror
    raise CommandError(
        f"Cannot listen on {settings.host}:{settings.health_port}: {cause}. "
        "Change MEMOBUS_HOST or MEMOBUS_HEALTH_PORT."
    )
