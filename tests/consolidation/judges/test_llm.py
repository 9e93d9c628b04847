from datetime import UTC, datetime

import pytest

from memobus.consolidation.judges.case import Case, Pair
from memobus.consolidation.judges.llm import judge_with_llm, split_into_calls
from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.models.answers import BadAnswer
from tests.support.chats import chat_with
from tests.support.scripted_model import Say, ScriptedModel


def candidate(text, month, **fields):
    said_at = datetime(2026, month, 10, tzinfo=UTC)
    return StoredCandidate(
        id=hash(text), statement=hash(text), text=text, said_at=said_at, subject="ines", **fields
    )


def case(new, *known, similarity=0.3, **fields):
    later = candidate(new, 6, **fields)
    return Case(later, [Pair(candidate(text, 1), later, similarity) for text in known])


MOVE = case("Ines lives in Porto.", "Ines lives in Tartu.", "Ines has a cat.")


async def judged(one, *verdicts):
    with ScriptedModel() as server:
        server.queue(Say([{"new": 1, "known": known, "relation": relation} for known, relation in verdicts]))
        [finding] = await judge_with_llm(chat_with(server), [one])
    schema = server.requests[0].body["response_format"]["json_schema"]["schema"]
    assert schema["$defs"]["Comparison"]["required"] == ["new", "known", "reason", "relation"]
    return [effect for _, effect in finding.effects]


async def test_a_verdict_counts_in_capitals_or_without_its_reason_and_silence_is_compatible():
    assert await judged(MOVE, ("2", "Conflicts")) == ["ends", "compatible"]


@pytest.mark.parametrize("verdict", [(7, "conflicts"), (1, "conflicts"), (2, "delete")])
async def test_an_unoffered_verdict_spoils_the_answer(verdict):
    with pytest.raises(BadAnswer):
        await judged(MOVE, verdict)


@pytest.mark.parametrize("relation", ["conflicts", "same"])
async def test_wild_verdicts_end_and_merge_nothing(relation):
    kettle = case("Ines bought a blue kettle.", "Ines works at Siemens.", "Ines has a dog.", "Ines rows.")

    assert await judged(kettle, (2, relation), (3, relation), (4, relation)) == ["compatible"] * 3
    assert not {"ends", "same"} & set(await judged(kettle, (2, relation)))


def test_many_cases_share_a_call_but_two_agents_never_do():
    cases = [case(f"Ines owns stamp {n}.", f"Ines owns coin {n}.", agent_id="ab"[n % 2]) for n in range(300)]
    calls = list(split_into_calls(cases))

    assert sum(map(len, calls)) == 300
    assert 2 < len(calls) <= 8
    assert all(len({each.new.agent_id for each in call}) == 1 for call in calls)
