from datetime import UTC, datetime

import pytest

from memobus.consolidation.judges.llm import compare
from memobus.consolidation.truth.assertion import Assertion
from memobus.models.answers import BadAnswer
from tests.support.chats import chat_with
from tests.support.scripted_model import Say, ScriptedModel

NEW, *KNOWN = (
    Assertion(id=1, statement=hash(text), text=text, said_at=datetime(2026, 3, 10, tzinfo=UTC))
    for text in ("Ines moved to Porto.", "Ines lives in Tartu.", "Ines has a cat.")
)


def verdicts(*pairs):
    return Say([{"id": number, "reason": "Because.", "relation": relation} for number, relation in pairs])


async def test_verdicts_follow_the_order_of_the_memories_and_reason_comes_first():
    with ScriptedModel() as server:
        server.queue(verdicts((2, "compatible"), (1, "conflicts")))
        judged = await compare(chat_with(server), NEW, KNOWN)

    assert judged == ["conflicts", "compatible"]
    schema = server.requests[0].body["response_format"]["json_schema"]["schema"]
    assert list(schema["$defs"]["Comparison"]["properties"]) == ["id", "reason", "relation"]


async def test_a_verdict_in_capitals_or_without_its_reason_still_counts():
    with ScriptedModel() as server:
        server.queue(Say([{"id": "1", "relation": "Conflicts"}, {"id": 2, "relation": "COMPATIBLE"}]))
        assert await compare(chat_with(server), NEW, KNOWN) == ["conflicts", "compatible"]


@pytest.mark.parametrize(
    "reply",
    [
        verdicts(),
        verdicts((1, "conflicts")),
        verdicts((1, "conflicts"), (7, "conflicts")),
        verdicts((1, "conflicts"), (1, "same"), (2, "same")),
        verdicts((1, "delete"), (2, "same")),
    ],
)
async def test_a_missing_doubled_or_unoffered_verdict_spoils_the_answer(reply):
    with ScriptedModel() as server, pytest.raises(BadAnswer):
        server.queue(reply)
        await compare(chat_with(server), NEW, KNOWN)
