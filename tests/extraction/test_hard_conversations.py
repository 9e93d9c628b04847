"""A strong model's recorded answers meet the targets, and the means of recording and scoring them work."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.benchmarks.truth.conversations import (
    RECORDING,
    Scores,
    WorkFailed,
    play_all,
    read_conversations,
    score_sitting,
)
from tests.support.relay import Relay, Replay, name_of
from tests.support.scripted_model import Refuse, Request, Say
from tests.support.stacks import eventually


async def test_the_recorded_answers_meet_every_target(llm_tenant, model):
    replay = model.script = Replay(RECORDING)
    try:
        figures = await play_all(llm_tenant, read_conversations())
    except WorkFailed:
        assert not replay.unanswered, "A prompt has changed; see tests/benchmarks/truth/hard/README.md."
        raise

    assert [(str(each), getattr(each, "faults", None)) for each in figures if not each.is_met] == []


def request(instructions="Extract.", text="I row.", **more):
    data = json.dumps({"new": [{"id": 1, "text": text, **more}]})
    messages = [{"role": "system", "content": instructions}, {"role": "user", "content": data}]
    schema = {"json_schema": {"name": "Extraction", "schema": {"title": "Extraction"}}}
    return Request("/v1/chat/completions", {"messages": messages, "response_format": schema}, {})


async def test_a_relayed_answer_is_given_again_until_its_prompt_changes(tmp_path):
    relay, name = Relay(tmp_path), name_of(request())

    async def is_written():
        return (tmp_path / f"{name}.request.txt").exists()

    with ThreadPoolExecutor() as threads:
        reply = threads.submit(relay, request())
        await eventually(is_written)
        (tmp_path / f"{name}.answer.json").write_text('{"facts": []}')
    relay.save(tmp_path / "answers.jsonl")
    replay = Replay(tmp_path / "answers.jsonl")

    written = (tmp_path / f"{name}.request.txt").read_text()
    assert all(part in written for part in ("Extract.", "I row.", '"title": "Extraction"'))
    assert reply.result() == replay(request(dates={"today": "2025-01-01"})) == Say({"facts": []})
    assert [type(replay(each)) for each in (request("Other."), request(text="I ski."))] == [Refuse, Refuse]
    assert len(replay.unanswered) == 2


@pytest.mark.parametrize(
    ("statuses", "retired"), [(("superseded", "active"), 1), (("active", "active"), 0), (("superseded",), 0)]
)
def test_a_change_counts_only_if_the_old_fact_has_gone_and_the_new_one_is_kept(statuses, retired):
    told = [("Vive en Madrid.", "1.1"), ("Vive en VALÈNCIA.", "2.1")]
    memories = [
        {"text": text, "sources": [{"message_id": source}], "status": status}
        for (text, source), status in zip(told, statuses, strict=False)
    ]
    scores, sitting = Scores(), {"retires": [{"said": "1.1", "old": "vive & madrid", "now": "valencia"}]}
    score_sitting("", 2, sitting, memories, scores)

    assert (scores.retired.counted, scores.retired.total) == (retired, 1)
