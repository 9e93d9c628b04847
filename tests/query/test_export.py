import asyncio
import json
from contextlib import suppress
from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from memobus.contracts import limits
from memobus.contracts.errors import Conflict, InvalidRequest, NotFound
from memobus.contracts.records import RECORD_TYPES
from tests.support.imports import import_into, write
from tests.support.telling import delete_message, held, said, tell

INES = {"id": "ines", "name": "Ines"}


async def export(tenant, **request):
    request = request if "group_id" in request else {"user_id": "ines"} | request
    page = await tenant.call("export", **request)
    records = page["items"]
    while page["next_cursor"]:
        page = await tenant.call("export", cursor=page["next_cursor"], **request)
        records += page["items"]
    return records


async def restore(tenant, records, tmp_path, **options):
    path = write(tmp_path / "export.jsonl", "\n".join(map(json.dumps, records)))
    report = await import_into(tenant, path, **options)
    for space in report.spaces:
        await tenant.flush(**space.model_dump(exclude={"records"}, exclude_none=True))
    return report


def of_type(records, kind, field):
    return [record[field] for record in records if record["type"] == kind]


@pytest.fixture(scope="module")
async def lived_in(installation):
    """A tenant with every kind of record. The tests only export it."""
    tenant = await installation.new_tenant()
    await tenant.say({"role": "episode", "content": "Sent a telegram.", "sent_at": "1901-01-01"})
    await tenant.call("settings.update", user_id="ines", message_retention_days=36_500)
    await tenant.flush()
    await tenant.call("housekeeping", user_id="ines")
    await tenant.call("settings.update", user_id="ines", time_zone="Europe/Lisbon", summary_threshold=10)
    talk = [f"We decided that the choir will rehearse piece number {n} in the old hall." for n in range(25)]
    await tenant.say(*talk, thread_id="choir", agent_id="pip")
    for month, town in enumerate(("Tartu", "Porto", "Tartu"), 1):
        moved = {"id": month, "content": f"I live in {town}.", "sent_at": f"2026-0{month}-01T09:00:00+02:00"}
        await tenant.say(moved, thread_id="home", thread_title="Where I live")
    await tenant.say({"content": "I sing alto.", "speaker": INES}, {"content": "Hush"}, group_id="choir")
    await tenant.flush()
    await tenant.call("memories.add", user_id="ines", text="My brother Dan sails.")
    agent = await tenant.with_token("agent", agent_id="pip")
    cat = await agent.call("memories.add", text="Keeps a cat", tags=["pets"])
    await tenant.call("memories.update", user_id="ines", id=cat["id"], text="Keeps two cats", reason="Kitten")
    await agent.call("memories.forget", id=cat["id"], reason="Outdated")
    await tenant.call("personas.update", user_id="ines", agent_id="pip", text="Be brief.")
    await tenant.call("prompts.set", user_id="ines", thread_id="empty", name="tone", text="Be warm.")
    await tenant.call("documents.put", user_id="ines", name="help.md", text="# Post\nParcels have 30 days.")
    await tenant.flush()
    return tenant


async def test_an_export_holds_everything_and_comes_back_the_same_in_an_empty_installation(
    lived_in, install, tmp_path
):
    first = await export(lived_in)
    elsewhere = await (await install()).new_tenant()

    report = await restore(elsewhere, first, tmp_path)

    assert {record["type"] for record in first} == {"export", "end", *RECORD_TYPES} - {"group_memory"}
    assert all(record.keys() <= RECORD_TYPES[record["type"]].model_fields.keys() for record in first[1:-1])
    assert [record["content"] for record in first if record.get("group_id")] == ["I sing alto."]
    assert (report.stored, report.skipped) == (len(first) - 2, [])
    assert await export(elsewhere) == first
    again = await restore(elsewhere, first, tmp_path)
    assert (again.stored, again.duplicates) == (0, report.stored)
    assert await export(elsewhere) == first
    # A search comes last: some time after its reply, it adds to the counts of uses that an export holds.
    found = await elsewhere.call("search", user_id="ines", query="choir hall cats", limit=100)
    assert {result["type"] for result in found["results"]} == {"memory", "message", "summary"}


async def test_restored_memories_still_follow_their_messages(lived_in, tenant, tmp_path):
    records, elsewhere = await export(lived_in), tenant
    await restore(elsewhere, records, tmp_path)

    await elsewhere.call("messages.delete", user_id="ines", thread_id="home", message_id="3")
    await restore(elsewhere, records, tmp_path)

    current = [each["text"] for each in (await elsewhere.call("memories.list", user_id="ines"))["items"]]
    assert [text for text in current if "live in" in text] == ["I live in Porto."]


