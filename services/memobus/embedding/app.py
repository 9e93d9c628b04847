"""Wires the embedding service, and refuses to start with a model that can never work."""

import asyncio

from memobus.bus.runtime import Runtime
from memobus.bus.service import Service
from memobus.embedding.handlers import NO_MODEL, Dependencies, router
from memobus.embedding.vectorizer import PROBE, Vectorizer
from memobus.logs import log
from memobus.models.embedding.download import DownloadError, is_local
from memobus.models.embedding.embedder import Embedder
from memobus.models.embedding.remote import RemoteEmbedder
from memobus.models.provider import ModelRefused, ModelUnavailable, load_litellm
from memobus.settings import Settings, SetupError

_PROBE_SECONDS = 10
_MAX_DIMENSIONS = 16_000  # pgvector's limit


async def build(runtime: Runtime) -> Service:
    embedder = await _choose_embedder(runtime.settings)
    service = Service("embedding", runtime)
    service.include(Dependencies(runtime, Vectorizer(runtime, embedder) if embedder else None), [router])
    return service


async def _choose_embedder(settings: Settings) -> Embedder | None:
    if settings.embedding_model.lower() == NO_MODEL:
        return None
    if is_local(settings.embedding_model):
        return await asyncio.to_thread(_local_embedder)
    embedder = RemoteEmbedder(settings)
    await _probe(embedder, settings)
    return embedder


def _local_embedder() -> Embedder | None:
    from memobus.models.embedding.local import LocalEmbedder  # ONNX Runtime is loaded only where it is used

    try:
        return LocalEmbedder()
    except DownloadError as error:
        log.warning("search is by keyword only until the next start", cause=str(error))
        return None


async def _probe(embedder: Embedder, settings: Settings) -> None:
    """Raises `SetupError` for a wrong setting. An outage is only logged, since jobs wait for the model."""
    await load_litellm()
    try:
        made = await asyncio.wait_for(embedder.embed([PROBE]), _PROBE_SECONDS)
    except (ModelUnavailable, TimeoutError) as error:
        log.warning("the embedding model does not answer yet", cause=str(error) or "timed out")
    except ModelRefused as error:
        raise SetupError(f"{error.cause}; check {_setting_to_blame(error, settings)}") from error
    else:
        if len(made.vectors[0]) > _MAX_DIMENSIONS:
            limit = f"Postgres holds vectors of at most {_MAX_DIMENSIONS} dimensions"
            raise SetupError(f"{limit}; set MEMOBUS_EMBEDDING_DIMENSIONS or change MEMOBUS_EMBEDDING_MODEL")


def _setting_to_blame(error: ModelRefused, settings: Settings) -> str:
    if error.status in (401, 402, 403):
        return "MEMOBUS_EMBEDDING_API_KEY"
    if settings.embedding_dimensions and error.status != 404:
        return "MEMOBUS_EMBEDDING_DIMENSIONS, which not every model takes"
    return "MEMOBUS_EMBEDDING_MODEL and MEMOBUS_EMBEDDING_API_BASE"
