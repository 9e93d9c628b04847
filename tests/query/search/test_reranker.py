from tests.support.scripted_model import Refuse, ScriptedModel


async def test_the_reranker_orders_the_first_results_and_its_failure_only_degrades(install):
    with ScriptedModel() as model:
        settings = {"rerank_model": "hosted_vllm/judge", "rerank_api_base": model.url, "rerank_api_key": "k"}
        tenant = await (await install(services=["ingest", "query"], **settings)).new_tenant()
        # Only the scripted reranker counts stop words.
        await tenant.say("kayak kayak", {"role": "assistant", "content": "what is in the kayak"})

        async def search():
            reply = await tenant.call("search", user_id="ines", query="what is in the kayak", mode="keyword")
            scores = [result["score"] for result in reply["results"]]
            assert scores == sorted(scores, reverse=True)
            return reply["results"][0]["text"], reply["degraded"]

        assert await search() == ("what is in the kayak", [])
        [used] = (await tenant.call("usage"))["models"]
        assert (used["purpose"], used["input_tokens"]) == ("rerank", 1)
        model.script = lambda request: Refuse(503)
        assert await search() == ("kayak kayak", ["reranker"])
