from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from memobus.contracts.errors import InvalidRequest
from memobus.gateway.mem0.filters import compile_filter, required_value
from memobus.gateway.mem0.pushdown import pushdown_of

NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)
MEMORY = SimpleNamespace(
    id="m1",
    text="Likes green tea.",
    key="mem0/abc/7",
    agent_id=None,
    tags=["food", "health"],
    metadata={"stars": 4, "shops": ["a", "b"]},
    valid_from=NOON,
    updated_at=NOON,
)


@pytest.mark.parametrize(
    ("filters", "passes"),
    [
        ({"agent_id": "*"}, False),
        ({"agent_id": {"ne": "pip"}}, True),
        ({"run_id": 7}, True),
        ({"categories": {"contains": "food"}}, True),
        ({"categories": {"nin": ["health"]}}, False),
        ({"keywords": "GREEN"}, True),
        ({"keywords": {"contains": "GREEN"}}, False),
        ({"memory_ids": ["m1", "m2"]}, True),
        ({"memory_ids": []}, False),
        ({"metadata": {"stars": {"gte": 4, "lt": 5}, "shops": "b"}}, True),
        ({"metadata": {"stars": {"gt": "many"}}}, False),
        ({"metadata": {"missing": "x"}}, False),
        ({"created_at": {"gte": "2026-03-10", "lte": "2026-03-10"}}, True),
        ({"updated_at": {"gt": "2026-03-10T13:30:00+01:00"}}, False),
        ({"timestamp": NOON.timestamp()}, True),
        ({"OR": [{"agent_id": "pip"}, {"NOT": {"run_id": "8"}}]}, True),
        ({"NOT": [{"agent_id": "pip"}, {"run_id": "7"}]}, False),
    ],
    ids=str,
)
def test_a_filter_passes_what_it_describes(filters, passes):
    assert compile_filter(filters)(MEMORY) is passes


@pytest.mark.parametrize(
    "filters",
    [
        {"user_id": "ines"},
        {"AND": [{"run_id": "r"}, {"user_id": {"in": ["ines"]}}]},
        {"OR": [{"user_id": "ines", "run_id": "a"}, {"user_id": "ines", "run_id": "b"}]},
    ],
    ids=str,
)
def test_the_user_is_found_wherever_every_match_must_be_theirs(filters):
    compile_filter(filters)
    assert required_value(filters, "user_id") == "ines"


@pytest.mark.parametrize(
    ("filters", "field"),
    [
        ({"user_id": {"ne": "ines"}}, "user_id"),
        ({"user_id": ["ines", "tomas"]}, "user_id"),
        ({"OR": [{"user_id": "ines"}, {"agent_id": "pip"}]}, "user_id"),
        ({"AND": [{"user_id": "ines"}, {"user_id": "tomas"}]}, "user_id"),
        ({"NOT": [{"user_id": "ines"}]}, "user_id"),
        ({"AND": [{"app_id": "shop"}]}, "AND.app_id"),
        ({"AND": ["ines"]}, "AND"),
        ({"OR": []}, "OR"),
        ({"run_id": {"like": "r"}}, "run_id.like"),
        ({"run_id": {"in": "r"}}, "run_id.in"),
        ({"created_at": {"gt": "soon"}}, "created_at"),
        ({"metadata": {"order": {"id": 7}}}, "metadata.order.id"),
    ],
    ids=str,
)
def test_a_filter_that_cannot_be_honoured_is_refused_by_name(filters, field):
    with pytest.raises(InvalidRequest) as invalid_field:
        compile_filter(filters)
    assert invalid_field.value.field == f"filters.{field}"


@pytest.mark.parametrize(
    ("filters", "where", "is_whole"),
    [
        ({"user_id": "ines"}, None, True),
        (
            {"AND": [{"metadata": {"n": 7}}, {"metadata": {"a": {"in": ["x"]}}}]},
            {"n": [7, "7"], "a": ["x"]},
            True,
        ),
        ({"AND": [{"metadata": {"a": "x"}}, {"metadata": {"a": "y"}}]}, {"a": ["x"]}, False),
        ({"metadata": {"a": "x", "b": "*", "c": {"gt": 1}, "d": [], "e": [None]}}, {"a": ["x"]}, False),
        ({"OR": [{"metadata": {"a": "x"}}, {"run_id": "r"}]}, None, False),
        ({"NOT": {"metadata": {"a": "x"}}}, None, False),
        ({"metadata": {"n": list(range(600))}}, None, False),
    ],
)
def test_the_services_are_asked_only_for_what_every_match_must_have(filters, where, is_whole):
    assert pushdown_of(filters) == (where, is_whole)
