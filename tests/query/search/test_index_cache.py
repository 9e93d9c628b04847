"""A replica's index must always answer as Postgres would, whoever has written to the space meanwhile."""

import asyncio
import random
from datetime import timedelta

import pytest

from memobus.contracts.search import Search
from memobus.ingest.retention import handlers as retention
from memobus.query.search.finder import Searching, begin_search, find
from memobus.query.search.retrieval import cache, cache_store
from memobus.query.search.retrieval.cache import IndexCache

INES = {"user_id": "ines"}
THINGS = ["kayak", "violin", "garden", "bicycle", "soup", "puppy", "roof", "tent"]
QUERIES = [
    {"query": "Where does my brother keep the kayak?"},
    {"query": "What is on next week?"},
    {"query": "violin", "mode": "keyword"},
    {"query": "something to eat", "mode": "semantic", "agent_id": "pip"},
    {"query": "Where do I live?", "thread_id": "0", "include_archived": True},
]


class Replica:
    def __init__(self, tenant, max_bytes=2**24):
        runtime = tenant.installation.runtime
        self.tenant, self.now = tenant, runtime.clock()
        self.indexes = IndexCache(runtime.db, max_bytes)
        self.deps = Searching(runtime, None, self.indexes)

    async def results(self, **body):
        found = await find(self.deps, self.tenant.name, Search(**INES, **body))
        return [hit.result for hit in found.hits]

    async def texts(self, query):
        return [each.text for each in await self.results(query=query, mode="keyword", types=["message"])]

    async def index(self):
        """The one that a search would use, if there is one."""
        async with self.deps.runtime.db.reader(self.tenant.name) as reader:
            request = Search(**INES, query="kayak", mode="keyword")
            [search] = (await begin_search(self.deps, reader, request)).searches
            visible = await self.indexes.visible_index(await reader.enter(request), search)
        return visible and visible.space_index


def notes(count):
    return [{"role": "tool", "content": f"{THINGS[n % len(THINGS)]} number {n}"} for n in range(count)]


async def test_after_every_kind_of_change_an_index_answers_as_postgres_does(tenant):
    warm, rng = Replica(tenant), random.Random(0)

    async def about(word):
        [memory, *_] = await warm.results(query=word, mode="keyword", types=["memory"])
        return INES | {"id": memory.id}

    async def check():
        await tenant.flush()
        for body in QUERIES:
            expected = await Replica(tenant, max_bytes=0).results(**body, now=warm.now)
            assert await warm.results(**body, now=warm.now) == expected, body

    await tenant.call("settings.update", **INES, summary_threshold=4)
    for thread in range(3):
        said = [
            f"Yesterday I bought a {thing} for {rng.randrange(99)} euros." for thing in rng.sample(THINGS, 4)
        ]
        await tenant.say(*said, thread_id=str(thread), agent_id=[None, "pip", "max"][thread])
    await tenant.say({"id": "home", "content": "I live in Tartu."}, "I play the viola.", thread_id="0")
    await check()
    await tenant.say(
        "My brother Dan has a kayak.", "I have a dentist appointment next Tuesday.", thread_id="0"
    )
    await tenant.say({"content": "The kayak is in the shed.", "sent_at": "2020-01-01"}, thread_id="0")
    await tenant.say("I've moved to Porto.", thread_id="0")
    await check()
    kayak = await about("Dan")
    for operation, body in [
        ("memories.update", kayak | {"importance": 10}),
        ("memories.update", kayak | {"text": "Dan has sold his violin"}),
        ("memories.archive", await about("viola")),
        ("memories.forget", kayak),
        ("memories.restore", kayak),
        ("messages.delete", INES | {"thread_id": "0", "message_id": "home"}),
        ("threads.delete", INES | {"thread_id": "1"}),
        ("settings.update", INES | {"language": "de"}),
    ]:
        await tenant.call(operation, **body)
        await check()


async def test_a_change_that_commits_after_a_later_one_is_not_missed(tenant):
    replica = Replica(tenant)
    await tenant.say(*notes(1), {"role": "tool", "content": "The heron has left."}, thread_id="birds")
    await tenant.flush()
    assert await replica.texts("egret") == []
    async with tenant.space() as tx:
        await tx.conn.execute("UPDATE passages SET terms = 'egret' WHERE text = 'The heron has left.'")
        await tenant.say({"role": "tool", "content": "An egret has come."})
        assert await replica.texts("egret") == ["An egret has come."]
    assert set(await replica.texts("egret")) == {"An egret has come.", "The heron has left."}


async def test_an_index_that_a_request_is_reading_stays_as_it_was(tenant):
    replica = Replica(tenant)
    await tenant.say({"id": "first", "role": "tool", "content": "kayak"}, *notes(20))
    before = await replica.index()
    seen = len(before), before.kinds.tolist(), before.terms.rows_holding("kayak").tolist()
    await tenant.call("messages.delete", **INES, message_id="first")
    await tenant.say({"role": "tool", "content": "another kayak"})
    assert len(await replica.index()) > len(before)
    assert (len(before), before.kinds.tolist(), before.terms.rows_holding("kayak").tolist()) == seen


async def test_searches_beside_a_writer_each_find_all_that_was_stored_before_them(tenant):
    replica = Replica(tenant)

    async def store_and_find(number):
        await tenant.say({"role": "tool", "content": f"parcel x{number}q"}, thread_id=str(number % 2))
        return await replica.texts(f"x{number}q")

    found = await asyncio.gather(*map(store_and_find, range(12)))
    assert [number for number, texts in enumerate(found) if f"parcel x{number}q" not in texts] == []