@pytest.mark.parametrize(
    ("what", "types"),
    [
        ("memories", {"memory", "entity", "memory_version"}),
        ("conversations", {"message", "thread", "expired_message", "summary"}),
    ],
)
async def test_a_part_can_be_exported_alone_and_brings_the_memories(lived_in, tenant, tmp_path, what, types):
    records, elsewhere = await export(lived_in, what=what), tenant

    await restore(elsewhere, records, tmp_path)

    assert {record["type"] for record in records[1:-1]} == types
    assert await export(elsewhere, what=what) == records
    assert of_type(await export(elsewhere), "memory", "text").count("I live in Porto.") == 1


async def test_pages_are_cut_by_bytes_and_hold_each_record_once(install):
    # Without the service that would embed these long texts.
    tenant = await (await install(["ingest", "query"])).new_tenant()
    texts = [f"{number} " + "猫" * 40_000 for number in range(9)]
    for text in texts:
        await tenant.say({"role": "tool", "content": text, "speaker": INES})
        await tenant.say({"role": "tool", "content": text, "speaker": INES}, group_id=f"g{text[0] > '4'}")
    await tenant.say(*[{"role": "tool", "content": str(number)} for number in range(limits.MAX_BATCH)])

    contents = of_type(await export(tenant), "message", "content")

    assert contents == [*texts, *map(str, range(limits.MAX_BATCH)), *texts]
    cursor = (await tenant.call("export", user_id="ines"))["next_cursor"]
    with pytest.raises(InvalidRequest):
        await tenant.call("export", user_id="ines", cursor=cursor[5:])
    await tenant.call("erase", user_id="ines")
    with pytest.raises(Conflict):
        await tenant.call("export", user_id="ines", cursor=cursor)


async def test_a_persons_token_reaches_no_group_and_no_prompt(installation, tenant, tmp_path):
    await tenant.say("Mine")
    await tenant.call("prompts.set", user_id="ines", thread_id="default", name="tone", text="Be warm.")
    await tenant.say({"content": "I sing alto.", "speaker": INES}, group_id="choir")
    elsewhere = await installation.new_tenant()

    report = await restore(await elsewhere.with_token("user"), await export(tenant), tmp_path)

    assert [group.count for group in report.skipped] == [2]
    assert of_type(await export(await tenant.with_token("user")), "prompt", "text") == []
    assert of_type(await export(elsewhere), "message", "content") == ["Mine"]


async def test_a_cut_off_export_and_a_newer_version_are_not_taken_for_whole(tenant, tmp_path):
    await tenant.say("Mine")
    header, *records, _end = await export(tenant)

    assert "cut off" in (await restore(tenant, [header, *records], tmp_path)).skipped[0].reason
    with pytest.raises(InvalidRequest, match="Upgrade memobus"):
        await restore(tenant, [header | {"version": 2}, *records], tmp_path)


names = st.sampled_from(["a", "*", "#room/2", "1712.0034"])
texts = st.sampled_from(
    [
        "I live in Tartu.",
        "I've moved to Porto.",
        "I'm allergic to peanuts.",
        "My daughter is called Wren.",
        "Wren loves trains.",
        "ok",
    ]
) | st.text(min_size=1, max_size=30).map("A {}".format)
zones = st.sampled_from([None, *(timezone(timedelta(hours=hours)) for hours in (0, -8, 5.5))])
times = st.datetimes(
    datetime.fromisoformat("2024-01-01"), datetime.fromisoformat("2024-12-01"), timezones=zones
)
messages = st.fixed_dictionaries(
    {"content": texts},
    optional={
        "role": st.sampled_from(["user", "assistant", "episode"]),
        "sent_at": times,
        "speaker": st.sampled_from([INES, {"name": "Pip"}]),
        "tags": st.lists(names, max_size=2),
        "reply_to": names,
        "metadata": st.dictionaries(names, st.integers(-5, 5) | texts, max_size=2),
    },
)
agents = st.sampled_from([None, "pip"])
steps = st.one_of(
    st.tuples(st.just("messages.add"), st.fixed_dictionaries(
        {"messages": st.lists(messages, min_size=1, max_size=4), "thread_id": names, "agent_id": agents})),
    st.tuples(st.just("memories.add"), st.fixed_dictionaries(
        {"text": texts, "kind": st.sampled_from(["fact", "rule"]), "agent_id": agents})),
    st.tuples(st.sampled_from(["threads.close", "threads.delete"]),
              st.fixed_dictionaries({"thread_id": names})),
    st.tuples(st.just("personas.update"), st.fixed_dictionaries({"text": texts, "agent_id": agents})),
    st.tuples(st.sampled_from(["memories.archive", "memories.confirm", "memories.forget"]), st.just({})),
    st.tuples(st.just("memories.forget"), st.just({"purge": True})),
    st.tuples(st.just("memories.update"), st.fixed_dictionaries({"text": texts})),
)  # fmt: skip


