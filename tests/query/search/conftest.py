import pytest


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
