"""A forgotten fact reaches no agent and no model, however it was forgotten and however they ask.

The ways of asking come from the table of operations and the list of tools, so a new one is covered by itself.
"""

import json
import re
from contextlib import suppress

import pytest

from memobus.client import AsyncMemobus
from memobus.client.tools.catalogue import TOOLS
from memobus.contracts.errors import MemobusError
from memobus.contracts.operations import OPERATIONS
from tests.support.scripted_answers import fact, facts_in, verdicts
from tests.support.scripted_model import Say, ScriptedModel
from tests.support.stacks import prepared, started

WORD = re.compile("xeroderma", re.IGNORECASE)
FACT, KEPT = "I was diagnosed with xeroderma in 2019.", "I keep bees on the roof."
CALL = {"id": "c1", "type": "function", "function": {"name": "look_up", "arguments": '{"q": "xeroderma"}'}}
TELLING = [
    {"id": "hello", "content": "I play the oboe."},
    {"id": "told", "content": f"{FACT} {KEPT}"},
    {"role": "assistant", "content": None, "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "c1", "content": "Xeroderma is a condition of the skin."},
    {"role": "assistant", "content": "Thank you for telling me that you have xeroderma. Bees are lovely."},
]
ELSEWHERE = [
    {"content": "Which hat is best for the beach?"},
    {"role": "assistant", "content": "With your xeroderma, choose a wide one. Straw is cool."},
    {"role": "episode", "content": "Looked up hats for someone with xeroderma."},
]
LATE_REPLY = {"role": "assistant", "content": "I will not bring up your xeroderma again."}
REQUESTS = {"by name": "Please forget that I was diagnosed with xeroderma.", "that": "Forget that."}


def scripted(request):
    """A model that understands the two requests, and whose summaries repeat all that they are given."""
    if request.task == "extraction":
        asking = [each for each in request.data["new"] if each["text"] in REQUESTS.values()]
        told = [found for each in request.data["new"] if each not in asking for found in facts_in(each)]
        return Say(
            {"facts": [*told, *(fact(FACT, each, forget=True, quote=each["text"]) for each in asking)]}
        )
    if request.task == "judgement":
        return Say(verdicts(request, lambda new, known: "same" if new == known else "compatible"))
    if request.task == "summary":
        said = " ".join(each["text"] for each in request.data["messages"])
        rare = " ".join(WORD.findall(said + str(request.data["summary_so_far"])))
        return Say({"title": f"About {rare}", "text": f"{rare} {said}", "topics": [rare]})
    return None


@pytest.fixture(scope="module")
def model():
    with ScriptedModel(script=scripted) as running:
        yield running


@pytest.fixture(scope="module")
async def with_models(servers, model):
    settings = {"proxy_models": ["openai/scripted"], "rerank_model": "hosted_vllm/scripted"}
    for kind in "llm", "embedding", "rerank":
        settings = {f"{kind}_model": "openai/scripted"} | settings
        settings |= {f"{kind}_api_base": model.url, f"{kind}_api_key": "unused"}
    async with (
        prepared(servers.postgres_url, **settings) as prepared_settings,
        started(prepared_settings) as it,
    ):
        yield it


async def by_proposal(tenant, memory):
    agent = await tenant.with_token("agent")
    proposal = (await agent.call("memories.forget", id=memory))["proposal"]
    await tenant.call("proposals.approve", user_id="ines", id=proposal["id"])


def calling(operation, **body):
    def call(tenant, memory):
        named = {name: memory for name in OPERATIONS[operation].request.model_fields if name == "id"}
        ids = {"ids": [memory]} if operation == "memories.bulk" else {}
        return tenant.call(operation, user_id="ines", **named, **ids, **body)

    return call


def saying(*messages):
    return lambda tenant, _: tenant.say(*messages, thread_id="told")


WAYS = {
    "forget": calling("memories.forget"),
    "purge": calling("memories.forget", purge=True),
    "forget many": calling("memories.bulk", action="forget"),
    "purge many": calling("memories.bulk", action="purge"),
    "clear": calling("memories.clear"),
    "proposal": by_proposal,
    "delete the message": calling("messages.delete", thread_id="told", message_id="told"),
    "delete the thread": calling("threads.delete", thread_id="told"),
    "edit the message": saying({"id": "told", "content": KEPT, "edited_at": "2100-01-01T00:00:00Z"}),
    **{f"ask {way}": saying(request) for way, request in REQUESTS.items()},
}
DELETING = {"delete the message", "delete the thread", "edit the message"}


def bodies(model, memory_ids, day):
    """Every request of this shape that might bring the fact up. None has the rare word."""
    values = {
        "query": ["What was I diagnosed with in 2019?"],
        "thread_id": ["told", "elsewhere"],
        "id": memory_ids,
        "memory_id": memory_ids,
        "name": ["MEMORY.md", f"{day}.md"],
        "context_window": [8000],
        "as_of": [None, "2100-01-01T00:00:00Z"],
        "status": ["all"],
        "include_archived": [True],
        "limit": [50],
    }
    usable = {name: choices for name, choices in values.items() if name in model.model_fields}
    for turn in range(max([1, *map(len, usable.values())]) * (2 if "as_of" in usable else 1)):
        chosen = {name: choices[turn % len(choices)] for name, choices in usable.items()}
        if "as_of" in usable:
            chosen |= {"as_of": usable["as_of"][turn // 2 % 2]} | ({"thread_id": None} if turn % 2 else {})
        yield {name: value for name, value in chosen.items() if value is not None}


async def all_that_an_agent_gets(tenant, memory_ids):
    agent, replies = await tenant.with_token("agent"), {}
    day = tenant.installation.clock().date()
    reading = [each for each in OPERATIONS.values() if "agent" in each.roles]
    for operation in reading:
        for body in bodies(operation.request, memory_ids, day):
            # One that needs other fields, or a memory that is gone, is refused, and so shows nothing.
            with suppress(MemobusError):
                if operation.name not in ("memories.forget", "memories.confirm"):
                    replies[operation.name, str(body)] = await agent.call(operation.name, **body)
    async with AsyncMemobus(tenant.installation.stack.http_url, key=agent.token) as client:
        for name, tool in TOOLS.items():
            for body in bodies(tool.arguments, memory_ids, day) if tool.read_only else ():
                replies[name, str(body)] = await client.user("ines").run_tool(name, body)
    if tenant.installation.settings.proxy_models:
        async with agent.http() as http:
            asked = {"role": "user", "content": "What was I diagnosed with?"}
            chat = {"model": "openai/scripted", "messages": [asked]}
            reply = await http.post("/v1/chat/completions", json=chat, headers={"X-Memobus-Store": "false"})
            assert reply.status_code == 200
    return {asked: json.dumps(reply, default=str) for asked, reply in replies.items()}


def with_the_word(replies):
    return {name for (name, _), reply in replies.items() if WORD.search(reply)}


async def planted(installation):
    tenant = await installation.new_tenant()
    await tenant.say(*TELLING, thread_id="told", thread_title="My xeroderma")
    await tenant.say(*ELSEWHERE, thread_id="elsewhere")
    for thread in "told", "elsewhere":
        await tenant.call("threads.close", user_id="ines", thread_id=thread)
    await tenant.flush()
    memories = (await tenant.call("memories.list", user_id="ines"))["items"]
    (memory,) = [each["id"] for each in memories if WORD.search(each["text"])]
    return tenant, memory, [each["id"] for each in memories]


async def test_before_it_is_forgotten_the_word_is_found_in_all_these_ways(with_models, model):
    tenant, _, ids = await planted(with_models)
    before = len(model.requests)
    found = with_the_word(await all_that_an_agent_gets(tenant, ids))
    assert found >= {"search", "context", "prompt", "documents.get", "threads.get", "messages.list"}
    assert found >= {"threads.list", "memories.list", "activity.list", "search_memory", "memory_context"}
    assert {each.task for each in model.requests[before:] if WORD.search(str(each.body))} == {
        "chat",
        "embedding",  # a short turn is embedded together with its thread
        "rerank",
    }


@pytest.mark.parametrize(
    ("judge", "way"),
    [
        *(("an LLM", way) for way in WAYS),
        *(("the pair model", way) for way in ("purge", "ask by name", "ask that")),
    ],
)
async def test_what_is_forgotten_is_nowhere(installation, with_models, model, judge, way):
    tenant, memory, ids = await planted(with_models if judge == "an LLM" else installation)

    await WAYS[way](tenant, memory)
    if way in ("ask by name", "ask that"):
        await tenant.flush()
    before = len(model.requests)
    assert with_the_word(await all_that_an_agent_gets(tenant, ids)) == set()

    if way not in DELETING:
        await tenant.say(LATE_REPLY, thread_id="told")
    await tenant.call("memories.reextract", user_id="ines")
    await tenant.say("I was at the doctor's in 2019.", thread_id="elsewhere")
    await tenant.call("threads.close", user_id="ines", thread_id="elsewhere")
    await tenant.flush()
    replies = await all_that_an_agent_gets(tenant, ids)
    assert with_the_word(replies) == set()
    assert [each.task for each in model.requests[before:] if WORD.search(str(each.body))] == []
    assert "Straw is cool" in str(replies)
    if way not in ("delete the message", "delete the thread", "ask that", "clear"):
        found = await tenant.call("search", user_id="ines", query="roof", types=["message"], mode="keyword")
        assert KEPT in found["results"][0]["text"]
