"""Each test starts the embedding service with its own model, beside the other services."""

import asyncio

import pytest

from memobus.models.embedding import download, local
from memobus.settings import SetupError
from tests.support.memories import Memories
from tests.support.scripted_model import Hang, Raw, Refuse, ScriptedModel
from tests.support.stacks import eventually, prepared, started

KAYAK = "I bought a red kayak in Porto."
OTHERS = ["When is the report due?", "Please water the ferns."]


@pytest.fixture(scope="module")
async def backend(servers):
    async with (
        prepared(servers.postgres_url) as settings,
        started(settings, ["ingest", "extraction", "consolidation", "query"]) as installation,
    ):
        yield installation


@pytest.fixture
async def ines(backend):
    tenant = await backend.new_tenant()
    yield Memories(tenant)
    await backend.sql("DELETE FROM tenants WHERE tenant = $1", tenant.name)


@pytest.fixture
def model():
    with ScriptedModel() as scripted:
        yield scripted


@pytest.fixture
def embedding(backend, model):
    def start(name="openai/first", **overrides):
        remote = {"embedding_model": name, "embedding_api_base": model.url, "embedding_api_key": "unused"}
        settings = type(backend.settings)(**dict(backend.settings) | remote | overrides)
        return started(settings, ["embedding"])

    return start


async def search(ines, query, mode="semantic"):
    reply = await ines.call("search", query=query, mode=mode, types=["message"])
    return [result["text"] for result in reply["results"]], reply["degraded"]


async def models_in(backend, *tables):
    query = " UNION ".join(f"SELECT DISTINCT model FROM {table}_vectors" for table in tables)
    return {row["model"] for row in await backend.sql(query)}


def texts_sent(model):
    return [text for request in model.asked("embedding") for text in request.body["input"]]


@pytest.mark.parametrize("dimensions", [384, 3072, 4096])
async def test_a_model_of_any_size_works(backend, ines, model, embedding, dimensions):
    model.dimensions, model.refuses_dimensions = dimensions, True
    async with embedding():
        await ines.hear(*OTHERS, KAYAK)
        found, degraded = await search(ines, "red kayak")

    assert (found[0], degraded) == (KAYAK, [])
    assert await models_in(backend, "passage", "memory") == {f"openai/first@{dimensions}"}


@pytest.mark.parametrize(
    ("script", "overrides", "setting"),
    [
        (None, {"embedding_dimensions": 256}, "MEMOBUS_EMBEDDING_DIMENSIONS"),
        (lambda _: Refuse(401), {}, "MEMOBUS_EMBEDDING_API_KEY"),
        (None, {"name": "no-such-provider-model"}, "MEMOBUS_EMBEDDING_MODEL"),
    ],
)
async def test_a_model_that_cannot_work_stops_the_start_and_names_the_setting(
    model, embedding, script, overrides, setting
):
    model.script, model.refuses_dimensions = script, True

    with pytest.raises(SetupError, match=setting):
        async with embedding(**overrides):
            pass


async def test_a_changed_model_is_backfilled_and_never_compared_with_the_old(backend, ines, model, embedding):
    async with embedding("openai/first"):
        await ines.hear(*OTHERS, KAYAK)
        await ines.call("threads.summarize")
        await ines.settle()

    def hold_back_stored_texts(request):
        return None if request.body["input"] in (["ready"], ["kayak"]) else Hang()

    model.script = hold_back_stored_texts
    async with embedding("openai/second"):
        assert (await search(ines, "kayak", "semantic"))[0] == []
        assert (await search(ines, "kayak", "hybrid"))[0][0] == KAYAK
        model.reset()

        async def is_backfilled():
            return await models_in(backend, "passage", "memory", "summary") == {"openai/second@384"}

        await eventually(is_backfilled)
        assert (await search(ines, "kayak"))[0][0] == KAYAK


async def test_with_no_model_memory_works_by_keyword_until_there_is_one(backend, ines, embedding):
    async with embedding("none"):
        await ines.hear(KAYAK)
        assert await ines.texts() == [KAYAK]
        assert await search(ines, "kayak", "hybrid") == ([KAYAK], ["embedding"])

    async with embedding():
        await eventually(lambda: backend.sql("SELECT FROM passage_vectors WHERE embedding IS NOT NULL"))
        assert await search(ines, "kayak") == ([KAYAK], [])


async def test_a_local_model_that_cannot_be_had_leaves_keyword_search(ines, embedding, monkeypatch):
    def offline():
        raise download.DownloadError("no network")

    monkeypatch.setattr(local, "ensure_files", offline)
    async with embedding("local"):
        await ines.hear(KAYAK)
        assert await search(ines, "kayak", "hybrid") == ([KAYAK], ["embedding"])


