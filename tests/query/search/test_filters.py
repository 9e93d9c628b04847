import json

import pytest

from memobus.contracts.errors import InvalidRequest
from memobus.contracts.operations import MEMORIES_LIST
from tests.support.doors import DOORS, client_of

EVERYTHING = ["memory", "message", "summary"]
METADATA = {
    "one": {"order": "A-7", "channel": "mail", "paid": True},
    "two": {"order": "A-7", "channel": ["chat", "phone"], "rank": 7},
    "three": {"order": "B-2", "channel": "mail", "rank": "7"},
    "four": {},
}
MATCHES = [
    ({}, {"one", "two", "three", "four"}),
    ({"order": "A-7"}, {"one", "two"}),
    ({"order": "A-7", "channel": "mail"}, {"one"}),
    ({"channel": ["chat", "fax"]}, {"two"}),
    ({"order": ["B-2", None]}, {"three", "four"}),
    ({"rank": 7}, {"two"}),
    ({"paid": True}, {"one"}),
    ({"order": []}, set()),
    ({"order' OR true --": "A-7"}, set()),
]


async def test_where_keeps_the_messages_and_memories_whose_metadata_matches(tenant, search):
    for name, metadata in METADATA.items():
        own = {"metadata": metadata, "tags": [name]}
        await tenant.say({"content": "Refund pending.", "extract": False} | own)
        await tenant.call("memories.add", user_id="ines", text="Refund pending.", key=name, **own)
    for where, expected in MATCHES:
        found = await search("refund", types=EVERYTHING, where=where)
        assert sorted((each["type"], *each["tags"]) for each in found) == sorted(
            (kind, name) for kind in ("memory", "message") for name in expected
        ), where
        assert all(each["metadata"] == METADATA[each["tags"][0]] for each in found)


@pytest.mark.parametrize("door", DOORS)
async def test_a_list_takes_where_through_either_door(tenant, door):
    for name, metadata in METADATA.items():
        await tenant.call("memories.add", user_id="ines", text=f"Refund {name}", metadata=metadata)
    async with client_of(tenant, door) as client:
        for where, expected in MATCHES:
            page = await client.call(MEMORIES_LIST, user_id="ines", where=where)
            assert {each.text for each in page.items} == {f"Refund {name}" for name in expected}, where


@pytest.mark.parametrize("where", ["order=A-7", json.dumps({"rank": {"$gt": 3}}), '{"rank": NaN}', "[1]"])
async def test_a_where_that_cannot_be_met_as_it_is_meant_is_refused(tenant, where):
    with pytest.raises(InvalidRequest, match="where: "):
        await tenant.call("memories.list", user_id="ines", where=where)


async def test_the_same_bare_date_twice_is_that_whole_day_in_the_spaces_zone(tenant, texts):
    await tenant.call("settings.update", user_id="ines", time_zone="Asia/Tokyo")
    for at in ("2025-03-09T23:59:00", "2025-03-10T00:00:00", "2025-03-10T23:59:00", "2025-03-11T00:00:00"):
        await tenant.say({"content": f"Kayak {at}", "sent_at": at, "extract": False})
        await tenant.call("memories.add", user_id="ines", text=f"Kayak {at}", key=at, valid_from=at)
    day, expected = {"since": "2025-03-10", "until": "2025-03-10"}, {"00:00:00", "23:59:00"}
    listed = (await tenant.call("memories.list", user_id="ines", **day))["items"]
    for found in (await texts("kayak", **day), [each["text"] for each in listed]):
        assert set(found) == {f"Kayak 2025-03-10T{time}" for time in expected}


async def test_happens_filters_give_the_plans_that_overlap_them(tenant, search):
    await tenant.say({"content": "A trip some day.", "extract": False})
    for text, first, last in (
        ("Trip to Rome", "2031-05-01", "2031-05-10"),
        ("Trip to Oslo", "2031-06-01", "2031-06-01"),
    ):
        await tenant.call("memories.add", user_id="ines", text=text, happens_from=first, happens_to=last)
    [rome] = await search("trip", types=EVERYTHING, happens_since="2031-05-10", happens_until="2031-05-31")
    [oslo] = await search("trip", types=EVERYTHING, happens_since="2031-05-11")
    assert (rome["happens_from"], rome["happens_to"], oslo["text"]) == (
        "2031-05-01",
        "2031-05-10",
        "Trip to Oslo",
    )
