"""With the official `openai` package, and a scripted model behind the proxy."""

from functools import partial

import openai
import pytest

from memobus.bus.connection import open_bus
from memobus.gateway import credentials
from memobus.gateway.app import serving
from memobus.text.context_block import OPENING
from tests.support.doors import PROXY_MODEL, another_gateway, proxy_settings
from tests.support.scripted_model import Deltas, Refuse, Say, ScriptedModel
from tests.support.stacks import eventually, prepared, started

each_way = pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"])
WEATHER = {"type": "function", "function": {"name": "weather", "parameters": {"type": "object"}}}


@pytest.fixture(scope="module")
async def proxy(installation):
    with ScriptedModel() as scripted:
        async with another_gateway(installation, **proxy_settings(scripted)) as url:
            yield scripted, url


@pytest.fixture
def model(proxy):
    proxy[0].reset()
    return proxy[0]


@pytest.fixture
async def client(proxy, model, tenant):
    async with openai.AsyncOpenAI(base_url=f"{proxy[1]}/v1", api_key=tenant.key, max_retries=0) as connected:
        yield connected


def said(text, role="user"):
    return {"role": role, "content": text}


async def ask(client, messages, stream=False, **options):
    """The reply, as a client appends it to its history."""
    options = {"model": PROXY_MODEL, "user": "ines", "messages": messages} | options
    if not stream:
        return (
            (await client.chat.completions.create(**options)).choices[0].message.model_dump(exclude_none=True)
        )
    async with client.chat.completions.stream(**options) as chunks:
        return (await chunks.get_final_completion()).choices[0].message.model_dump(exclude_none=True)


async def stored(tenant, **place):
    page = await tenant.call("messages.list", **(place or {"user_id": "ines"}))
    return [message["content"] for message in page["items"]]


def with_replies(*texts):
    return [line for text in texts for line in (text, f"You said: {text}")]


@each_way
async def test_the_model_is_told_what_was_said_in_another_conversation(client, model, tenant, stream):
    await ask(
        client, [said("I'm allergic to peanuts.")], stream, extra_headers={"X-Memobus-Thread": "monday"}
    )
    await tenant.flush()

    reply = await ask(client, [said("Be brief.", "system"), said("What can I eat?")], stream, temperature=0.3)
    await ask(client, [said("What can I eat?")], stream, user="tomas")

    for_ines, for_tomas = (request.body for request in model.requests[1:])
    system, question = for_ines["messages"]
    assert system["content"].startswith(f"Be brief.\n\n{OPENING}")
    assert "peanuts" in system["content"]
    assert (question, for_ines["temperature"]) == (said("What can I eat?"), 0.3)
    assert reply["content"] == "You said: What can I eat?"
    assert "peanuts" not in str(for_tomas)
    assert tenant.key not in str(model.requests)


@each_way
@pytest.mark.parametrize("window", [100, 3, 2])
async def test_each_turn_is_stored_once_however_much_history_is_sent_again(client, tenant, stream, window):
    texts = ["first", "ok", "second", "ok", "third"]
    history = []
    for n, text in enumerate(texts):
        history.append(said(text))
        history.append(await ask(client, [said(f"It is {n} o'clock.", "system"), *history[-window:]], stream))
        history[-1]["content"] += "\n"

    questions = [text for text in await stored(tenant) if not text.startswith("You said")]
    assert questions == texts
    # The same reply to the same words is told from a retry only while the first is still in the history.
    assert len(await stored(tenant)) == (10 if window == 100 else 9)


async def test_a_request_that_is_retried_is_stored_once(client, model, tenant):
    model.queue(Refuse(503))
    with pytest.raises(openai.InternalServerError):
        await ask(client, [said("hello")])
    await ask(client, [said("hello")])
    await ask(client, [said("hello")])

    assert await stored(tenant) == with_replies("hello")


async def test_a_history_that_the_client_has_rewritten_holds_up_no_new_turn(client, model, tenant):
    model.queue(Say(tool_calls={"weather": {"city": "Porto"}}))
    history = [said("Is it raining?")]
    history.append(await ask(client, history, tools=[WEATHER]))
    history[-1]["tool_calls"][0]["function"]["arguments"] = '{"city":"Porto"}'

    await ask(client, [*history, said("Sunny", "tool"), said("It is sunny.", "assistant"), said("Good.")])

    assert await stored(tenant) == ["Is it raining?", "", "Sunny", "It is sunny.", *with_replies("Good.")]


