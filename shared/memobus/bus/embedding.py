"""Asks the embedding service for one vector, ahead of all its background work."""

import base64
from dataclasses import dataclass

import numpy as np

from memobus.bus.internal import internal_subject
from memobus.bus.runtime import Runtime
from memobus.contracts.base import Reply, Request
from memobus.contracts.errors import MemobusError
from memobus.logs import log
from memobus.models.embedding.embedder import Vector
from memobus.text.cleaning import clean
from memobus.text.secrets import mask_secrets

EMBED = internal_subject("embed")

# More than any model makes good use of in one vector.
_MAX_QUERY_CHARS = 2_000


class Embed(Request):
    tenant: str
    text: str


class Embedded(Reply):
    """Both are None where the installation has no embedding model."""

    model: str | None = None
    float32_base64: str | None = None


@dataclass(frozen=True)
class QueryVector:
    """Of length 1. Compare it only with vectors that are stored under the same `model`."""

    model: str
    vector: Vector


async def embed_query(runtime: Runtime, tenant: str, text: str) -> QueryVector | None:
    """None when no model answers in time: the caller goes on by keyword, and says so."""
    request = Embed(tenant=tenant, text=mask_secrets(clean(text))[:_MAX_QUERY_CHARS])
    seconds = runtime.settings.query_embedding_timeout_seconds
    try:
        body = await runtime.bus.request(EMBED, request.model_dump_json().encode(), timeout=seconds)
    except MemobusError as error:
        log.warning("a query was not embedded", cause=error.message)
        return None
    reply = Embedded.model_validate_json(body)
    if reply.model is None or reply.float32_base64 is None:
        return None
    return QueryVector(reply.model, np.frombuffer(base64.b64decode(reply.float32_base64), dtype="<f4"))


def encode_reply(found: QueryVector | None) -> bytes:
    reply = Embedded()
    if found:
        reply = Embedded(
            model=found.model, float32_base64=base64.b64encode(found.vector.astype("<f4").tobytes()).decode()
        )
    return reply.model_dump_json().encode()