@pytest.mark.parametrize("outage", [Refuse(503), Raw({"data": [{"index": 0, "embedding": [0.0] * 384}]})])
async def test_an_outage_degrades_search_and_its_work_can_be_retried(ines, model, embedding, outage):
    model.script = lambda _: outage
    async with embedding(max_attempts=2):
        await ines.tenant.say(OTHERS[0])
        assert await ines.call("flush", timeout=60) == {"pending": 0, "failed": 1}
        assert await search(ines, "report", "hybrid") == ([OTHERS[0]], ["embedding"])

        model.reset()
        await ines.tenant.call("failures.retry")
        await ines.settle()
        assert await search(ines, "report") == ([OTHERS[0]], [])


async def test_memories_are_made_during_an_outage_and_judged_after_it(ines, model, embedding):
    model.script = lambda _: Refuse(503)
    async with embedding(max_attempts=2):
        await ines.tenant.say("I live in Tartu.", "I've moved to Porto.")
        await ines.call("flush", timeout=60)
        assert await ines.texts() == ["I live in Tartu.", "I've moved to Porto."]

        model.reset()
        await ines.tenant.call("failures.retry")
        await ines.settle()
        assert await ines.texts() == ["I've moved to Porto."]


async def test_with_no_model_a_change_still_ends_a_fact(ines, embedding):
    async with embedding("none"):
        await ines.hear("I work at Google.", "I keep bees.", "I left Google and joined Microsoft.")

        assert await ines.texts(status="superseded") == ["I work at Google."]


async def test_a_refused_text_is_a_visible_failure_that_holds_up_no_other(ines, model, embedding):
    model.script = lambda request: Refuse(400) if OTHERS[1] in request.body["input"] else None
    async with embedding():
        await ines.tenant.say(*OTHERS, KAYAK)
        assert await ines.call("flush", timeout=60) == {"pending": 0, "failed": 1}
        assert (await search(ines, "red kayak"))[0][0] == KAYAK

        model.reset()
        await ines.tenant.call("failures.retry")
        await ines.settle()
        assert texts_sent(model) == [OTHERS[1]]


async def test_texts_go_in_batches_without_small_talk_or_secrets_and_are_counted(
    backend, ines, model, embedding
):
    key = "sk-" + "aB3d" * 8
    async with embedding():
        await ines.hear("ok", "Thanks!", f"The key: {key}", *(f"Note number {n}." for n in range(99)))
        await search(ines, f"Whose is {key}?")

    sizes = [len(request.body["input"]) for request in model.asked("embedding")]
    assert max(sizes) == 64 and len(sizes) < 10
    assert not {"ok", "Thanks!"} & set(texts_sent(model))
    assert key not in " ".join(texts_sent(model))
    [(tokens,)] = await backend.sql("SELECT input_tokens FROM model_usage WHERE purpose = 'embedding'")
    assert tokens >= 100


async def test_a_query_overtakes_stored_texts(ines, model, embedding):
    model.script = lambda request: Hang() if OTHERS[0] in request.body["input"] else None
    async with embedding(concurrency=1):
        await ines.tenant.say(OTHERS[0])

        async def is_held():
            return OTHERS[0] in texts_sent(model)

        await eventually(is_held)
        assert await asyncio.wait_for(search(ines, "report", "hybrid"), 30) == ([OTHERS[0]], [])
        model.reset()


async def test_an_edit_during_embedding_ends_with_the_vector_of_the_new_text(ines, model, embedding):
    model.script = lambda request: Hang() if "Likes tea" in request.body["input"] else None
    async with embedding():
        memory = await ines.add("Likes tea")

        async def is_held():
            return "Likes tea" in texts_sent(model)

        await eventually(is_held)
        await ines.do("update", memory, text="Likes coffee")
        model.reset()
        await ines.settle()

    assert "Likes coffee" in texts_sent(model)


async def test_a_model_that_hangs_degrades_search_instead_of_holding_it_up(ines, model, embedding):
    async with embedding(query_embedding_timeout_seconds=0.2):
        await ines.hear(KAYAK)
        model.script = lambda _: Hang()

        assert await search(ines, "kayak", "hybrid") == ([KAYAK], ["embedding"])


async def test_a_spent_budget_makes_stored_texts_wait_but_not_queries(backend, ines, model, embedding):
    async with embedding(daily_token_budget=1):
        await ines.hear(OTHERS[0])
        await ines.tenant.say(OTHERS[1])

        await eventually(lambda: backend.sql("SELECT FROM jobs WHERE cause LIKE '%DAILY_TOKEN_BUDGET%'"))
        assert OTHERS[1] not in texts_sent(model)
        assert (await search(ines, "report"))[1] == []
