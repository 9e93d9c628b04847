"""Between "ends" and "compatible" both memories stay, and the earlier is never recalled alone."""

import pytest

from memobus.consolidation.judges.pair_model import PairModel
from tests.support.telling import held, said, tell

PREGNANT, LOSS = "I'm pregnant with twins.", "I had a miscarriage."
OTHERS = ["I live in Tartu.", "I work at Fernhill.", "I have a dog named Rex."]


@pytest.fixture
async def doubted(tenant, monkeypatch):
    def effect(_, earlier, later):
        return "updates" if (earlier, later) == (PREGNANT, LOSS) else "compatible"

    monkeypatch.setattr(PairModel, "effect", effect)
    await tell(tenant, said(1, f"{PREGNANT} Can you suggest some names for them?"), said(2, LOSS))
    await tell(tenant, *(said(month, text) for month, text in enumerate(OTHERS, start=3)))
    pregnant, loss, *_ = await held(tenant)
    assert [pregnant["text"], loss["text"]] == [PREGNANT, LOSS]
    return pregnant, loss


async def said_since(tenant, **more):
    found = await tenant.call("search", user_id="ines", query="pregnant", types=["memory"], limit=1, **more)
    return found["results"][0]["said_since"]


@pytest.mark.parametrize("query", [None, "good morning!", "Which names did I ask about?"])
async def test_no_budget_shows_the_earlier_without_the_later(tenant, doubted, query):
    blocks = [
        (await tenant.call("context", user_id="ines", query=query, max_tokens=budget))["text"]
        for budget in (*range(50, 130, 8), 2000)
    ]

    lines = [line for block in blocks for line in block.splitlines() if "I'm pregnant" in line]
    assert lines
    assert all(LOSS in line for line in lines)


async def test_search_gives_the_later_with_the_earlier_from_when_it_was_said(tenant, doubted):
    assert await said_since(tenant) == [LOSS]
    assert await said_since(tenant, as_of="2025-01-15") == []


@pytest.mark.parametrize(("operation", "which"), [("memories.confirm", 0), ("memories.forget", 1)])
async def test_confirming_the_earlier_or_forgetting_the_later_ends_the_doubt(
    tenant, doubted, operation, which
):
    await tenant.call(operation, user_id="ines", id=doubted[which]["id"])

    assert await said_since(tenant) == []
