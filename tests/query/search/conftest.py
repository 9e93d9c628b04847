import pytest

from memobus.query.search.retrieval import cache


@pytest.fixture
def search(tenant):
    """The results of a search of Ines's messages, unless the body says otherwise."""

    async def results(query, of=None, **body):
        space = {} if "group_id" in body else {"user_id": "ines"}
        reply = await (of or tenant).call("search", query=query, **{"types": ["message"]} | space | body)
        return reply["results"]

    return results


@pytest.fixture
def texts(search):
    async def found(query, **body):
        return [result["text"] for result in await search(query, **body)]

    return found


@pytest.fixture
def without_indexes(monkeypatch):
    monkeypatch.setattr(cache, "_is_slow_to_filter", lambda *_: True)


@pytest.fixture(params=["from an index", "from Postgres"])
def either_way(request):
    """Runs a test once for each way of retrieving."""
    if request.param == "from Postgres":
        request.getfixturevalue("without_indexes")