async def test_a_conversation_that_began_elsewhere_is_stored_whole(client, tenant):
    await ask(client, [said("one"), said("two", "assistant"), said("three")])

    assert await stored(tenant) == ["one", "two", *with_replies("three")]


async def test_what_was_said_with_memory_off_stays_out_when_it_is_on_again(client, tenant):
    await tenant.call("settings.update", user_id="ines", memory_enabled=False)
    history = [said("a secret")]
    history.append(await ask(client, history))
    await tenant.call("settings.update", user_id="ines", memory_enabled=True)

    await ask(client, [*history, said("in the open")])

    assert await stored(tenant) == with_replies("in the open")


async def test_words_said_both_with_memory_off_and_on_are_kept_for_the_time_it_was_on(client, tenant):
    await ask(client, [said("before")])
    await tenant.call("settings.update", user_id="ines", memory_enabled=False)
    await ask(client, [said("before")])
    await ask(client, [said("after")])
    await tenant.call("settings.update", user_id="ines", memory_enabled=True)

    await ask(client, [said("after")])

    assert await stored(tenant) == with_replies("before", "after")


async def test_two_people_who_say_the_same_to_two_agents_are_each_heard(client, tenant):
    for user, agent in [("ines", "pip"), ("tomas", "pip"), ("tomas", "chef")]:
        headers = {"X-Memobus-Group": "choir", "X-Memobus-Agent": agent}
        await ask(client, [said("I'm vegan.")], user=user, extra_headers=headers)

    assert await stored(tenant, group_id="choir") == with_replies("I'm vegan.") * 3


@each_way
async def test_tool_calls_pass_through_and_are_stored_with_their_results(client, model, tenant, stream):
    model.queue(Say(tool_calls={"weather": {"city": "Porto"}}))
    history = [said("Is it raining?")]
    history.append(await ask(client, history, stream, tools=[WEATHER]))
    (call,) = history[-1]["tool_calls"]
    await ask(
        client, [*history, said("Sunny", "tool") | {"tool_call_id": call["id"]}], stream, tools=[WEATHER]
    )

    assert (call["function"]["name"], call["function"]["arguments"]) == ("weather", '{"city": "Porto"}')
    assert model.requests[0].body["tools"] == [WEATHER]
    messages = (await tenant.call("messages.list", user_id="ines"))["items"]
    assert [message["role"] for message in messages] == ["user", "assistant", "tool", "assistant"]
    assert messages[1]["tool_calls"][0]["function"]["arguments"] == '{"city": "Porto"}'


async def test_headers_name_the_group_the_agent_and_the_thread(client, tenant):
    headers = {"X-Memobus-Group": "choir", "X-Memobus-Agent": "pip", "X-Memobus-Thread": "t/1"}
    await ask(client, [said("hello")], extra_headers=headers)

    first = (await tenant.call("messages.list", group_id="choir", thread_id="t/1"))["items"][0]
    assert (first["speaker"]["id"], first["agent_id"]) == ("ines", "pip")
    assert await stored(tenant) == []


async def test_a_token_implies_its_person_and_admits_no_other(client, model, tenant):
    holder = client.with_options(api_key=(await tenant.with_token("agent", agent_id="pip")).token)

    await ask(holder, [said("hello")], user=openai.omit)
    with pytest.raises(openai.PermissionDeniedError):
        await ask(holder, [said("hello")], user="tomas")

    assert await stored(tenant) == with_replies("hello")
    assert len(model.requests) == 1


async def test_an_inline_image_too_large_to_store_still_reaches_the_model(client, model, tenant):
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64," + "A" * 1_200_000}}
    model.queue(Say("A cat."))

    await ask(client, [said([{"type": "text", "text": "What is this?"}, image])])

    assert model.requests[0].body["messages"][-1]["content"][1] == image
    assert await stored(tenant) == ["What is this?", "A cat."]


async def test_only_the_operators_models_are_called_and_no_address_from_a_request(client, model, tenant):
    with ScriptedModel() as elsewhere:
        linked_image = [{"type": "image_url", "image_url": {"url": elsewhere.url}}]
        linked_file = [{"type": "file", "file": {"file_id": elsewhere.url}}]
        for status, options in [
            (403, {"model": "gpt-4o"}),
            (422, {"extra_body": {"api_base": elsewhere.url}}),
            (422, {"extra_body": {"mock_response": "hello"}}),
            (422, {"messages": [said(linked_image)]}),
            (422, {"messages": [said(linked_file)]}),
            (422, {"tools": [{"type": "mcp", "server_url": elsewhere.url}]}),
            (422, {"user": openai.omit}),
        ]:
            with pytest.raises(openai.APIStatusError) as refused:
                await ask(client, **{"messages": [said("hello")]} | options)
            assert refused.value.status_code == status, options
        with pytest.raises(openai.AuthenticationError):
            await ask(client.with_options(api_key="wrong"), [said("hello")])

    assert model.requests == elsewhere.requests == await stored(tenant) == []
    assert [listed.id async for listed in client.models.list()] == [f"openai/{PROXY_MODEL}"]


