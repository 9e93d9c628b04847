"""What each provider is sent, and how its refusals are read. The scripted server stands in for them."""

import json
from contextlib import suppress

import pytest
from pydantic import BaseModel, SecretStr

from memobus.bus.outcomes import Wait
from memobus.models.answers import BadAnswer
from memobus.models.chat import Chat, ChatModel, may_be_the_input
from memobus.models.embedding.remote import RemoteEmbedder
from memobus.models.endpoints import Endpoint, vision_endpoints
from memobus.models.parameters import Tuning
from memobus.models.provider import ModelRefused, ModelUnavailable, TooLong
from memobus.settings import Settings
from tests.support.chats import OpenAccount
from tests.support.scripted_model import Raw, Refuse, Say, ScriptedModel


class Verdict(BaseModel):
    reason: str = ""
    holds: bool


class Verdicts(BaseModel):
    verdicts: list[Verdict]


NONE = Say({"verdicts": []})
OVERFLOW = Refuse(400, "This model's maximum context length is 8192 tokens. However, you requested 9059.")


@pytest.fixture
def server():
    with ScriptedModel() as scripted:
        yield scripted


def asking(server, model, **tuning):
    chat = Chat(ChatModel([Endpoint(model, server.url, SecretStr("k"))], 60, Tuning(**tuning)), OpenAccount())
    return lambda: chat.ask(Verdicts, "Judge.", {})


async def sent_to(server, model, **tuning):
    server.queue(Refuse(503))
    with pytest.raises(ModelUnavailable):
        await asking(server, model, **tuning)()
    return server.requests[-1].body


def embedder(server, model, **settings):
    address = {"embedding_api_base": server.url, "embedding_api_key": "k"}
    return RemoteEmbedder(Settings(embedding_model=model, **address, **settings))


@pytest.mark.parametrize("model", ["anthropic/claude-haiku-4-5", "gemini/gemini-flash-latest", "gpt-5-mini"])
async def test_every_field_is_required_and_a_model_that_thinks_has_room_for_it(server, model):
    sent = json.dumps(await sent_to(server, model))
    assert '"required": ["reason", "holds"]' in sent
    assert 'tokens": 16384' in sent


async def test_the_operator_sets_the_limit_the_effort_and_ollamas_window(server):
    sent = await sent_to(server, "azure/my-deployment", max_output_tokens=900, reasoning_effort="low")
    assert (sent["max_tokens"], sent["reasoning_effort"], "temperature" in sent) == (900, "low", False)
    assert (await sent_to(server, "ollama_chat/llama3.2"))["options"]["num_ctx"] == 8192


async def test_an_unknown_model_that_is_cut_off_while_thinking_gets_more_room_next_time(server):
    cut_off = {"message": {"role": "assistant", "reasoning_content": "Hmm"}, "finish_reason": "length"}
    server.queue(Raw({"choices": [cut_off]}), NONE)
    ask = asking(server, "openai/own")
    with pytest.raises(BadAnswer, match="MEMOBUS_LLM_MAX_OUTPUT_TOKENS"):
        await ask()
    await ask()

    assert [request.body["max_tokens"] for request in server.requests] == [4096, 16384]


