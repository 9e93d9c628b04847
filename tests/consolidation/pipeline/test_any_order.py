"""Any order and any repetition of events leaves the same memories, on the real services."""

from uuid import uuid4

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.telling import held, said, source_ids

SENTENCES = [
    "I live in Tartu.",
    "I live in Porto.",
    "I no longer live in Porto.",
    "I love jazz.",
    "I've gone off jazz.",
]
FLUSH = ("flush", None)


@st.composite
def histories(draw):
    """Messages, those of them that get deleted, and the events in a shuffled order with repeats."""
    contents = draw(st.lists(st.sampled_from(SENTENCES), min_size=4, max_size=7))
    messages = [said(month, content) for month, content in enumerate(contents, start=1)]
    deleted = draw(st.lists(st.sampled_from(messages), max_size=2))
    events = [("messages", {"messages": [message]}) for message in messages]
    events += [("message_deleted", {"thread_id": "default", "message_id": each["id"]}) for each in deleted]
    events += draw(st.lists(st.sampled_from(events), max_size=3))
    return [each for each in messages if each not in deleted], draw(st.permutations([*events, *[FLUSH] * 3]))


async def outcome(tenant, user_id):
    memories = await held(tenant, "all", user_id=user_id)
    sources = {memory["id"]: source_ids(memory) for memory in memories}
    return [
        {name: memory[name] for name in ("text", "status", "valid_from", "valid_to")}
        | {"sources": sources[memory["id"]], "successor": sources.get(memory["superseded_by"])}
        for memory in memories
    ]


@settings(max_examples=10)
@given(history=histories())
async def test_the_memories_are_those_of_the_surviving_messages_sent_once_in_order(tenant, history):
    surviving, events = history
    orderly, shuffled = uuid4().hex, uuid4().hex
    await tenant.say(*surviving, user_id=orderly)
    for event, body in events:
        if body is None:
            await tenant.flush(user_id=shuffled)
        else:
            await tenant.publish(event, {"user_id": shuffled, **body})

    expected = await outcome(tenant, orderly)

    assert sorted(source for memory in expected for source in memory["sources"]) == [
        each["id"] for each in surviving
    ]
    assert await outcome(tenant, shuffled) == expected
