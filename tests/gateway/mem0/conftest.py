"""mem0's own Python package, on loopback and with its telemetry off."""

import asyncio
import warnings

import pytest


@pytest.fixture(scope="session")
def quiet_mem0(tmp_path_factory):
    """The npm package sends telemetry unless this is "false" in lower case."""
    return {"MEM0_TELEMETRY": "false", "MEM0_DIR": str(tmp_path_factory.mktemp("mem0"))}


@pytest.fixture(scope="session")
def mem0(quiet_mem0):
    """It reads its settings, and changes the warning filters, as it is imported."""
    with pytest.MonkeyPatch.context() as patch, warnings.catch_warnings():
        for name, value in quiet_mem0.items():
            patch.setenv(name, value)
        import mem0
    assert not mem0.memory.telemetry.MEM0_TELEMETRY
    return mem0


@pytest.fixture
def host(installation):
    return f"{installation.stack.http_url}/mem0"


@pytest.fixture
async def connect(mem0, host):
    clients = []

    async def connect(tenant):
        # Its first call blocks, and the gateway runs on this loop.
        key = tenant.token or tenant.key
        clients.append(await asyncio.to_thread(mem0.AsyncMemoryClient, api_key=key, host=host))
        return clients[-1]

    yield connect
    for client in clients:
        await client.async_client.aclose()


@pytest.fixture
async def client(connect, tenant):
    return await connect(tenant)