async def test_a_deployment_of_gpt_5_under_another_name_is_called_as_it_asks_to_be(server):
    def like_gpt_5(request):
        if "max_tokens" in request.body:
            return Refuse(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        return Refuse(400, "Unsupported value: 'temperature'") if "temperature" in request.body else NONE

    server.script = like_gpt_5
    ask = asking(server, "azure/my-deployment")
    await ask()
    await ask()

    assert len(server.requests) == 4
    assert server.requests[-1].body["max_completion_tokens"] == 4096


async def test_a_refusal_that_only_echoes_a_parameters_name_teaches_nothing(server):
    echo = Refuse(400, "Cannot process: my temperature is 39")
    server.queue(echo, echo, NONE)
    ask = asking(server, "openai/own")
    with pytest.raises(ModelRefused) as raised:
        await ask()
    await ask()

    assert may_be_the_input(raised.value)
    assert "temperature" in server.requests[-1].body


async def test_an_answers_limit_gives_way_to_a_small_window_and_only_then_is_the_input_blamed(server):
    server.queue(OVERFLOW, NONE, OVERFLOW, OVERFLOW)
    ask = asking(server, "hosted_vllm/own")
    await ask()
    with pytest.raises(TooLong):
        await ask()

    assert ["max_tokens" in request.body for request in server.requests] == [True, False, True, False]


@pytest.mark.parametrize(
    ("model", "refusal", "clue"),
    [
        ("anthropic/claude-haiku-4-5", Refuse(400, "Your credit balance is too low"), "needs payment"),
        ("gpt-4o-mini", Refuse(429, details={"code": "insufficient_quota"}), "needs payment"),
        ("gemini/gemini-flash-latest", Refuse(400, "API key not valid."), "did not accept the API key"),
        ("mistral/mistral-smal", Refuse(400, "Invalid model: mistral-smal"), "was not found"),
    ],
)
async def test_a_fault_of_the_account_is_not_blamed_on_the_input(server, model, refusal, clue):
    server.queue(refusal)
    with pytest.raises(ModelRefused, match=clue) as raised:
        await asking(server, model)()
    assert not may_be_the_input(raised.value)


@pytest.mark.parametrize(
    ("model", "refusal"),
    [
        ("openai/own", Refuse(429, retry_after="40")),
        ("cohere/embed-v4.0", Refuse(429, retry_after="40")),
        ("gemini/gemini-embedding-001", Refuse(429, details={"details": [{"retryDelay": "40s"}]})),
    ],
)
async def test_an_embedding_model_is_called_once_and_then_left_alone_for_as_long_as_it_asks(
    server, model, refusal
):
    server.queue(refusal)
    throttled = embedder(server, model)
    with pytest.raises(ModelUnavailable) as raised:
        await throttled.embed(["bees"])
    with pytest.raises(Wait):
        await throttled.embed(["bees"])

    assert (raised.value.pause_seconds, len(server.requests)) == (40, 1)


@pytest.mark.parametrize(
    ("model", "in_query", "in_document"),
    [
        ("cohere/embed-v4.0", '"input_type": "search_query"', '"input_type": "search_document"'),
        ("voyage/voyage-3.5", '"input_type": "query"', '"input_type": "document"'),
        ("gemini/gemini-embedding-001", '"taskType": "RETRIEVAL_QUERY"', '"taskType": "RETRIEVAL_DOCUMENT"'),
        ("openai/intfloat/multilingual-e5-large", '"query: bees"', '"passage: bees"'),
        ("ollama/nomic-embed-text", '"search_query: bees"', '"search_document: bees"'),
        ("openai/text-embedding-3-small", '["bees"]', '["bees"]'),
    ],
)
async def test_a_query_and_a_document_are_marked_as_the_model_expects(server, model, in_query, in_document):
    server.script = lambda request: Refuse(503)
    for are_queries, expected in ((True, in_query), (False, in_document)):
        with suppress(ModelUnavailable):
            await embedder(server, model).embed(["bees"], are_queries=are_queries)
        assert expected in json.dumps(server.requests.pop().body)


async def test_vectors_get_another_name_only_when_documents_are_marked_otherwise(server):
    async def name(model, **settings):
        marked = embedder(server, model, **settings)
        [only] = {(await marked.embed(["bees"], are_queries=each)).model for each in (True, False)}
        return only

    assert await name("openai/own", embedding_query_prefix="Q: ") == "openai/own@384"
    assert await name("openai/e5-small", embedding_document_prefix="none") == "openai/e5-small@384"
    assert await name("openai/e5-small") != "openai/e5-small@384"


def test_a_vision_model_takes_its_own_address_and_no_other_models_key():
    settings = Settings(
        llm_model="openai/text", llm_api_key="private", vision_model="openai/eyes", vision_api_base="there"
    )
    assert vision_endpoints(settings) == [Endpoint("openai/eyes", "there")]
