"""Optionally reorders the first hits with any rerank model that litellm knows."""

import asyncio
from dataclasses import replace

from memobus.bus.runtime import Runtime
from memobus.models.metering import Meter
from memobus.models.provider import ModelUnavailable, load_litellm, provider_errors
from memobus.models.usage import Usage
from memobus.query.search.hits import Hit

DEPTH = 30
_TIMEOUT_SECONDS = 5
_LONGEST_QUERY = 2_000


async def rerank(runtime: Runtime, tenant: str, model: str, query: str, hits: list[Hit]) -> list[Hit]:
    """Puts the first hits into the model's order.

    Each takes the score of the hit that stood in its new position, so that `min_score` keeps its meaning.
    Raises a `Setback` when the model fails or the tenant's budget is spent.
    """
    first = hits[:DEPTH]
    order = await _order(runtime, tenant, model, query, [hit.result.text for hit in first])
    reordered = [_with_score_of(first[index], other) for index, other in zip(order, first, strict=True)]
    return reordered + hits[DEPTH:]


async def _order(runtime: Runtime, tenant: str, model: str, query: str, texts: list[str]) -> list[int]:
    settings, meter = runtime.settings, Meter(runtime, tenant)
    await meter.check_budget()
    litellm = await load_litellm()
    with provider_errors(model):
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            reply = await litellm.arerank(
                model=model,
                query=query[:_LONGEST_QUERY],
                documents=texts,
                top_n=len(texts),
                api_base=settings.rerank_api_base,
                api_key=settings.rerank_api_key and settings.rerank_api_key.get_secret_value(),
            )
        scores = {result["index"]: float(result["relevance_score"]) for result in reply.results}
    await meter.record(Usage.of_reply(reply, purpose="rerank", model=model))
    if scores.keys() != set(range(len(texts))):
        raise ModelUnavailable(f"model {model} did not score the texts that it was given")
    return sorted(scores, key=lambda index: (-scores[index], index))


def _with_score_of(hit: Hit, other: Hit) -> Hit:
    return replace(hit, logit=other.logit, result=hit.result.model_copy(update={"score": other.result.score}))
