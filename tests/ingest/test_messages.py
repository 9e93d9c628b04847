import base64
from itertools import permutations

import pytest

from memobus.contracts.errors import Conflict, Forbidden, InvalidRequest, TooLarge

MARCH, APRIL, MAY = (f"2026-0{month}-01T09:00:00Z" for month in (3, 4, 5))


async def listed(tenant, **body):
    space = {} if "group_id" in body else {"user_id": "ines"}
    return (await tenant.call("messages.list", **space | body))["items"]


async def contents(tenant, **body):
    return [message["content"] for message in await listed(tenant, **body)]


async def test_a_message_needs_only_its_content(tenant):
    reply = await tenant.say("Hello")
    (message,) = await listed(tenant)
    assert (reply["stored"], reply["duplicates"], reply["message_ids"]) == (1, 0, [message["id"]])
    assert (message["content"], message["role"], message["thread_id"]) == ("Hello", "user", "default")


async def test_the_same_id_again_is_a_duplicate_but_no_id_is_always_new(tenant):
    batch = [{"id": "m1", "content": "One"}, {"id": "m1", "content": "One"}, {"content": "Two"}]
    replies = [await tenant.say(*batch) for _ in range(2)]
    assert [(reply["stored"], reply["duplicates"]) for reply in replies] == [(2, 1), (1, 2)]
    assert await contents(tenant) == ["One", "Two", "Two"]


async def test_other_content_without_a_later_edit_time_is_a_conflict_and_stores_none_of_the_batch(tenant):
    await tenant.say({"id": "m1", "content": "I'm 34"})
    with pytest.raises(Conflict) as refusal:
        await tenant.say("Also this", {"id": "m1", "content": "I'm 43"})
    assert refusal.value.field == "messages.1.id"
    assert await contents(tenant) == ["I'm 34"]


async def test_an_edit_keeps_its_place_speaker_and_time(tenant):
    first = {"id": "m1", "content": "I'm 34", "sent_at": MARCH, "speaker": {"id": "ines", "name": "Ines"}}
    await tenant.say(first, {"content": "Next", "sent_at": MARCH})
    await tenant.say({"id": "m1", "content": "I'm 43", "edited_at": APRIL})
    edited, following = await listed(tenant)
    assert (edited["content"], edited["sent_at"], edited["speaker"]) == ("I'm 43", MARCH, first["speaker"])
    assert following["content"] == "Next"


async def test_the_latest_edit_wins_in_any_order_of_arrival(tenant):
    versions = [{"content": "A"}, {"content": "B", "edited_at": APRIL}, {"content": "A", "edited_at": MAY}]
    for number, order in enumerate(permutations(versions)):
        for version in order * 2:
            await tenant.say({"id": "m1", **version}, thread_id=number)
        assert await contents(tenant, thread_id=number) == ["A"]


async def test_after_an_edit_the_original_is_a_duplicate_and_a_third_text_a_conflict(tenant):
    await tenant.say({"id": "m1", "content": "A"})
    await tenant.say({"id": "m1", "content": "B", "edited_at": APRIL})
    assert (await tenant.say({"id": "m1", "content": "A"}))["duplicates"] == 1
    with pytest.raises(Conflict):
        await tenant.say({"id": "m1", "content": "C"})


async def test_one_agent_cannot_edit_or_list_the_messages_of_another(tenant):
    await tenant.say({"id": "m1", "content": "For the doctor"}, agent_id="doctor")
    await tenant.say("For all", agent_id="doctor", shared=True)
    with pytest.raises(Conflict):
        await tenant.say({"id": "m1", "content": "Changed", "edited_at": APRIL}, agent_id="chef")
    assert await contents(tenant, agent_id="chef") == ["For all"]
    await tenant.call("settings.update", user_id="ines", share_across_agents=True)
    assert await contents(tenant, agent_id="chef") == ["For the doctor", "For all"]


async def test_an_agents_token_edits_only_its_own_messages(tenant):
    agent = await tenant.with_token("agent", agent_id="chef")
    await tenant.say({"id": "m1", "content": "From the backend"})
    await agent.say({"id": "m2", "content": "Soup"})
    with pytest.raises(Forbidden):
        await agent.say({"id": "m1", "content": "Changed", "edited_at": APRIL})
    await agent.say({"id": "m2", "content": "Stew", "edited_at": APRIL})
    assert await contents(tenant) == ["From the backend", "Stew"]


async def test_a_deleted_id_stays_deleted_even_if_its_message_comes_later(tenant):
    await tenant.say({"id": "m1", "content": "One"})
    for name, count in (("m1", 1), ("m2", 0)):
        assert await tenant.call("messages.delete", user_id="ines", message_id=name) == {"deleted": count}
    reply = await tenant.say({"id": "m1", "content": "One"}, {"id": "m2", "content": "Two"})
    assert (reply["stored"], reply["skipped"]) == (0, 2)
    assert await contents(tenant) == []


