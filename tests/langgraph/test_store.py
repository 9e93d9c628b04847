import asyncio
import runpy
import sys
from datetime import date

import pytest
from langgraph.store.base import GetOp, Item, ListNamespacesOp, MatchCondition, PutOp, SearchOp
from langgraph.store.memory import InMemoryStore

from memobus.client import InvalidRequest, Memobus
from memobus.langgraph import MemobusStore
from tests.support.doors import ROOT, address

A, AB, ABC, A_B = ("a",), ("a", "b"), ("a", "b", "ç/%"), ("a_b",)
PUTS = [
    PutOp(A, "b", {"n": 1, "tags": ["x", "y"], "who": {"name": "Ines", "age": 40}}),
    PutOp(A, "b..k", {"n": 2.5, "nothing": None}),
    PutOp(AB, "k", {"n": 3, "text": "I live in Porto."}),
    PutOp(AB, "", {"n": "4", "text": "I live in Oslo."}, index=False),
    PutOp(ABC, ".k", {"n": 3, "text": "I live in Porto."}),
    PutOp(A_B, "k", {"n": 0}),
]
FILTERS = [
    {"n": 3},
    {"n": {"$gt": 1, "$lte": 3}},
    {"n": {"$gte": 4}},
    {"n": {"$lt": 1}},
    {"text": {"$ne": "I live in Oslo."}, "n": {"$eq": 3}},
    {"tags": ["x", "y"]},
    {"tags": ["x"]},
    {"who": {"name": "Ines"}},
    {"who": None},
]
READS = [
    *(GetOp(op.namespace, op.key) for op in PUTS),
    *(SearchOp(prefix) for prefix in ((), A, AB, ("b",))),
    SearchOp(A, limit=2, offset=1),
    *(SearchOp((), filter=each) for each in FILTERS),
    ListNamespacesOp(),
    ListNamespacesOp(max_depth=2, offset=1, limit=1),
    ListNamespacesOp((MatchCondition("prefix", ("*", "b")),)),
    ListNamespacesOp((MatchCondition("prefix", A), MatchCondition("suffix", ("b", "*")))),
]
CHANGES = [
    PutOp(AB, "k", {"first": 1}),
    PutOp(AB, "k", {}),
    GetOp(AB, "k"),
    PutOp(A, "b", None),
    PutOp(A, "never", None),
]


@pytest.fixture
def client(tenant):
    with Memobus(**address(tenant, "http")) as client:
        yield client


@pytest.fixture
def store(client):
    return MemobusStore(client.user("ines"))


def plain(result):
    if isinstance(result, list):
        return [plain(each) for each in result]
    return (result.namespace, result.key, result.value) if isinstance(result, Item) else result


async def test_it_answers_as_the_in_memory_store_does(store, tenant):
    reference = InMemoryStore()
    await tenant.call("memories.add", user_id="ines", text="No item.", key="a.b")

    for batch in (PUTS, READS, CHANGES, [SearchOp(())]):
        assert plain(await store.abatch(batch)) == plain(reference.batch(batch))
        await tenant.flush()


async def test_a_query_ranks_by_meaning_within_its_namespace_and_filter(store):
    for key, text in {"car": "Drives a van.", "diet": "Allergic to peanuts.", "pet": "Has a dog."}.items():
        await store.aput(A, key, {"text": text, "kept": key != "pet", "note": "food"}, index=["text"])
    await store.aput(A, "hidden", {"text": "Which food is dangerous?", "kept": True}, index=False)
    await store.aput(A_B, "other", {"text": "Which food is dangerous?", "kept": True})

    best = await store.asearch(A, query="Which food is dangerous?", limit=1)
    found = await store.asearch(A, query="Which food is dangerous?", filter={"kept": True})

    assert [item.key for item in best] == ["diet"]
    assert [(item.key, item.score is None) for item in found] == [
        ("diet", False),
        ("car", False),
        ("hidden", True),
    ]


async def test_an_item_expires_and_a_read_renews_it(store, ines, clock):
    await store.aput(A, "k", {"n": 1}, ttl=5)
    (put,) = await ines.listed()

    await store.aget(A, "k", refresh_ttl=False)
    assert (await ines.do("get", put))["expires_at"] == put["expires_at"]
    await store.asearch(A)
    assert (await ines.do("get", put))["expires_at"] > put["expires_at"]

    clock.advance(minutes=6)
    assert (await store.aget(A, "k"), await store.asearch(A)) == (None, [])


async def test_each_persons_items_are_in_their_own_space(client, tenant):
    store = MemobusStore(lambda namespace: client.user(namespace[1]))
    for person in ("ines", "tomas"):
        await store.aput(("notes", person), "k", {"text": "Rows."})

    await tenant.call("erase", user_id="ines")

    assert await store.aget(("notes", "ines"), "k") is None
    assert await store.alist_namespaces(prefix=("notes", "tomas")) == [("notes", "tomas")]
    for across_people in (store.asearch(("notes",)), store.alist_namespaces(prefix=("notes", "*"))):
        with pytest.raises(InvalidRequest, match="namespace"):
            await across_people


async def test_what_cannot_be_honoured_is_refused_by_name(store):
    with pytest.raises(InvalidRequest, match=r"\$in"):
        await store.asearch(A, filter={"n": {"$in": [1]}})
    with pytest.raises(InvalidRequest, match="value"):
        await store.aput(A, "k", {"day": date(2026, 3, 10)})


async def test_the_example_recalls_in_one_run_what_it_was_told_in_another(tenant, monkeypatch, capsys):
    monkeypatch.setenv("MEMOBUS_URL", tenant.installation.stack.http_url)
    monkeypatch.setenv("MEMOBUS_API_KEY", tenant.key)
    monkeypatch.setenv("LANGSMITH_TRACING", "false")
    example = str(ROOT / "examples" / "langgraph_bot.py")

    for said in ("I'm allergic to peanuts.", "What should I not eat?"):
        monkeypatch.setattr(sys, "argv", [example, "ines", said])
        await asyncio.to_thread(runpy.run_path, example, run_name="__main__")

    assert "You told me: I'm allergic to peanuts." in capsys.readouterr().out
