"""all-MiniLM-L6-v2 on ONNX Runtime."""

import asyncio
import os
from collections.abc import Sequence

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from memobus.models.embedding.download import LOCAL_MODEL, ModelFiles, ensure_files
from memobus.models.embedding.embedder import Embeddings, Vector, normalise
from memobus.models.metering import LOCAL_EMBEDDING
from memobus.models.usage import Usage

_MAX_TOKENS = 256  # what the model was trained on
_MAX_CHARACTERS = 16 * _MAX_TOKENS  # spares tokenising what would be cut off
_MAX_THREADS = 4


class LocalEmbedder:
    is_free = True
    batch_size = 8

    def __init__(self, files: ModelFiles | None = None) -> None:
        files = files or ensure_files()
        self.concurrency = min(os.cpu_count() or 1, _MAX_THREADS)
        self._tokenizer = Tokenizer.from_file(str(files.tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        options = onnxruntime.SessionOptions()
        # The runtime's own threads spin while they wait, which starves the other services of a small machine.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(str(files.weights), options, ["CPUExecutionProvider"])

    async def embed(self, texts: Sequence[str], *, are_queries: bool = False) -> Embeddings:
        return await asyncio.to_thread(self.embed_blocking, texts)

    def embed_blocking(self, texts: Sequence[str]) -> Embeddings:
        encoded = [self._tokenizer.encode(text[:_MAX_CHARACTERS]).ids for text in texts]
        usage = Usage(purpose=LOCAL_EMBEDDING, model=LOCAL_MODEL, input_tokens=sum(map(len, encoded)))
        return Embeddings(LOCAL_MODEL, [self._run(ids) for ids in encoded], usage)

    def _run(self, token_ids: list[int]) -> Vector:
        """Each text runs alone. The model scales its activations over a whole tensor, so in a shared one
        a vector would depend on its neighbours, and the same chat could yield different memories.
        """
        ids = np.array([token_ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return normalise(self._session.run(None, inputs)[0][0].mean(axis=0))
