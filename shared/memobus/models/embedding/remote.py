"""Any embedding model that litellm reaches."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from memobus.models.embedding.embedder import Embeddings, Vector, normalise
from memobus.models.provider import ModelUnavailable, load_litellm, provider_errors
from memobus.models.usage import Usage
from memobus.settings import Settings


class RemoteEmbedder:
    is_free = False
    batch_size = 64  # under the lowest limit among the large providers, Cohere's 96

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.concurrency = settings.concurrency

    async def embed(self, texts: Sequence[str]) -> Embeddings:
        """Raises `ModelUnavailable`, `ModelRefused` or `InputRefused`."""
        name = self._settings.embedding_model
        litellm = await load_litellm()
        with provider_errors(name):
            reply = await litellm.aembedding(input=list(texts), **self._arguments())
            rows = sorted(reply.data, key=lambda row: row["index"])
            matrix = np.array([row["embedding"] for row in rows], dtype=np.float32)
        if not _is_usable(matrix, len(texts)):
            raise ModelUnavailable(f"model {name} did not answer with one usable vector for each text")
        usage = Usage.of_reply(reply, purpose="embedding", model=name)
        # The same name at another size is another model.
        return Embeddings(f"{name}@{matrix.shape[1]}", [normalise(vector) for vector in matrix], usage)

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
