"""Rules earn and lose trust."""

from datetime import timedelta

import pytest

from memobus.contracts.errors import InvalidRequest
from memobus.memories.rules import earned_maturity


async def judged(caller, rule, feedback, times=1, **body):
    for _ in range(times):
        rule = await caller.do("feedback", rule, feedback=feedback, **body)
    return rule


@pytest.mark.parametrize(
    ("helpful", "harmful", "days", "maturity"),
    [
        (4, 0, 99, "candidate"),
        (5, 0, 0, "established"),
        (5, 1, 0, "candidate"),
        (6, 1, 0, "established"),
        (15, 0, 29, "established"),
        (15, 0, 30, "proven"),
        (15, 1, 30, "established"),
        (16, 1, 30, "proven"),
        (0, 2, 0, "candidate"),
        (5, 3, 0, "warning"),
        (6, 3, 0, "candidate"),
    ],
)
def test_maturity_follows_from_feedback_and_age(helpful, harmful, days, maturity):
    assert earned_maturity("candidate", helpful, harmful, timedelta(days)) == maturity


async def test_a_rule_matures_and_is_demoted(ines, pip):
    rule = await ines.add("Confirm bookings by text", kind="rule")
    assert (rule["maturity"], rule["helpful_count"], rule["harmful_count"]) == ("candidate", 0, 0)
    assert (await judged(pip, rule, "helpful", 5))["maturity"] == "established"
    assert (await judged(pip, rule, "harmful"))["maturity"] == "candidate"


async def test_age_alone_can_prove_a_rule(ines, clock):
    rule = await judged(ines, await ines.add("Confirm bookings by text", kind="rule"), "helpful", 15)
    assert rule["maturity"] == "established"
    clock.advance(days=31)
    await ines.call("housekeeping")
    assert (await ines.do("get", rule))["maturity"] == "proven"


async def test_a_harmful_rule_becomes_a_warning_that_gives_the_reasons(ines, pip):
    rule = await pip.add("Call before nine", kind="rule")
    await judged(pip, rule, "harmful", 2, reason="woke her up")
    warning = await judged(pip, rule, "harmful", reason="she works nights")

    assert warning["warning_reasons"] == ["she works nights", "woke her up"]
    context = (await pip.call("context"))["text"]
    assert "Avoid: Call before nine (it did harm: she works nights; woke her up)" in context
    assert (await pip.add("Call before nine", kind="rule"))["maturity"] == "warning"
    assert (await judged(pip, rule, "helpful", 6))["maturity"] == "warning"
    assert (await ines.do("restore", rule))["maturity"] == "candidate"


async def test_only_a_rule_takes_feedback(ines):
    memory = await ines.add("Answer briefly")
    with pytest.raises(InvalidRequest, match="only a rule"):
        await judged(ines, memory, "helpful")
    assert (await judged(ines, await ines.do("update", memory, kind="rule"), "helpful"))["helpful_count"] == 1
    assert (await ines.do("update", memory, kind="instruction"))["maturity"] is None
