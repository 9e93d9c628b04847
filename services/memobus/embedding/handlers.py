"""Embedding's jobs, the embedding of queries, and the watch for a changed model."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace

from memobus.bus.embedding import EMBED, Embed, encode_reply
from memobus.bus.outcomes import Lasting, Setback
from memobus.bus.router import Progress, Router
from memobus.bus.runtime import Runtime
from memobus.contracts.errors import Unavailable
from memobus.contracts.subjects import SYSTEM
from memobus.embedding import store
from memobus.embedding.store import Embedded, StoredText, Table
from memobus.embedding.vectorizer import Outcome, Vectorizer
from memobus.logs import log
from memobus.store import job_kinds
from memobus.store.failures import record_failed_job
from memobus.store.job_kinds import JobKind
from memobus.store.jobs import Job

# Keyed by the name under which the vectors to be replaced are stored.
BACKFILL = JobKind("embedding", "backfill")
NO_MODEL = "none"

_TEXTS_PER_STEP = 64
_USAGE_SECONDS = 1
# Not only at the start: during a rolling change, the old replicas go on writing the old model's vectors.
_MODEL_CHECK_SECONDS = 60
_BEFORE_JUDGING = (job_kinds.EMBED_CANDIDATES.name, job_kinds.EMBED_MEMORIES.name)
_REFUSAL = "the embedding model refuses some texts, which are found by keyword only"


@dataclass(frozen=True)
class Dependencies:
    runtime: Runtime
    # None when search is by keyword only.
    vectorizer: Vectorizer | None


router: Router[Dependencies] = Router()


@router.internal(EMBED)
async def embed_query(deps: Dependencies, body: bytes) -> bytes:
    request = Embed.model_validate_json(body)
    if deps.vectorizer is None:
        return encode_reply(None)
    try:
        async with asyncio.timeout(deps.runtime.settings.query_embedding_timeout_seconds):
            return encode_reply(await deps.vectorizer.embed_query(request.tenant, request.text))
    except TimeoutError as error:
        raise Unavailable("the embedding model did not answer in time") from error


@router.job(job_kinds.EMBED_PASSAGES)
async def embed_passages(deps: Dependencies, job: Job) -> Progress:
    return await _embed_waiting(deps, job, store.PASSAGES, thread_id=int(job.key))


@router.job(job_kinds.EMBED_CANDIDATES)
async def embed_candidates(deps: Dependencies, job: Job) -> Progress:
    try:
        return await _embed_waiting(deps, job, store.CANDIDATES)
    except Setback:
        async with deps.runtime.db.space_of(job) as tx:
            tx.enqueue(job_kinds.SETTLE_UNJUDGED, bulk=job.bulk)
        raise


@router.job(job_kinds.EMBED_MEMORIES)
async def embed_memories(deps: Dependencies, job: Job) -> Progress:
    return await _embed_waiting(deps, job, store.MEMORIES)


@router.job(job_kinds.EMBED_SUMMARIES)
async def embed_summaries(deps: Dependencies, job: Job) -> Progress:
    return await _embed_waiting(deps, job, store.SUMMARIES)


@router.job(BACKFILL)
async def backfill(deps: Dependencies, job: Job) -> Progress:
    if deps.vectorizer is None or job.key == await deps.vectorizer.model():
        return Progress.DONE
    for table in store.TABLES:
        async with deps.runtime.db.space_of(job) as tx:
            texts = await store.stored_under(tx, table, _TEXTS_PER_STEP, job.key)
        if texts:
            batch = await _embed(deps, job, table, texts)
            if all(each.model == job.key for each in batch):
                raise Lasting(_REFUSAL)
            return Progress.MORE
    return Progress.DONE


@router.timer(lambda _: _MODEL_CHECK_SECONDS)
async def notice_a_changed_model(deps: Dependencies) -> None:
    if deps.vectorizer is None:
        return
    try:
        model = await deps.vectorizer.model()
    except Setback as setback:
        raise Unavailable(setback.cause) from setback
    async with deps.runtime.db.tenant(SYSTEM) as connection:
        backfills = await store.enqueue_backfills(connection, [model, _refused_by(model)])
    if backfills:
        log.info("embedding again what another model embedded", model=model, jobs=backfills)


@router.timer(lambda _: _USAGE_SECONDS)
async def record_usage(deps: Dependencies) -> None:
    if deps.vectorizer:
        await deps.vectorizer.record_usage()


async def _embed_waiting(
    deps: Dependencies, job: Job, table: Table, thread_id: int | None = None
) -> Progress:
    async with deps.runtime.db.space_of(job) as tx:
        texts = await store.waiting(tx, table, _TEXTS_PER_STEP, thread_id)
    if texts:
        await _embed(deps, job, table, texts)
    return Progress.MORE if len(texts) == _TEXTS_PER_STEP else Progress.DONE


async def _embed(deps: Dependencies, job: Job, table: Table, texts: Sequence[StoredText]) -> list[Embedded]:
    if deps.vectorizer is None:
        batch = [Embedded(text, NO_MODEL, None) for text in texts]
    else:
        outcomes = await deps.vectorizer.embed_stored(
            job.tenant, [each.text for each in texts], bulk=job.bulk
        )
        batch = list(map(_as_embedded, texts, outcomes))
    async with deps.runtime.db.space_of(job) as tx:
        await store.save(tx, table, batch)
        # Filed as a backfill, so that an operator's retry takes just these texts.
        for marker in {each.model for each in batch if each.vector is None} - {NO_MODEL, job.key}:
            await record_failed_job(tx, replace(job, kind=BACKFILL.name, key=marker), _REFUSAL)
        if job.kind in _BEFORE_JUDGING:
            tx.enqueue(job_kinds.CONSOLIDATE, bulk=job.bulk)
    return batch


def _as_embedded(text: StoredText, outcome: Outcome) -> Embedded:
    model = outcome.model if outcome.vector is not None else _refused_by(outcome.model)
    return Embedded(text, model, outcome.vector)


def _refused_by(model: str) -> str:
    return f"refused by {model}"