@each_way
@pytest.mark.parametrize(("theirs", "ours"), [(429, 429), (400, 422), (401, 503), (500, 503)])
async def test_a_providers_refusal_is_passed_on_without_its_words(client, model, stream, theirs, ours):
    model.queue(Refuse(theirs, "the key sk-operator is at fault"))

    with pytest.raises(openai.APIStatusError) as refused:
        await ask(client, [said("hello")], stream)

    assert refused.value.status_code == ours
    assert "sk-operator" not in refused.value.response.text


@each_way
async def test_an_overflow_a_pause_and_a_refused_parameter_arrive_as_openai_says_them(client, model, stream):
    async def refusal_of(theirs):
        model.queue(theirs)
        with pytest.raises(openai.APIStatusError) as refused:
            await ask(client, [said("hello")], stream)
        return refused.value

    overflow = await refusal_of(Refuse(400, "Too much.", details={"code": "context_length_exceeded"}))
    assert (overflow.status_code, overflow.code) == (400, "context_length_exceeded")
    assert (await refusal_of(Refuse(429, retry_after="17"))).response.headers["Retry-After"] == "17"
    assert (await refusal_of(Refuse(400, "Unsupported value: 'top_p'"))).body["field"] == "top_p"
    assert (await refusal_of(Refuse(400, "Your credit balance is too low"))).status_code == 503


async def test_a_streamed_custom_tool_call_is_stored_whole(client, model, tenant):
    pieces = [{"id": "c1", "type": "custom", "custom": {"name": "shell", "input": ""}}]
    pieces += [{"custom": {"input": text}} for text in ("ls ", "-l")]
    model.queue(Deltas([{"tool_calls": [{"index": 0} | piece]} for piece in pieces], "tool_calls"))

    chunks = await client.chat.completions.create(
        model=PROXY_MODEL, user="ines", messages=[said("List my files.")], stream=True
    )
    assert all([chunk.choices and chunk.usage is None async for chunk in chunks])

    reply = (await tenant.call("messages.list", user_id="ines"))["items"][-1]
    assert reply["tool_calls"] == [
        {"id": "c1", "type": "custom", "custom": {"name": "shell", "input": "ls -l"}}
    ]


async def test_parameters_that_a_model_or_the_proxy_does_not_know_stop_no_chat(installation, model, tenant):
    settings = {"proxy_models": ["openai/gpt-5-mini"], "proxy_extra_parameters": ["top_k"]}
    request = {"model": "gpt-5-mini", "messages": [said("hello")], "safety_identifier": "ines"}
    async with (
        another_gateway(installation, proxy_api_base=model.url, **settings) as url,
        tenant.http() as http,
    ):
        options = {"temperature": 0.3, "top_k": 5, "models": ["dearer"]}
        response = await http.post(f"{url}/v1/chat/completions", json=request | options)

    assert response.headers["X-Memobus-Ignored"] == "models"
    assert model.requests[0].body.keys() & options.keys() == {"top_k"}
    assert await stored(tenant) == with_replies("hello")


async def test_chats_are_counted_and_stop_at_the_daily_budget(install, model):
    services = ["ingest", "query", "gateway"]
    installation = await install(
        services, daily_token_budget=1, embedding_model="none", **proxy_settings(model)
    )

    for stream in (False, True):
        tenant = await installation.new_tenant()
        url = f"{installation.stack.http_url}/v1"
        async with openai.AsyncOpenAI(base_url=url, api_key=tenant.key, max_retries=0) as client:
            await ask(client, [said("hello")], stream)
            [used] = await eventually(partial(models_used, tenant))
            assert (used["purpose"], used["calls"], used["output_tokens"]) == ("proxy", 1, 4)
            assert used["cost_usd"] > 0
            with pytest.raises(openai.RateLimitError, match="DAILY_TOKEN_BUDGET"):
                await ask(client, [said("again")], stream)
    assert len(model.requests) == 2


