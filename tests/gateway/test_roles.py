"""Each role against each row of the table, through both doors. A new operation is covered by itself."""

from uuid import uuid4

import pytest

from memobus.client import MemobusError
from memobus.contracts.base import SpaceRequest
from memobus.contracts.operations import OPERATIONS
from tests.support.doors import DOORS, client_of

each_door = pytest.mark.parametrize("door", DOORS)
ABOUT_A_SPACE = [row for row in OPERATIONS.values() if issubclass(row.request, SpaceRequest)]
WITH_ALSO = [row for row in ABOUT_A_SPACE if "also" in row.request.model_fields and "agent" in row.roles]
ALLOWED = {"ok", "not_found"}


def least_request(row, **space):
    samples = {
        "id": uuid4(),
        "ids": [uuid4()],
        "name": f"n{uuid4().hex}",
        "messages": [{"content": "hello"}],
        "records": [],
        "action": "archive",
        "feedback": "helpful",
    }
    required = [name for name, field in row.request.model_fields.items() if field.is_required()]
    fields = {name: samples.get(name, "some text") for name in required}
    if row.name == "memories.update":
        fields["text"] = "some text"
    if row.name == "tokens.revoke":
        fields |= space
    if row.name == "flush":
        fields["timeout"] = 0
    if row.name in ("failures.retry", "failures.delete"):
        fields["ids"] = [uuid4()]
    return fields | (space if row in ABOUT_A_SPACE and not row.space_optional else {})


async def outcomes(tenant, door, rows, role, token_space, **named_space):
    found, caller = {}, None
    holder = tenant.installation.admin if role == "admin" else tenant
    async with client_of(holder, door, retries=0) as client:
        for row in rows:
            if role not in ("user", "agent"):
                caller = client
            elif caller is None:
                agent = {"agent_id": "concierge"} if role == "agent" else {}
                caller = client.with_token((await tenant.with_token(role, **token_space, **agent)).token)
            try:
                await caller.call(row, **least_request(row, **named_space))
                found[row.name] = "ok"
            except MemobusError as error:
                found[row.name] = "ok" if error.code in ALLOWED else error.code
            if row.name == "erase":
                caller = None  # It has voided the token.
    return found


@each_door
@pytest.mark.parametrize("role", ["service", "user", "agent", "admin"])
async def test_a_role_may_call_just_what_the_table_says(tenant, door, role):
    rows = OPERATIONS.values()

    found = await outcomes(tenant, door, rows, role, {"user_id": "ines"}, user_id="ines")

    assert found == {row.name: "ok" if role in row.roles else "forbidden" for row in rows}


@each_door
@pytest.mark.parametrize("role", ["user", "agent"])
@pytest.mark.parametrize("other", [{"user_id": "tomas"}, {"group_id": "ines"}], ids=str)
async def test_a_token_reaches_no_other_space(tenant, door, role, other):
    found = await outcomes(tenant, door, ABOUT_A_SPACE, role, {"user_id": "ines"}, **other)

    assert set(found.values()) == {"forbidden"}


@each_door
@pytest.mark.parametrize("role", ["user", "agent"])
async def test_a_token_recalls_only_from_the_groups_that_it_was_given(tenant, door, role):
    allowed = [row for row in WITH_ALSO if role in row.roles]
    given = [{"group_id": "handbook"}, {"group_id": "choir", "speaker_id": "ines"}]
    for also, expected in (
        (given, "ok"),
        ([{"group_id": "handbook", "speaker_id": "tomas"}], "ok"),
        ([{"group_id": "choir"}], "forbidden"),
        ([{"group_id": "choir", "speaker_id": "tomas"}], "forbidden"),
        ([*given, {"group_id": "board"}], "forbidden"),
    ):
        found = await outcomes(tenant, door, allowed, role, {"user_id": "ines", "also": given}, also=also)
        assert set(found.values()) == {expected}, also
    found = await outcomes(tenant, door, WITH_ALSO, role, {"user_id": "ines"}, also=given)
    assert set(found.values()) == {"forbidden"}


@each_door
async def test_a_member_of_a_group_cannot_export_erase_or_configure_it(tenant, door):
    found = await outcomes(tenant, door, ABOUT_A_SPACE, "user", {"group_id": "choir"})

    assert found == {
        row.name: "ok" if "user" in row.roles and not row.personal else "forbidden" for row in ABOUT_A_SPACE
    }
    assert found["export"] == found["erase"] == found["settings.update"] == "forbidden"


def test_the_table_keeps_the_operator_from_text_and_agents_from_anything_final():
    assert not [row.name for row in ABOUT_A_SPACE if "admin" in row.roles]
    final = ["proposals.approve", "erase", "export", "messages.delete", "memories.clear", "memories.bulk"]
    assert not [
        name for name in [*final, "tokens.create", "settings.update"] if "agent" in OPERATIONS[name].roles
    ]
