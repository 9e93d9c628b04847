"""One installation with a scripted LLM, for all of this folder's tests that need one."""

import pytest

from tests.support.scripted_model import ScriptedModel
from tests.support.stacks import prepared, started


@pytest.fixture(scope="session")
def llm_server():
    with ScriptedModel() as server:
        yield server


@pytest.fixture(scope="session")
async def llm_installation(servers, llm_server):
    models = {"llm_model": "openai/scripted", "llm_api_base": llm_server.url, "vision_model": "openai/eyes"}
    async with prepared(servers.postgres_url, **models) as settings, started(settings) as running:
        yield running


@pytest.fixture
def model(llm_server):
    yield llm_server
    llm_server.reset()


@pytest.fixture
async def llm_tenant(llm_installation, model):
    return await llm_installation.new_tenant()
