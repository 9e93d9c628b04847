"""`memobus serve`."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

import uvloop

from memobus.launcher.running.probes import serving_probes
from memobus.launcher.running.signals import stop_on_signal
from memobus.launcher.stack import run_services
from memobus.logs import configure_logs, log
from memobus.settings import Settings, load_settings


def run_serve(name: str) -> None:
    settings = load_settings()
    configure_logs(settings)
    uvloop.run(_serve(settings, name))


async def _serve(settings: Settings, name: str) -> None:
    stop = stop_on_signal()
    async with probed_services(settings, [name]) as probes_url:
        log.info("ready", service=name, probes=probes_url)
        await stop.wait()
        log.info("finishing the work in hand", service=name)
    log.info("stopped", service=name)


@asynccontextmanager
async def probed_services(settings: Settings, names: Collection[str]) -> AsyncIterator[str]:
    """Run the services in this process, and yield the URL of their probes and metrics."""
    with serving_probes(settings, names) as probes:
        async with run_services(settings, names) as stack:
            with probes.ready_by(stack.problems):
                yield probes.url
