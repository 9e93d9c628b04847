"""Each trip to Postgres is paid for in every chat turn, so these counts may only fall."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from memobus.query.search import finder
from memobus.store.database import Database
from memobus.store.work import Purpose, current_work


class Counting:
    def __init__(self, connection):
        self.connection = connection
        self.statements = []

    def __getattr__(self, method):
        async def run(sql, *arguments):
            self.statements.append(sql)
            return await getattr(self.connection, method)(sql, *arguments)

        return run


@pytest.fixture
async def trips(tenant, monkeypatch):
    """Makes a request, and gives the number of statements on each connection that it took."""
    await tenant.say("I bought a red kayak last week.", "My brother Dan has a canoe.")
    await tenant.say("Kayaks must be locked up.", group_id="club")
    for space in ({}, {"group_id": "club"}):
        await tenant.flush(**space)
    taken, connect = [], Database._connection

    @asynccontextmanager
    async def counted(database, name, *rest):
        async with connect(database, name, *rest) as connection:
            if name == tenant.name and current_work.get().purpose is Purpose.READ:
                taken.append(connection := Counting(connection))
            yield connection

    async def of(operation, **body):
        taken.clear()
        await tenant.call(operation, user_id="ines", query="Which kayak did Dan see last week?", **body)
        return [len(connection.statements) for connection in taken]

    monkeypatch.setattr(Database, "_connection", counted)
    monkeypatch.setattr("memobus.store.database._HOLD_SECONDS", 60)
    return of


async def test_a_request_takes_one_connection_and_few_trips(trips, tenant):
    # Begin, enter the space, look up the query's words; what has changed, its items; the hits, commit.
    assert await trips("search") == [7]
    # The index needs nothing more until the space changes.
    for mode in ("hybrid", "keyword", "semantic"):
        assert await trips("search", mode=mode) == [6]
    # What is always worth knowing, and the turns around the hits.
    assert await trips("context") == [8]
    await tenant.say("The kayak has a hole.")
    assert await trips("search") == [7]
    await tenant.flush()
    await trips("search")
    assert await trips("search", also=[{"group_id": "club"}]) == [13]


async def test_without_an_index_it_takes_a_trip_for_keywords_and_one_for_vectors(trips, without_indexes):
    assert await trips("search") == [7]
    assert await trips("search", mode="keyword") == await trips("search", mode="semantic") == [6]
    assert await trips("context") == [9]
    assert await trips("search", also=[{"group_id": "club"}]) == [14]


async def test_no_connection_is_kept_for_a_slow_model(trips, monkeypatch):
    released, release, embed = asyncio.Event(), finder.Reader.release, finder.embed_query

    async def noting_release(reader):
        await release(reader)
        released.set()

    async def only_after_the_release(*arguments):
        await released.wait()
        return await embed(*arguments)

    monkeypatch.setattr("memobus.store.database._HOLD_SECONDS", 0)
    monkeypatch.setattr(finder.Reader, "release", noting_release)
    monkeypatch.setattr(finder, "embed_query", only_after_the_release)
    assert await trips("search") == [6, 4]