async def test_order_is_by_time_sent_and_then_by_arrival(tenant):
    await tenant.say({"content": "c", "sent_at": APRIL}, {"content": "a", "sent_at": MARCH})
    await tenant.say({"content": "b", "sent_at": MARCH})
    assert await contents(tenant) == ["a", "b", "c"]
    assert await contents(tenant, order="desc") == ["c", "b", "a"]


async def test_times_may_be_dates_unix_times_or_read_in_the_zone_of_the_space(tenant):
    await tenant.call("settings.update", user_id="ines", time_zone="Asia/Tokyo")
    spellings = ["2026-03-01", "2026-03-01T00:00:00", "2026-02-28T15:00:00Z", 1772290800, 1772290800000]
    await tenant.say(*({"content": "Hi", "sent_at": spelling} for spelling in spellings))
    assert [message["sent_at"] for message in await listed(tenant)] == ["2026-02-28T15:00:00Z"] * 5


@pytest.mark.parametrize("name", ["a@b.c", "#room/2", "1712.0034", "*", ">", "a b", "团子", "x" * 256, 42])
async def test_any_id_is_ordinary(tenant, name):
    await tenant.say({"id": name, "content": "Hi"}, user_id=name, thread_id=name, agent_id=name)
    (message,) = await listed(tenant, user_id=str(name), thread_id=str(name))
    assert message["id"] == str(name)


async def test_openai_messages_go_in_as_they_are(tenant):
    call = {"id": "c1", "type": "function", "function": {"name": "weather", "arguments": "{}"}}
    image = {"url": "data:image/png;base64," + base64.b64encode(bytes(range(256))).decode()}
    await tenant.say(
        {
            "content": [{"type": "text", "text": "Look"}, {"type": "image_url", "image_url": image}],
            "name": "x",
        },
        {"role": "assistant", "content": None, "tool_calls": [call], "refusal": None},
        {"role": "tool", "tool_call_id": "c1", "content": "Sunny"},
    )
    asked, called, answered = await listed(tenant)
    assert asked["content"] == "Look\n[image]"
    assert (called["tool_calls"], answered["tool_call_id"], answered["content"]) == ([call], "c1", "Sunny")


async def test_an_anthropic_tool_result_is_kept_but_is_not_the_users_speech(tenant):
    use = {"type": "tool_use", "id": "c1", "name": "mail", "input": {"box": "in"}}
    result = {
        "type": "tool_result",
        "tool_use_id": "c1",
        "content": [{"type": "text", "text": "I love jazz"}],
    }
    await tenant.say(
        {"role": "assistant", "content": [{"type": "thinking", "thinking": "Hm"}, use]},
        {"role": "user", "content": [result]},
        {"role": "user", "content": [result, {"type": "text", "text": "Thanks"}]},
    )
    called, alone, mixed = await listed(tenant)
    assert called["content"] == ""
    assert called["tool_calls"][0]["function"] == {"name": "mail", "arguments": '{"box": "in"}'}
    assert (alone["role"], alone["tool_call_id"], alone["content"]) == ("tool", "c1", "I love jazz")
    assert (mixed["content"], mixed["tool_results"][0]["content"]) == ("Thanks", "I love jazz")


async def test_other_libraries_messages_are_stored_whole_and_reasoning_is_not_stored_empty(tenant):
    use = {"type": "tool_use", "id": "c1", "name": "mail", "input": {}}
    added = await tenant.say(
        {"type": "reasoning", "id": "r1", "summary": []},
        {"type": "ai", "content": [use], "tool_calls": [{"id": "c1", "name": "mail", "args": {}}]},
        {"type": "function_call_output", "call_id": "c1", "output": "Empty"},
        {"role": "assistant", "parts": [{"type": "tool-mail", "toolCallId": "c2", "output": "Full"}]},
    )
    called, answered, both = await listed(tenant)
    assert (added["stored"], added["skipped"]) == (3, 1)
    assert (called["role"], len(called["tool_calls"])) == ("assistant", 1)
    assert (answered["role"], answered["tool_call_id"], answered["content"]) == ("tool", "c1", "Empty")
    assert (both["role"], both["tool_results"][0]["content"]) == ("assistant", "Full")


async def test_what_postgres_cannot_hold_is_cleaned(tenant):
    log = "GET /health 200\n" * 13_000
    await tenant.say({"content": "a\x00b \ud83d <|endoftext|>", "metadata": {"k\x00": ["\ud83d"]}}, log)
    odd, long = await listed(tenant)
    assert (odd["content"], odd["metadata"]) == ("ab \ufffd <|endoftext|>", {"k": ["\ufffd"]})
    assert long["content"] == log