async def take_step(tenant, operation, body):
    if operation.startswith("memories.") and operation != "memories.add":
        await tenant.flush()
        current = (await tenant.call("memories.list", user_id="ines", sort="oldest"))["items"]
        if not current:
            return
        body = body | {"id": current[0]["id"]}
    with suppress(NotFound, Conflict):
        await tenant.call(operation, user_id="ines", **body)


async def test_any_export_comes_back_the_same(installation, tmp_path):
    async def round_trip(history, chosen):
        source, target = await installation.new_tenant(), await installation.new_tenant()
        await source.say("I keep bees.")
        for operation, body in history:
            await take_step(source, operation, body)
        await source.flush()
        await source.call("settings.update", user_id="ines", **chosen)
        await source.flush()
        first = await export(source)
        await restore(target, first, tmp_path)
        return first, await export(target)

    loop = asyncio.get_running_loop()

    # Shrinking a failure would take minutes of real round trips.
    @settings(max_examples=12, phases=[Phase.generate])
    @given(
        st.lists(steps, min_size=3, max_size=10),
        st.fixed_dictionaries({}, optional={"memory_enabled": st.booleans(), "language": st.just("pt")}),
    )
    def check(history, chosen):
        first, second = asyncio.run_coroutine_threadsafe(round_trip(history, chosen), loop).result()
        assert second == first

    await asyncio.to_thread(check)


@pytest.mark.parametrize("limit", [1, 2, 3])
async def test_a_page_has_at_most_limit_records(tenant, limit):
    await tenant.say("Hello", "Goodbye")
    await tenant.flush()

    assert len((await tenant.call("export", user_id="ines", limit=limit))["items"]) == limit
    assert await export(tenant, limit=limit) == await export(tenant)


@pytest.mark.parametrize("space", [{"user_id": "ines"}, {"group_id": "choir"}])
async def test_a_daily_log_survives_expiry_and_a_restore_but_not_a_deletion(
    installation, tenant, tmp_path, space
):
    async def log_of(tenant):
        return (await tenant.call("documents.get", name="2024-03-10.md", **space))["text"]

    note = {"id": "e1", "role": "episode", "content": "Booked a ferry.", "sent_at": "2024-03-10T09:00:00Z"}
    await tenant.say(
        note, note | {"id": "e2", "content": "Paid for it.", "speaker": INES}, thread_title="Trip", **space
    )
    await tenant.flush(**space)
    await tenant.call("settings.update", message_retention_days=30, **space)
    await tenant.call("housekeeping", **space)
    records, other = await export(tenant, **space), await installation.new_tenant()

    await restore(other, records, tmp_path)
    await restore(other, records, tmp_path)

    assert of_type(records, "expired_message", "episode") == ["Booked a ferry.", "Paid for it."]
    assert await export(other, **space) == records
    assert await log_of(other) == await log_of(tenant)
    await other.call("messages.delete", message_id="e1", **space)
    await restore(other, records, tmp_path)
    assert "ferry" not in await log_of(other) and "Paid for it" in await log_of(other)


async def test_a_restored_title_goes_with_the_expired_message_that_it_quotes(installation, tenant, tmp_path):
    await tell(tenant, said(1, "My daughter is called Wren."))
    await tenant.call("settings.update", user_id="ines", message_retention_days=30)
    await tenant.call("housekeeping", user_id="ines")
    other = await installation.new_tenant()
    await restore(other, await export(tenant), tmp_path)
    assert "Wren" in of_type(await export(other), "thread", "drawn_title")[0]

    await delete_message(other, "m1")

    assert of_type(await export(other), "thread", "drawn_title") == [None]


@pytest.mark.parametrize("ending", ["threads.close", "threads.summarize"])
async def test_a_restore_brings_back_no_summary_or_title_of_what_was_forgotten(tenant, tmp_path, ending):
    await tell(tenant, said(1, "My daughter is called Wren."))
    await tenant.call(ending, user_id="ines")
    (memory,), records = await held(tenant), await export(tenant)
    assert "Wren" in of_type(records, "summary", "text")[0]
    await tenant.call("memories.forget", user_id="ines", id=memory["id"])
    await tenant.flush()

    await restore(tenant, records, tmp_path)

    after = await export(tenant)
    assert (of_type(after, "summary", "text"), of_type(after, "thread", "drawn_title")) == ([], [None])
