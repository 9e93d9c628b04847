import pytest

from tests.support.scripted_model import Hang
from tests.support.stacks import eventually
from tests.support.traces import places_with, rare_word


@pytest.mark.parametrize("task", ["extraction", "summary"])
async def test_a_models_answer_that_arrives_after_the_erasure_is_not_kept(llm_tenant, model, task):
    hers, his = rare_word(), rare_word()
    said = [
        {"content": f"My daughter is called {word}.", "speaker": {"id": person}}
        for person, word in (("ines", hers), ("tomas", his))
    ]
    model.queue(Hang(), Hang(), task=task)
    for space, messages in (({"user_id": "ines"}, said[:1]), ({"group_id": "choir"}, said)):
        await llm_tenant.say(*messages, **space)
        await llm_tenant.call("threads.close", **space)

    async def both_are_being_read():
        return len(model.asked(task)) == 2

    await eventually(both_are_being_read)
    await llm_tenant.call("erase", user_id="ines")
    model.release()
    await llm_tenant.flush(group_id="choir")

    assert await places_with(llm_tenant.installation, hers) == set()
    assert await places_with(llm_tenant.installation, his) >= {"memories", "summaries"}
