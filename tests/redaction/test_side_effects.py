"""Where a forgotten fact could slip through, and what must not be hidden along with it."""

import json

import pytest

from tests.support.memories import Memories
from tests.support.telling import said

HOME, ILLNESS = "I live in Leeds.", "I was diagnosed with xeroderma in 2019."
EDITED = "2100-01-01T00:00:00Z"


def reply(text, **more):
    return {"role": "assistant", "content": text, **more}


async def shown(space, **body):
    return str((await space.call("messages.list", redacted=True, **body))["items"]).lower()


async def forget(space, word, **body):
    memory = next(each for each in await space.listed() if word in each["text"])
    await space.do("forget", memory, **body)
    return memory


@pytest.mark.parametrize("purge", [False, True])
async def test_mending_a_typo_beside_a_forgotten_fact_does_not_bring_it_back(ines, purge):
    await ines.hear(said(1, f"{ILLNESS} I keep beez."))
    await forget(ines, "xeroderma", purge=purge)
    await ines.hear(said(1, f"{ILLNESS} I keep bees.", edited_at=EDITED))
    assert "xeroderma" not in await shown(ines)
    assert await ines.texts() == ["I keep bees."]


async def test_editing_a_detail_hides_no_reply_about_the_rest(ines):
    await ines.hear(said(1, "My daughter Zofia is 7."))
    await ines.hear("Any gift ideas?", reply("Zofia might like a telescope."), thread_id="gifts")
    await ines.hear(said(1, "My daughter Zofia is 8.", edited_at=EDITED))
    assert "telescope" in await shown(ines, thread_id="gifts")


async def test_a_message_that_is_deleted_before_it_is_read_takes_its_echo_along(ines):
    await ines.tenant.say(said(1, ILLNESS), reply("Thank you for telling me about your xeroderma."))
    await ines.call("messages.delete", message_id="m1")
    assert "xeroderma" not in await shown(ines)


async def test_an_echo_behind_a_json_escape_is_found(ines):
    call = {"id": "c1", "function": {"name": "note", "arguments": json.dumps({"text": "Home:\nZürich"})}}
    result = {"role": "tool", "tool_call_id": "c1", "content": json.dumps({"home": "Zürich"})}
    await ines.hear("I live in Zürich.")
    await ines.hear(reply(None, tool_calls=[call]), result, thread_id="later")
    await forget(ines, "Zürich")
    assert "rich" not in await shown(ines, thread_id="later")


async def test_an_answer_that_quotes_an_echo_goes_too(ines):
    await ines.hear(ILLNESS, reply("I'm sorry. Who treats your xeroderma?"), "Dr Okafor.")
    assert len(await ines.listed()) == 2
    await forget(ines, "diagnosed", purge=True)
    assert "xeroderma" not in await shown(ines) + (await ines.call("context", query="my doctor"))["text"]


async def test_proposals_keep_no_forgotten_words(ines, pip):
    await ines.add(HOME)
    await ines.hear("I've moved to Porto.")
    porto = next(each for each in await ines.listed() if "Porto" in each["text"])
    wish = (await pip.do("forget", porto))["proposal"]
    assert (await pip.call("proposals.list"))["total"] == 2
    await ines.call("proposals.approve", id=wish["id"])
    seen = await pip.call("proposals.list", status="all"), await pip.call("proposals.get", id=wish["id"])
    assert ("Porto" in str(seen), seen[1]["status"]) == (False, "approved")


async def test_a_title_elsewhere_is_withheld_until_that_memory_is_restored(ines):
    await ines.hear(ILLNESS, HOME)
    await ines.hear("Which hat is best?", thread_id="hats", thread_title="Hats for my xeroderma")
    illness, home = await forget(ines, "xeroderma"), await forget(ines, "Leeds")
    await ines.do("restore", home)
    assert "xeroderma" not in str(await ines.call("threads.list"))
    await ines.do("restore", illness)
    assert "Hats for my xeroderma" in str(await ines.call("threads.list"))


async def test_purging_what_was_forgotten_leaves_later_talk_alone(ines):
    await ines.hear(HOME)
    home = await forget(ines, "Leeds")
    await ines.hear("Which train goes to Leeds?", reply("The 9:03 goes to Leeds."), thread_id="trains")
    await ines.do("forget", home, purge=True)
    assert "[…]" not in await shown(ines, thread_id="trains")


async def test_asking_to_forget_what_was_purged_makes_no_memory_of_it(ines):
    await ines.hear(ILLNESS)
    await forget(ines, "xeroderma", purge=True)
    await ines.hear("Please forget that I have xeroderma.")
    assert await ines.listed(status="all") == []
    assert "xeroderma" not in await shown(ines)


async def test_the_end_of_a_long_message_is_forgotten_in_its_reply_too(ines):
    long = "The meeting went on and on. " * 40 + "Is xeroderma contagious?"
    await ines.hear(long, reply("Xeroderma is not contagious."), "Forget that.")
    assert "xeroderma" not in await shown(ines)


async def test_a_member_cannot_hide_a_reply_to_another_by_naming_its_topic(tenant):
    ward = Memories(tenant, group_id="ward")
    await ward.hear(
        {"speaker": {"id": "ana"}, "content": "What should I take?"}, reply("Take 5 mg of warfarin.")
    )
    await ward.hear({"speaker": {"id": "ben"}, "content": "Please forget what I said about warfarin."})
    assert "5 mg" in await shown(ward)
