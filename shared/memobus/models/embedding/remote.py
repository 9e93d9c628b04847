"""Any embedding model that litellm reaches."""

import time
from collections.abc import Sequence
from typing import Any

import numpy as np

from memobus.bus.outcomes import Wait
from memobus.models.embedding.conventions import convention_of
from memobus.models.embedding.embedder import Embeddings, Vector, normalise
from memobus.models.provider import ModelUnavailable, load_litellm, provider_errors
from memobus.models.usage import Usage
from memobus.settings import Settings


class RemoteEmbedder:
    is_free = False
    batch_size = 64  # under the lowest limit among the large providers, Cohere's 96

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._convention = convention_of(settings)
        self._paused_until = 0.0
        self.concurrency = settings.concurrency

    async def embed(self, texts: Sequence[str], *, are_queries: bool = False) -> Embeddings:
        """Raises `ModelUnavailable`, `ModelRefused` or `InputRefused`, and `Wait` during a pause."""
        name = self._settings.embedding_model
        if (pause := self._paused_until - time.monotonic()) > 0:
            raise Wait(f"model {name} asked for a pause (Retry-After)", pause)
        marking = self._convention.query if are_queries else self._convention.document
        litellm = await load_litellm()
        try:
            with provider_errors(name):
                marked = [marking.prefix + text for text in texts]
                reply = await litellm.aembedding(input=marked, **marking.arguments, **self._arguments())
                rows = sorted(reply.data, key=lambda row: row["index"])
                matrix = np.array([row["embedding"] for row in rows], dtype=np.float32)
        except ModelUnavailable as outage:
            self._paused_until = max(self._paused_until, time.monotonic() + outage.pause_seconds)
            raise
        if not _is_usable(matrix, len(texts)):
            raise ModelUnavailable(f"model {name} did not answer with one usable vector for each text")
        usage = Usage.of_reply(reply, purpose="embedding", model=name)
        # The same name at another size, or with its documents marked otherwise, is another model.
        stored_as = f"{name}@{matrix.shape[1]}{self._convention.document.tag}"
        return Embeddings(stored_as, [normalise(vector) for vector in matrix], usage)

    def _arguments(self) -> dict[str, Any]:
        settings = self._settings
        arguments = {
            "model": settings.embedding_model,
            "api_base": settings.embedding_api_base,
            "api_key": settings.embedding_api_key.get_secret_value() if settings.embedding_api_key else None,
            "dimensions": settings.embedding_dimensions,
            # Else litellm refuses it for every OpenAI-compatible model but OpenAI's own.
            "allowed_openai_params": ["dimensions"] if settings.embedding_dimensions else None,
            "timeout": settings.embedding_timeout_seconds,
            "max_retries": 0,
        }
        return {name: value for name, value in arguments.items() if value is not None}


def _is_usable(matrix: Vector, count: int) -> bool:
    """A vector of zeros has no direction, and Postgres refuses NaN."""
    has_shape = matrix.ndim == 2 and len(matrix) == count
    return has_shape and bool(np.isfinite(matrix).all() and matrix.any(axis=1).all())
