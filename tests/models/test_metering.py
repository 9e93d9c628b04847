from functools import partial

import pytest

from memobus.launcher.stack import SERVICES
from tests.support.scripted_model import ScriptedModel
from tests.support.stacks import eventually


@pytest.fixture
def model():
    with ScriptedModel() as server:
        yield server


@pytest.fixture
def install_with_llm(install, model):
    services = set(SERVICES) - {"gateway"}
    return partial(
        install, services, llm_model="gpt-4o-mini", llm_api_base=model.url, extract_after_messages=1
    )


async def why_extraction_waits(tenant):
    stages = (await tenant.call("status"))["stages"]
    return next(stage["causes"] for stage in stages if stage["stage"] == "extraction")


async def memory_count(tenant, user):
    return (await tenant.call("memories.list", user_id=user))["total"]


@pytest.mark.parametrize(
    ("limit", "setting", "pause"),
    [
        ({"daily_token_budget": 10}, "DAILY_TOKEN_BUDGET", {"days": 1}),
        ({"daily_cost_budget_usd": 1e-9}, "DAILY_COST_BUDGET_USD", {"days": 1}),
        ({"llm_requests_per_minute": 1}, "LLM_REQUESTS_PER_MINUTE", {"minutes": 1}),
    ],
)
async def test_a_limit_makes_one_tenants_work_wait_visibly_and_loses_none(
    install_with_llm, model, limit, setting, pause
):
    installation = await install_with_llm(**limit)
    tenant, other = await installation.new_tenant(), await installation.new_tenant()
    await tenant.say("I keep bees.")
    await tenant.flush()
    await tenant.say("I have a cat.", user_id="tomas")

    [cause] = await eventually(partial(why_extraction_waits, tenant))
    assert setting in cause
    assert len(model.asked("extraction")) == 1
    await other.say("I row.")
    await other.flush()

    installation.clock.advance(**pause)
    await tenant.flush(user_id="tomas")
    assert await memory_count(tenant, "tomas") == 1


async def test_tokens_and_cost_are_counted_for_each_tenant_embeddings_included(install_with_llm, model):
    installation = await install_with_llm(
        embedding_model="text-embedding-3-small", embedding_api_base=model.url, embedding_api_key="unused"
    )
    tenant, idle = await installation.new_tenant(), await installation.new_tenant()
    await tenant.say("I keep bees.")
    await tenant.flush()

    async def used():
        by_purpose = {each["purpose"]: each for each in (await tenant.call("usage"))["models"]}
        return by_purpose if by_purpose.keys() >= {"extraction", "embedding"} else None

    extraction, embedding = map((await eventually(used)).get, ("extraction", "embedding"))
    assert (extraction["model"], extraction["calls"]) == ("gpt-4o-mini", 1)
    assert min(extraction["input_tokens"], extraction["output_tokens"], extraction["cost_usd"]) > 0
    assert min(embedding["input_tokens"], embedding["cost_usd"]) > 0
    assert (await idle.call("usage"))["models"] == []