async def test_secrets_are_masked_unless_the_space_says_otherwise(tenant):
    # A number of its own: other tests search every table for theirs.
    card = "5555 5555 5555 4444"
    call = {"id": "c1", "function": {"name": "pay", "arguments": f'{{"card": "{card}"}}'}}
    await tenant.say({"content": f"Use {card}", "metadata": {"note": card}, "tool_calls": [call]})
    assert card not in str(await listed(tenant))
    await tenant.call("settings.update", user_id="ines", mask_secrets=False)
    await tenant.say(f"Use {card}", thread_id="open")
    assert await contents(tenant, thread_id="open") == [f"Use {card}"]


async def test_with_memory_off_nothing_is_stored_in_private_or_in_a_group(tenant):
    await tenant.call("settings.update", user_id="ines", memory_enabled=False)
    assert (await tenant.say("Private"))["skipped"] == 1
    said = [{"content": f"From {name}", "speaker": {"id": name}} for name in ("ines", "tomas")]
    await tenant.say(*said, group_id="room")
    assert await contents(tenant) == []
    assert await contents(tenant, group_id="room") == ["From tomas"]


async def test_no_title_quotes_a_group_member_whose_memory_is_off(tenant):
    said = {"content": "My kayak is called Ondine.", "speaker": {"id": "ines"}}
    await tenant.say(said, group_id="room")
    await tenant.flush(group_id="room")

    async def titles():
        listed = (await tenant.call("threads.list", group_id="room"))["items"]
        return [each["title"] for each in (*listed, await tenant.call("threads.get", group_id="room"))]

    assert all("Ondine" in title for title in await titles())
    await tenant.call("settings.update", user_id="ines", memory_enabled=False)
    assert await titles() == [None, None]


async def test_a_page_is_cut_by_bytes_and_the_cursor_goes_on(tenant):
    for number in range(3):
        await tenant.say({"id": number, "role": "tool", "content": "ok " * 130_000})
    first = await tenant.call("messages.list", user_id="ines")
    second = await tenant.call("messages.list", user_id="ines", cursor=first["next_cursor"])
    assert [[each["id"] for each in page["items"]] for page in (first, second)] == [["0", "1"], ["2"]]
    assert (first["total"], second["next_cursor"]) == (3, None)
    await tenant.call("threads.delete", user_id="ines")


@pytest.mark.parametrize(
    ("body", "error", "field"),
    [
        ({"messages": [{"content": "Hi", "role": "robot"}]}, InvalidRequest, "messages.0.role"),
        ({"messages": [{"content": "Hi"}, {"text": "Hi"}]}, InvalidRequest, "messages.1.content"),
        ({"messages": [{"content": 7}]}, InvalidRequest, "messages.0.content"),
        ({"messages": [{"content": "Hi", "sent_at": "soon"}]}, InvalidRequest, "messages.0.sent_at"),
        ({"messages": [{"content": "Hi", "id": "a\x00"}]}, InvalidRequest, "messages.0.id"),
        ({"messages": []}, InvalidRequest, "messages"),
        ({"mesages": []}, InvalidRequest, "mesages"),
        ({"tenant": "other"}, InvalidRequest, "tenant"),
        ({"user_id": None}, InvalidRequest, "user_id"),
        ({"user_id": ""}, InvalidRequest, "user_id"),
        ({"user_id": "x" * 257}, InvalidRequest, "user_id"),
        ({"group_id": "room"}, InvalidRequest, "user_id"),
        ({"messages": [{"content": "Hi"}] * 1001}, TooLarge, "messages"),
        ({"messages": [{"content": "x" * 500_001}]}, TooLarge, "messages.0.content"),
        ({"messages": [{"content": ["x " * 150_000] * 2}]}, TooLarge, "messages.0.content"),
        ({"messages": [{"content": "\n" * 445_000}]}, TooLarge, "messages.0.content"),
    ],
)
async def test_bad_input_is_refused_by_field(tenant, body, error, field):
    with pytest.raises(error) as refusal:
        await tenant.call("messages.add", **{"user_id": "ines", "messages": [{"content": "Hi"}]} | body)
    assert refusal.value.field == field


async def test_a_message_keeps_what_it_answers_through_an_edit(tenant):
    await tenant.say({"id": 7, "content": "Any pets?"}, {"id": "a", "content": "Two", "reply_to": 7})
    await tenant.say({"id": "a", "content": "Three", "edited_at": "2030-01-01"})

    listed = (await tenant.call("messages.list", user_id="ines"))["items"]

    assert [(each["content"], each["reply_to"]) for each in listed] == [("Any pets?", None), ("Three", "7")]
