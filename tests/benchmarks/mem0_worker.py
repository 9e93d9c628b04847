"""Runs inside mem0's environment, where memobus is not installed: a task on stdin, the figures on stdout."""

import json
import sys
import time

import numpy as np
import onnxruntime
from mem0 import Memory
from tokenizers import Tokenizer


class SameModel:
    """mem0's embedder interface over the files that memobus uses, in its process, so it pays for no HTTP."""

    def __init__(self, tokenizer: str, weights: str) -> None:
        self._tokenizer = Tokenizer.from_file(tokenizer)
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(256)
        options = onnxruntime.SessionOptions()
        # As in memobus: the runtime's own threads spin, and would take a core from Postgres.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(weights, options)

    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return (mean / np.linalg.norm(mean)).tolist()


def open_memory(task: dict) -> Memory:
    # mem0 insists on a client for each model. With infer=False and the embedder replaced, neither is called.
    never_called = {"provider": "openai", "config": {"api_key": "unused"}}
    store = {"connection_string": task["database_url"], "embedding_model_dims": 384}
    memory = Memory.from_config(
        {
            "vector_store": {"provider": "pgvector", "config": store},
            "llm": never_called,
            "embedder": never_called,
            "history_db_path": ":memory:",
        }
    )
    memory.embedding_model = SameModel(task["tokenizer"], task["weights"])
    return memory


def store(memory: Memory, chat: dict) -> dict[str, str]:
    """Returns the message's id for each of mem0's."""
    message_ids = {}
    for batch in chat["batches"]:
        messages = [{"role": message["role"], "content": _with_speaker(message)} for message in batch]
        added = memory.add(messages, user_id=chat["name"], infer=False)["results"]
        message_ids |= {stored["id"]: message["id"] for stored, message in zip(added, batch, strict=True)}
    return message_ids


def _with_speaker(message: dict) -> str:
    return (
        f"{message['speaker']['name']}: {message['content']}" if "speaker" in message else message["content"]
    )


def main() -> None:
    task = json.load(sys.stdin)
    memory = open_memory(task)
    started = time.perf_counter()
    message_ids = {key: value for chat in task["chats"] for key, value in store(memory, chat).items()}
    figures = {"store_seconds": time.perf_counter() - started, "search_seconds": [], "rankings": {}}
    for chat in task["chats"]:
        rankings = figures["rankings"][chat["name"]] = []
        for query in chat["queries"]:
            started = time.perf_counter()
            found = memory.search(query, top_k=10, filters={"user_id": chat["name"]})["results"]
            figures["search_seconds"].append(time.perf_counter() - started)
            rankings.append([message_ids[result["id"]] for result in found])
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
