import pytest

from tests.support.telling import delete_message, held, said, source_ids, tell, texts

TARTU, PORTO = "I live in Tartu.", "I've moved to Porto."


async def test_another_fact_destroys_nothing_and_a_repeat_only_reinforces(tenant):
    nurse, choir = "I'm a nurse at Fernhill.", "I also run Fernhill's choir."
    await tell(tenant, said(1, nurse, tags=["intro"]), said(2, choir))
    await tell(tenant, said(3, "I am still a nurse at Fernhill!", tags=["work"]))

    first, second = await held(tenant, "all")

    assert [(first["text"], first["status"]), (second["text"], second["status"])] == [
        (nurse, "active"),
        (choir, "active"),
    ]
    assert (source_ids(first), first["tags"]) == (["m1", "m3"], ["intro", "work"])
    assert first["confirmed_at"].startswith("2025-03-01")


async def test_another_number_name_or_negation_is_another_memory(tenant):
    close = [
        "Locker 14 has my skis.",
        "Locker 15 has my skis.",
        "My sister Anna lives in Oslo.",
        "My sister Anne lives in Oslo.",
        "I eat fish.",
        "I don't eat fish.",
    ]
    await tell(tenant, *(said(month, text) for month, text in enumerate(close, start=1)))

    assert await texts(tenant, "all") == close
    assert await texts(tenant, "superseded") == ["I eat fish."]


@pytest.mark.parametrize("order", [1, -1], ids=["in order", "January last"])
async def test_superseding_goes_by_when_things_were_said(tenant, order):
    for message in [said(1, TARTU), said(6, PORTO)][::order]:
        await tell(tenant, message)

    tartu, porto = await held(tenant, "all")
    history = await tenant.call("memories.history", user_id="ines", id=tartu["id"])
    in_march = await tenant.call("search", user_id="ines", query="live", types=["memory"], as_of="2025-03-01")

    assert (tartu["status"], tartu["superseded_by"], porto["status"]) == ("superseded", porto["id"], "active")
    assert tartu["valid_to"] == porto["valid_from"]
    assert [each["reason"] for each in history["items"] if each["change"] == "superseded"] == [
        "The built-in pair model decided that a later statement ends this."
    ]
    assert [result["text"] for result in in_march["results"]] == [TARTU]


async def test_messages_sent_together_supersede_in_their_order(tenant):
    await tell(tenant, TARTU, PORTO)

    assert await texts(tenant) == [PORTO]


async def test_a_move_leaves_the_rest_of_the_sentence_standing(tenant):
    await tell(tenant, said(1, "I live in Tartu and I have a dog named Rex."), said(6, PORTO))

    assert await texts(tenant) == ["I have a dog named Rex.", PORTO]


async def test_a_late_move_splits_a_memory_and_its_deletion_joins_it_again(tenant):
    await tell(tenant, said(1, TARTU), said(9, TARTU))
    await tell(tenant, said(6, PORTO))
    split = await held(tenant, "all")

    await delete_message(tenant, "m6")
    (joined,) = await held(tenant, "all")

    assert [(memory["status"], source_ids(memory)) for memory in split] == [
        ("superseded", ["m1"]),
        ("superseded", ["m6"]),
        ("active", ["m9"]),
    ]
    assert [memory["superseded_by"] for memory in split] == [split[1]["id"], split[2]["id"], None]
    assert (joined["id"], joined["status"], source_ids(joined)) == (split[0]["id"], "active", ["m1", "m9"])


async def test_a_memory_follows_its_messages_edit_and_goes_with_it(tenant):
    await tell(tenant, said(1, "I'm 34"))
    await tell(tenant, said(1, "I'm 43", edited_at="2025-01-02"))
    assert await texts(tenant, "all") == ["I'm 43"]

    await delete_message(tenant, "m1")

    assert (await tenant.call("memories.list", user_id="ines", status="all"))["items"] == []


async def test_a_request_to_forget_forgets_a_memory_and_is_none_itself(tenant):
    await tell(tenant, said(1, TARTU), said(2, "Please forget that I live in Tartu."))

    (tartu,) = await held(tenant, "all")

    assert (tartu["status"], tartu["superseded_by"]) == ("forgotten", None)


async def test_an_undone_superseding_stays_undone_until_something_new_is_said(tenant):
    await tell(tenant, said(1, TARTU), said(3, PORTO))
    (tartu,) = await held(tenant, "superseded")

    await tenant.call("memories.restore", user_id="ines", id=tartu["id"])
    await tell(tenant, said(4, PORTO), said(5, TARTU))
    assert await texts(tenant) == [TARTU, PORTO]

    await tell(tenant, said(8, "I've moved to Graz."))
    assert await texts(tenant) == ["I've moved to Graz."]


async def test_nothing_is_superseded_across_people_or_agents(tenant):
    await tell(tenant, said(1, TARTU), agent_id="coach")
    await tell(tenant, said(6, PORTO), agent_id="tutor")
    one_sam, another = {"id": "sam-1", "name": "Sam"}, {"id": "sam-2", "name": "Sam"}
    await tell(
        tenant,
        said(1, "I'm vegan.", speaker=one_sam),
        said(2, "I'm not.", speaker=another),
        said(3, TARTU, speaker=one_sam),
        said(4, TARTU, speaker=another),
        said(5, PORTO, speaker=another),
        group_id="room",
    )

    assert [(each["agent_id"], each["text"]) for each in await held(tenant)] == [
        ("coach", TARTU),
        ("tutor", PORTO),
    ]
    assert [(each["subject"], each["text"]) for each in await held(tenant, group_id="room")] == [
        ("sam-1", "I'm vegan."),
        ("sam-1", TARTU),
        ("sam-2", PORTO),
    ]


async def test_speakers_without_an_id_in_a_group_do_not_supersede_each_other(tenant):
    await tell(tenant, said(1, TARTU), said(6, PORTO), group_id="room")

    assert await texts(tenant, group_id="room") == [TARTU, PORTO]


async def test_a_candidate_below_the_spaces_confidence_is_dropped(tenant):
    await tenant.call("settings.update", user_id="ines", min_confidence=1)
    await tell(tenant, "I sometimes go for a swim.", "Remember that the gate code is 4417.")

    assert [(each["text"], each["importance"]) for each in await held(tenant)] == [
        ("The gate code is 4417.", 10)
    ]


async def test_a_deleted_thread_takes_only_what_rested_on_it_alone(tenant):
    await tell(tenant, said(1, "I live in Tartu."), said(2, "I love jazz."), thread_id="kept")
    doomed = said(6, "I've moved to Porto."), said(7, "I love jazz."), said(8, "I keep bees at Quillfeather.")
    await tell(tenant, *doomed, thread_id="doomed")

    await tenant.call("threads.delete", user_id="ines", thread_id="doomed")

    left = [(each["text"], each["status"], source_ids(each)) for each in await held(tenant, "all")]
    assert left == [("I live in Tartu.", "active", ["m1"]), ("I love jazz.", "active", ["m2"])]
    async with tenant.space() as tx:
        assert await tx.conn.fetchval("SELECT count(*) FROM candidates") == 2
