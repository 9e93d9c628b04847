"""Schemathesis on the OpenAPI document. `FUZZ_EXAMPLES=200 pytest` on this file searches further."""

import asyncio
import os

import pytest
import requests
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

from memobus.contracts.base import ObjectRequest, SpaceRequest
from memobus.contracts.operations import OPERATIONS

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 6))
CHECKS = [not_a_server_error, content_type_conformance, response_schema_conformance]


@pytest.fixture(scope="module")
async def schema(installation):
    return await asyncio.to_thread(
        schemathesis.openapi.from_url, f"{installation.stack.http_url}/openapi.json"
    )


def aim(case, row, known):
    """Random ids name nothing that exists, and would never get past the first check."""
    fields = case.body if row.has_body else case.query
    if issubclass(row.request, SpaceRequest) and isinstance(fields, dict):
        fields.pop("group_id", None)
        fields.pop("agent_id", None)
        fields["user_id"] = "ines"
    if issubclass(row.request, ObjectRequest):
        case.path_parameters["id"] = known[row.name.partition(".")[0]]


async def something_of_everything(tenant):
    await tenant.say("I live in Tartu.")
    agent = await tenant.with_token("agent")
    rule = await agent.call("memories.add", text="Answer briefly.", kind="rule")
    proposed = await agent.call("memories.update", id=rule["id"], text="Answer in full.")
    [brother] = (await agent.call("memories.add", text="My brother Dan rows."))["entity_ids"]
    return {"memories": rule["id"], "proposals": proposed["proposal"]["id"], "entities": brother}


@pytest.fixture(scope="module")
async def for_reading(installation):
    """One tenant and its ids for all the GET operations, which change nothing in it."""
    tenant = await installation.new_tenant()
    return tenant, await something_of_everything(tenant)


@pytest.mark.parametrize("row", OPERATIONS.values(), ids=OPERATIONS)
async def test_no_request_gets_a_server_error_or_an_undocumented_reply(
    schema, installation, tenant, for_reading, row
):
    if row.method == "GET":
        tenant, known = for_reading
    else:
        known = await something_of_everything(tenant) if issubclass(row.request, SpaceRequest) else {}
    headers = {"Authorization": f"Bearer {(tenant if 'service' in row.roles else installation.admin).key}"}
    operation = schema[row.path][row.method]
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    @settings(max_examples=EXAMPLES, database=None, phases=[Phase.generate])
    @given(case=cases, aimed=st.sampled_from([True, True, False]))
    def fuzz(session, case, aimed):
        if aimed:
            aim(case, row, known)
        case.call_and_validate(session=session, headers=headers, checks=CHECKS, timeout=120)

    with requests.Session() as session:
        await asyncio.to_thread(fuzz, session)
