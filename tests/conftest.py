"""Real servers for the whole run, one shared installation, and a fresh tenant for each test."""

import gc
import os
from contextlib import AsyncExitStack
from datetime import timedelta

import asyncpg
import pytest
from hypothesis import HealthCheck, settings

from memobus.launcher.servers.server import Server
from memobus.launcher.stack import SERVICES
from memobus.logs import configure_logs
from memobus.settings import Settings
from tests.support.servers import real_servers
from tests.support.stacks import prepared, started

pytest_plugins = ["tests.support.memories", "tests.support.node"]

_THROUGH_THE_DOORS = {"client", "deploy", "docs", "faults", "gateway", "launcher", "redaction", "upgrade"}
_DROP_JOBS = """
DELETE FROM jobs WHERE (space_id, kind, key) IN (
    SELECT space_id, kind, key FROM jobs WHERE space_id IN (SELECT id FROM spaces WHERE tenant = $1)
    FOR UPDATE SKIP LOCKED)
"""

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")

# A developer's own settings must not send the tests to a paid model.
for variable in [name for name in os.environ if name.startswith("MEMOBUS_")]:
    del os.environ[variable]
Settings.model_config["toml_file"] = None
configure_logs(Settings(log_format="text"))


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported here stays for the whole run, and looking through it for garbage costs seconds."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """`make test` runs two halves side by side. They are fixed, so that every run has the same order.

    `make test-quick` leaves out what is marked `servers`.
    """
    for item in items:
        if "servers" in item.fixturenames:
            item.add_marker(pytest.mark.servers)
        folder = item.path.relative_to(config.rootpath).parts[1]
        item.add_marker(pytest.mark.xdist_group("doors" if folder in _THROUGH_THE_DOORS else "services"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Keeps the quick tests quick: one that starts a server without the marker fails, and is told why."""

    def refuse(server, **_):
        pytest.fail(f"This test starts {server.name}; mark it with @pytest.mark.servers.")

    with pytest.MonkeyPatch.context() as patch:
        if not item.get_closest_marker("servers"):
            patch.setattr(Server, "start", refuse)
        return (yield)


@pytest.fixture(scope="session")
def servers():
    with real_servers() as running:
        yield running


@pytest.fixture(scope="session")
async def installation(servers):
    """All six services with the default models. They run throughout, so they sweep at the usual pace."""
    async with prepared(servers.postgres_url, sweep_seconds=1) as ready, started(ready) as running:
        yield running


@pytest.fixture(scope="session")
async def superuser_pool(installation):
    url = installation.settings.migration_database_url
    async with asyncpg.create_pool(url, min_size=0, max_size=1) as pool:
        yield pool


@pytest.fixture
async def tenant(installation, superuser_pool):
    """Its unfinished jobs are dropped afterwards, or the tests that follow would share the CPU with them."""
    new = await installation.new_tenant()
    yield new
    await superuser_pool.execute(_DROP_JOBS, new.name)


@pytest.fixture
def clock(installation):
    """The shared installation's clock. It goes back after the test."""
    yield installation.clock
    installation.clock.offset = timedelta()


@pytest.fixture
async def install(servers):
    """`await install(llm_model=...)` starts another installation, with servers and a clock of its own."""
    async with AsyncExitStack() as resources:

        async def start(services=SERVICES, **overrides):
            own_settings = await resources.enter_async_context(prepared(servers.postgres_url, **overrides))
            return await resources.enter_async_context(started(own_settings, services))

        yield start
