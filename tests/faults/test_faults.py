import pytest

from tests.faults.trial import run_trial


@pytest.mark.servers
@pytest.mark.timeout(900)
async def test_no_fault_loses_a_message_changes_a_memory_or_leaves_work_stuck(tmp_path):
    outcome = await run_trial(tmp_path, messages=400, seed=1, replicas=1, nats_count=1, fault_seconds=0.3)

    assert outcome.problems == []
    assert outcome.memories.keys() == {"active", "superseded"}
    assert outcome.retries > 0
