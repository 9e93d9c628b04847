"""`memobus up`."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import uvloop

from memobus.launcher import endpoints
from memobus.launcher.errors import CommandError
from memobus.launcher.ports import LOOPBACK, free_port, is_free
from memobus.launcher.processes import STOP_SECONDS, wait_until
from memobus.launcher.running.local import LocalInstallation, local_installation, print_step
from memobus.launcher.running.serve import probed_services
from memobus.launcher.running.signals import interrupt_on_sigterm, stop_on_signal
from memobus.launcher.running.split import ServiceProcess, service_processes
from memobus.launcher.running.welcome import welcome
from memobus.launcher.servers import EmbeddedServers
from memobus.launcher.stack import SERVICES
from memobus.settings import Settings, load_settings

_WATCH_SECONDS = 1


def run_up(data_dir: Path, *, port: int | None, split: bool) -> None:
    interrupt_on_sigterm()
    own = load_settings() if port is None else load_settings(port=port)
    with local_installation(data_dir) as installation:
        endpoints_file = data_dir / endpoints.FILE_NAME
        was_killed = endpoints_file.exists()
        endpoints_file.unlink(missing_ok=True)
        address = {"host": LOOPBACK, "port": _choose_port(own, was_killed)}
        try:
            uvloop.run(_run(installation, address, data_dir, split))
        finally:
            endpoints_file.unlink(missing_ok=True)


def _choose_port(settings: Settings, was_killed: bool) -> int:
    if "port" not in settings.model_fields_set or settings.port == 0:
        return free_port(settings.port)
    # The gateway of a launcher that was killed may still be finishing its requests.
    if not wait_until(lambda: is_free(settings.port), STOP_SECONDS if was_killed else 0):
        raise CommandError(f"Port {settings.port} is in use or not allowed. Choose another with --port.")
    return settings.port


async def _run(
    installation: LocalInstallation, address: dict[str, object], data_dir: Path, split: bool
) -> None:
    stop = stop_on_signal()
    processes: list[ServiceProcess] = []
    async with AsyncExitStack() as running:
        if split:
            overrides = installation.overrides | address
            processes = await running.enter_async_context(service_processes(SERVICES, overrides))
            probes = {process.name: process.probes_url for process in processes}
        else:
            services = probed_services(installation.settings(**address), SERVICES)
            probes = {"all services": await running.enter_async_context(services)}
        reachable = _endpoints(installation, f"http://{address['host']}:{address['port']}")
        endpoints.write_endpoints(data_dir, reachable)
        print(welcome(reachable, data_dir, probes), flush=True)
        await _keep_running(installation.servers, processes, stop)
        with suppress(OSError):  # the terminal may be gone
            print_step("Finishing the work in hand. Ctrl-C again stops at once, and loses nothing.")


def _endpoints(installation: LocalInstallation, http_url: str) -> endpoints.Endpoints:
    return endpoints.Endpoints(
        http_url=http_url,
        api_key=installation.credentials.api_key,
        admin_key=installation.credentials.admin_key,
        nats_url=installation.servers.nats_url,
        postgres_url=installation.servers.postgres_url,
    )


async def _keep_running(
    servers: EmbeddedServers, processes: Sequence[ServiceProcess], stop: asyncio.Event
) -> None:
    while not stop.is_set():
        for server in (servers.postgres, servers.nats):
            if not server.running:
                print_step(f"{server.name} stopped; starting it again.")
                await asyncio.to_thread(server.start, same_port=True)
        for process in processes:
            if not process.running:
                print_step(f"{process.name} stopped; starting it again.")
                process.start()
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), _WATCH_SECONDS)
