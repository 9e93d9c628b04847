"""What holds for housekeeping's plan, whatever a space has in it."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from memobus.consolidation.housekeeping.ageing import is_protected
from memobus.consolidation.housekeeping.plan import plan
from memobus.contracts.settings import SpaceSettings
from memobus.memories.decay import RATE_PER_DAY
from memobus.memories.writer import new_memory

NOW = datetime(2026, 6, 1, tzinfo=UTC)
PAST = st.integers(0, 800).map(lambda days: NOW - timedelta(days))
MEMORIES = st.lists(
    st.builds(
        new_memory,
        PAST,
        text=st.sampled_from(["I row", "The user rows", "I swim", "Locker 14 is mine", "Locker 15 is mine"]),
        kind=st.sampled_from(["fact", "rule"]),
        category=st.just("personal"),
        permanence=st.sampled_from(list(RATE_PER_DAY)),
        origin=st.sampled_from(["extracted", "agent", "manual"]),
        status=st.sampled_from(["active", "stale", "archived", "forgotten"]),
        agent_id=st.sampled_from([None, "pip"]),
        importance=st.integers(1, 10),
        confidence=st.floats(0, 1),
        confirmed_at=PAST,
        last_accessed_at=st.none() | PAST,
    ),
    max_size=12,
)
SETTINGS = st.builds(SpaceSettings, max_memories=st.integers(1, 4), stale_confidence=st.floats(0, 1))


def same(memories):
    def saying(memory):
        return memory.agent_id, memory.text.replace("The user rows", "I row")

    return [(one.id, other.id) for one, other in permutations(memories, 2) if saying(one) == saying(other)]


def after(memories, steps):
    remaining = {memory.id: memory for memory in memories}
    for step in steps:
        if step.action in ("merge", "purge"):
            del remaining[step.memory.id]
        if step.action != "purge":
            changed = (step.kept or step.memory).id
            remaining[changed] = replace(remaining[changed], **step.columns, updated_at=NOW)
    return list(remaining.values())


@given(MEMORIES, SETTINGS, st.booleans())
def test_a_second_run_finds_nothing_to_do(memories, settings, asked):
    kept = after(memories, plan(memories, same(memories), settings, NOW, asked=asked))
    assert plan(kept, same(kept), settings, NOW, asked=asked) == []


@given(MEMORIES, SETTINGS)
def test_only_shielded_memories_can_exceed_the_cap_and_none_of_them_is_archived(memories, settings):
    steps = plan(memories, same(memories), settings, NOW, asked=False)
    current = [memory for memory in after(memories, steps) if memory.is_current]
    held = Counter(memory.agent_id for memory in current)

    assert all(
        is_protected(each, settings, NOW) for each in current if held[each.agent_id] > settings.max_memories
    )
    assert not any(is_protected(step.memory, settings, NOW) for step in steps if step.action == "archive")
    assert not any(step.memory.is_current for step in steps if step.action == "purge")


def test_the_cap_keeps_an_old_fact_that_matters_over_newer_trifles():
    def known(days_ago, text, importance):
        described = {"kind": "fact", "category": "personal", "permanence": "stable", "origin": "extracted"}
        keywords = [word for word in text.lower().split() if len(word) > 4]
        at = NOW - timedelta(days_ago)
        return new_memory(at, text=text, importance=importance, keywords=keywords, confidence=1, **described)

    daughter = known(120, "My daughter is called Mia", 6)
    for trifle, importance in (("I own sock {}", 5), ("I have a goldfish called {}", 6)):
        trifles = [known(1, trifle.format(number), importance) for number in range(300)]
        steps = plan([daughter, *trifles], [], SpaceSettings(max_memories=100), NOW, asked=False)
        archived = [step.memory for step in steps if step.action == "archive"]
        assert len(archived) == 201
        assert daughter not in archived
