"""Calls the embedding model and counts its use. Stored texts queue for it, and queries do not."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from memobus.bus.embedding import QueryVector
from memobus.bus.runtime import Runtime
from memobus.embedding.turnstile import Turnstile
from memobus.models.embedding.embedder import Embedder, Embeddings, Vector
from memobus.models.metering import Meter
from memobus.models.provider import InputRefused
from memobus.models.usage import Usage

PROBE = "ready"

# The first length fits large providers' models in any script, and the second a small model's 512 tokens.
_MAX_CHARS = 4_000
_SHORT_CHARS = 400


@dataclass(frozen=True)
class Outcome:
    model: str
    # None when the model refuses this one text.
    vector: Vector | None


class Vectorizer:
    def __init__(self, runtime: Runtime, embedder: Embedder) -> None:
        self._runtime = runtime
        self._embedder = embedder
        self._turnstile = Turnstile(embedder.concurrency)
        self._model: str | None = None
        self._unrecorded: defaultdict[str, list[Usage]] = defaultdict(list)

    async def model(self) -> str:
        """Returns the name that new vectors get. It holds their size, so it may take a call to learn."""
        return self._model or (await self._call([PROBE])).model

    async def embed_query(self, tenant: str, text: str) -> QueryVector:
        made = await self._call([text], are_queries=True)
        self._unrecorded[tenant].append(made.usage)
        return QueryVector(made.model, made.vectors[0])

    async def embed_stored(self, tenant: str, texts: Sequence[str], *, bulk: bool) -> list[Outcome]:
        if not self._embedder.is_free:
            await Meter(self._runtime, tenant).check_budget()
        size = self._embedder.batch_size
        batches = [texts[start : start + size] for start in range(0, len(texts), size)]
        outcomes = await asyncio.gather(*(self._in_turn(tenant, batch, bulk) for batch in batches))
        await self._record_usage_of(tenant)
        return [outcome for batch in outcomes for outcome in batch]

    async def record_usage(self) -> None:
        """Queries are counted a moment later, so that none of them waits for a write."""
        for tenant in list(self._unrecorded):
            await self._record_usage_of(tenant)

    async def _record_usage_of(self, tenant: str) -> None:
        if used := self._unrecorded.pop(tenant, None):
            await Meter(self._runtime, tenant).record(_total(used))

    async def _in_turn(self, tenant: str, texts: Sequence[str], bulk: bool) -> list[Outcome]:
        async with self._turnstile.turn(bulk=bulk):
            return await self._embed_splitting_on_refusal(tenant, texts)

    async def _embed_splitting_on_refusal(self, tenant: str, texts: Sequence[str]) -> list[Outcome]:
        """Halves a refused batch, so that neither a provider's limit nor one bad text holds up the rest."""
        try:
            made = await self._call(texts)
        except InputRefused:
            # A model that refuses even this is set up wrongly, and no text is to blame.
            model = (await self._call([PROBE])).model
        else:
            self._unrecorded[tenant].append(made.usage)
            return [Outcome(made.model, vector) for vector in made.vectors]
        if len(texts) > 1:
            halves = texts[: len(texts) // 2], texts[len(texts) // 2 :]
            return [
                outcome for half in halves for outcome in await self._embed_splitting_on_refusal(tenant, half)
            ]
        if len(texts[0]) > _SHORT_CHARS:
            return await self._embed_splitting_on_refusal(tenant, [texts[0][:_SHORT_CHARS]])
        return [Outcome(model, None)]

    async def _call(self, texts: Sequence[str], *, are_queries: bool = False) -> Embeddings:
        # Providers refuse an empty text.
        fitting = [text.strip()[:_MAX_CHARS] or "-" for text in texts]
        made = await self._embedder.embed(fitting, are_queries=are_queries)
        self._model = made.model
        return made


def _total(used: Sequence[Usage]) -> Usage:
    return Usage(
        purpose=used[0].purpose,
        model=used[0].model,
        calls=len(used),
        input_tokens=sum(each.input_tokens for each in used),
        cost_usd=sum(each.cost_usd for each in used),
    )