async def test_a_larger_space_is_loaded_in_the_background_once_it_has_been_searched_a_few_times(
    tenant, monkeypatch
):
    monkeypatch.setattr(cache, "_MAX_TEXTS_TO_LOAD_AT_ONCE", 10)
    monkeypatch.setattr(cache_store, "_PAGE_SIZE", 8)
    replica = Replica(tenant)
    await tenant.say(*notes(32))
    await tenant.flush()
    from_postgres = await replica.texts("kayak")
    assert [await replica.index(), await replica.index()] == [None, None]
    await replica.indexes.load_next()
    assert len(await replica.index()) >= 32
    assert await replica.texts("kayak") == from_postgres != []

    monkeypatch.setattr(cache, "MAX_CHANGES", 4)
    await tenant.say(*({"role": "tool", "content": f"heron {n}"} for n in range(5)))
    assert await replica.index() is None
    assert len(await replica.texts("heron")) == 5


@pytest.mark.parametrize("page_size", [1_000, 8])
async def test_a_space_that_does_not_fit_is_still_searched_and_not_loaded_each_time(
    tenant, monkeypatch, page_size
):
    monkeypatch.setattr(cache_store, "_PAGE_SIZE", page_size)
    replica = Replica(tenant, max_bytes=20_000)
    await tenant.say(*notes(32))
    await tenant.flush()
    for _ in range(3):
        assert len(await replica.texts("kayak")) == 4
    await replica.indexes.load_next()
    monkeypatch.delattr(cache_store, "page_of_items")
    assert len(await replica.texts("kayak")) == 4
    assert [len(entry.index) for entry in replica.indexes._entries.values()] == [0]


async def test_a_search_that_spans_an_erasure_leaves_the_new_spaces_index_alone(tenant):
    replica = Replica(tenant)
    await tenant.say(*notes(1))
    async with replica.deps.runtime.db.reader(tenant.name) as reader:
        search = await begin_search(replica.deps, reader, Search(**INES, query="kayak", mode="keyword"))
        await reader.release()
        await tenant.call("erase", **INES)
        await tenant.say(*notes(1))
        await tenant.flush()
        await replica.index()
        await tenant.say({"role": "tool", "content": "A heron."})
        await tenant.flush()
        assert (await search.finish()).hits == []
    assert await replica.texts("heron") == ["A heron."]


async def test_deleted_words_leave_the_replicas_memory_once_the_index_is_old(tenant):
    replica = Replica(tenant)
    await tenant.say({"id": "secret", "role": "tool", "content": "zanzibar"}, *notes(2))
    assert "zanzibar" in (await replica.index()).terms.token_of
    await tenant.call("messages.delete", **INES, message_id="secret")
    [entry] = replica.indexes._entries.values()
    entry.loaded_at -= 3_601
    assert "zanzibar" not in (await replica.index()).terms.token_of


async def test_ties_among_memories_fall_as_they_do_in_postgres(tenant):
    for number in range(14):
        await tenant.call("memories.add", **INES, text=f"Kayak {number}")
    await tenant.flush()
    body = {"query": "kayak", "mode": "keyword", "now": tenant.installation.clock()}
    assert await Replica(tenant).results(**body) == await Replica(tenant, max_bytes=0).results(**body)


async def test_the_space_that_was_searched_longest_ago_makes_room(tenant):
    replica = Replica(tenant, max_bytes=40_000)
    for number in range(6):
        await tenant.say(*notes(8), group_id=str(number))
        await tenant.flush(group_id=str(number))
        found = await find(replica.deps, tenant.name, Search(group_id=str(number), query="kayak"))
        assert found.hits[0].result.text == "kayak number 0"
    entries = replica.indexes._entries
    assert found.space.id in entries
    assert 1 < len(entries) < 6
    assert sum(entry.index.size_in_bytes for entry in entries.values()) <= 40_000


@pytest.mark.parametrize("field", ["taken_at", "server_started_at"])
async def test_an_index_is_loaded_again_when_its_changes_may_have_been_lost(tenant, field):
    replica = Replica(tenant)
    await tenant.say(*notes(1))
    await tenant.flush()
    await replica.index()
    await tenant.say({"role": "tool", "content": "A heron."})
    await tenant.flush()
    async with tenant.space() as tx:
        await tx.conn.execute("DELETE FROM item_changes")
    [entry] = replica.indexes._entries.values()
    entry.version = entry.version._replace(**{field: getattr(entry.version, field) - timedelta(hours=2)})
    assert await replica.texts("heron") == ["A heron."]


async def test_old_changes_are_trimmed_and_counting_a_use_is_no_change(tenant):
    async def changes():
        async with tenant.space() as tx:
            return await tx.conn.fetchval("SELECT count(*) FROM item_changes")

    await tenant.call("memories.add", **INES, text="Owns a kayak")
    await tenant.flush()
    await retention.trim(tenant.installation.runtime)
    assert await changes()
    async with tenant.space() as tx:
        await tx.conn.execute("UPDATE item_changes SET at = at - interval '3 hours'")
        await tx.conn.execute("UPDATE memories SET access_count = access_count + 1, status = status")
    await retention.trim(tenant.installation.runtime)
    assert not await changes()