async def models_used(tenant):
    return (await tenant.call("usage"))["models"]


async def test_a_stream_that_breaks_off_is_an_error_and_its_half_is_not_stored(client, model, tenant):
    model.queue(Say("a long reply that never gets to its end", break_off=True))

    with pytest.raises(openai.APIError, match="model"):
        await ask(client, [said("hello")], stream=True)

    assert await stored(tenant) == ["hello"]


async def test_the_chat_goes_on_while_memory_is_down_and_is_stored_afterwards(servers, model, monkeypatch):
    monkeypatch.setattr(credentials, "CACHE_SECONDS", 0)
    async with (
        prepared(servers.postgres_url, embedding_model="none", **proxy_settings(model)) as settings,
        open_bus(settings) as bus,
        serving(settings, bus) as url,
        openai.AsyncOpenAI(base_url=f"{url}/v1", api_key="unknown", max_retries=0) as stranger,
    ):
        history = [said("before")]
        async with started(settings, ["ingest", "query"]) as installation:
            tenant = await installation.new_tenant()
            client = stranger.with_options(api_key=tenant.key)
            history += [await ask(client, history), said("during")]

        raw = client.chat.completions.with_raw_response
        response = await raw.create(model=PROXY_MODEL, user="ines", messages=history)
        assert response.headers["X-Memobus-Degraded"] == "context, storage"
        history += [await ask(client, history, stream=True), said("after")]
        with pytest.raises(openai.InternalServerError):
            await ask(stranger, history)

        async with started(settings, ["ingest", "query"]) as tenant.installation:
            await ask(client, history)
            assert await stored(tenant) == with_replies("before", "during", "after")


async def test_a_regenerated_reply_is_not_quoted_to_its_successor_or_ever_after(client, model, tenant):
    model.queue(Say("<think>She is probably divorced</think>A hobby for you is pottery."), Say("Archery."))
    for _ in range(2):
        await ask(client, [said("Which hobby is for me?")])
    await tenant.flush()
    await ask(client, [said("Remind me of that hobby.")], extra_headers={"X-Memobus-Thread": "later"})

    assert ["pottery" in str(request.body) for request in model.requests] == [False] * 3
    assert await stored(tenant) == ["Which hobby is for me?", "A hobby for you is pottery.", "Archery."]


async def test_a_request_can_recall_and_store_nothing(client, model, tenant):
    await tenant.say("I'm allergic to peanuts.")
    await tenant.flush()
    await ask(client, [said("What can I eat?")], extra_headers={"X-Memobus-Store": "false"})

    assert "peanuts" in str(model.requests[0].body)
    assert await stored(tenant) == ["I'm allergic to peanuts."]


@pytest.mark.parametrize("also", ["shop, help", '[{"group_id": "help"}]'])
async def test_a_short_turn_is_read_with_its_history_and_recalls_from_the_groups_named(
    client, model, tenant, also
):
    await tenant.call("documents.put", group_id="help", name="a.md", text="# Returns\nParcels have 30 days.")
    history = [said("hi"), said("Shall I look up returns of parcels?", "assistant"), said("yes do that")]

    await ask(client, history, extra_headers={"X-Memobus-Also": also, "X-Memobus-Store": "false"})

    assert (
        "in group help, Returns: “Parcels have 30 days.”" in model.requests[-1].body["messages"][0]["content"]
    )


async def test_a_group_that_the_token_was_not_given_is_refused_before_anything_is_stored(client, tenant):
    holder = client.with_options(api_key=(await tenant.with_token("user")).token)

    with pytest.raises(openai.PermissionDeniedError):
        await ask(holder, [said("Any parcels?")], extra_headers={"X-Memobus-Also": "help"})
    with pytest.raises(openai.UnprocessableEntityError, match="x-memobus-also"):
        await ask(client, [said("Any parcels?")], extra_headers={"X-Memobus-Also": "[help"})
    assert (await tenant.call("stats", user_id="ines"))["messages"] == 0


async def test_a_header_narrows_recall_by_metadata(client, model, tenant):
    for order in ("A-7", "B-2"):
        await tenant.call(
            "memories.add", user_id="ines", text=f"Refund for {order}.", metadata={"order": order}
        )

    await ask(client, [said("my refund")], extra_headers={"X-Memobus-Where": '{"order": "A-7"}'})

    system = model.requests[-1].body["messages"][0]["content"]
    assert "A-7" in system and "B-2" not in system
