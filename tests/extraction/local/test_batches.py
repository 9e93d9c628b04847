"""An answer finds its question however the messages reach extraction."""

import pytest

QUESTION = {"role": "assistant", "content": "Are you allergic to anything?"}
ANSWERED = 'Asked "Are you allergic to anything?", I said: yes, penicillin'


def by(speaker_id, content):
    return {"content": content, "speaker": {"id": speaker_id}}


async def remembered(tenant, **space):
    await tenant.flush(**space)
    return [
        (each["subject"], each["text"]) for each in (await tenant.call("memories.list", **space))["items"]
    ]


@pytest.mark.parametrize("one_by_one", [False, True])
async def test_an_answer_is_kept_with_its_question_in_one_batch_or_two(tenant, one_by_one):
    await tenant.say(QUESTION, *([] if one_by_one else ["yes, penicillin"]), thread_id="chat")
    if one_by_one:
        await tenant.flush()
        await tenant.say("yes, penicillin", thread_id="chat")

    assert await remembered(tenant, user_id="ines") == [("ines", ANSWERED)]


async def test_a_question_of_another_thread_or_agent_is_not_answered(tenant):
    await tenant.say(QUESTION, thread_id="chat", agent_id="doctor")
    await tenant.say("yes, penicillin", thread_id="chat", agent_id="coach")
    await tenant.say("yes, penicillin", thread_id="other", agent_id="doctor")

    assert await remembered(tenant, user_id="ines") == []


@pytest.mark.parametrize(("speaker", "memories"), [("ana", [("ana", ANSWERED)]), ("ben", [])])
async def test_in_a_group_a_question_belongs_to_whoever_spoke_before_it(tenant, speaker, memories):
    await tenant.say(by("ben", "hi"), by("ana", "hello"), QUESTION, group_id="club", thread_id="chat")
    await tenant.flush(group_id="club")
    await tenant.say(by(speaker, "yes, penicillin"), group_id="club", thread_id="chat")

    assert await remembered(tenant, group_id="club") == memories


async def test_a_question_to_someone_whose_memory_is_off_does_not_pass_to_another(tenant):
    await tenant.say(by("ben", "hi"), by("ana", "hello"), group_id="club", thread_id="chat")
    await tenant.call("settings.update", user_id="ana", memory_enabled=False)
    said = QUESTION, by("ben", "yes, penicillin")
    await tenant.say(*said, group_id="club", thread_id="chat")

    assert await remembered(tenant, group_id="club") == []
