"""What the scripted model says when a test has not told it otherwise.

Every answer is a pure function of single messages, so batching, order and retries never change the result.
"""

import math
import re
import zlib

_FIRST_PERSON = re.compile(r"\b(?:I|my)\b|我", re.IGNORECASE)
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|\n")


def chat(request):
    if request.task == "extraction":
        return {"facts": [found for message in request.data["new"] for found in facts_in(message)]}
    if request.task == "judgement":
        return verdicts(request, lambda new, known: "same" if new == known else "compatible")
    if request.task == "summary":
        return summary(request)
    if request.task == "description":
        return {"description": "A red kayak on a pebble beach."}
    return f"You said: {request.body['messages'][-1].get('content')}"


def facts_in(message):
    """A person's first-person statements, word for word."""
    if message["role"] != "user":
        return []
    sentences = _SENTENCE_BREAK.split(message["text"])
    return [fact(text, message) for text in sentences if _FIRST_PERSON.search(text) and "?" not in text]


def fact(text, *messages, **fields):
    """One fact that cites `messages` (from `request.data["new"]`) and is about the last one's speaker."""
    return {
        "sources": [message["id"] for message in messages],
        "speaker": messages[-1]["speaker"],
        "sentence": text,
        "kind": "fact",
        "category": "personal",
        "permanence": "standard",
        "importance": 5,
        "confidence": 0.9,
        **fields,
    }


def verdicts(request, relate):
    """Judges each known text by `relate(new, known)`, which gives same, conflicts or compatible."""
    new = request.data["new"]["text"]
    return {
        "verdicts": [
            {"id": known["id"], "reason": "As scripted.", "relation": relate(new, known["text"])}
            for known in request.data["known"]
        ]
    }


def summary(request):
    """The summary so far, or the first message's opening."""
    opening = request.data["messages"][0]["text"][:80]
    before = request.data["summary_so_far"] or {"text": f"They discussed: {opening}", "topics": ["scripted"]}
    return {"title": f"About {opening[:40]}", **before}


def embeddings(body, dimensions):
    texts = [body["input"]] if isinstance(body["input"], str) else body["input"]
    tokens = sum(len(text) // 4 + 1 for text in texts)
    return {
        "object": "list",
        "model": body["model"],
        "data": [
            {"object": "embedding", "index": index, "embedding": vector(text, dimensions, body["model"])}
            for index, text in enumerate(texts)
        ],
        "usage": {"prompt_tokens": tokens, "total_tokens": tokens},
    }


def vector(text, dimensions, model=""):
    """A hashed bag of words: texts that share words are near, and each model has a space of its own."""
    values = [0.0] * dimensions
    for word in _words(text) or {""}:
        values[zlib.crc32(f"{model} {word}".encode()) % dimensions] += 1
    length = math.hypot(*values)
    return [value / length for value in values]


def rerank(body):
    """Scores each document by its share of the query's words."""
    query = _words(body["query"])
    results = [
        {"index": index, "relevance_score": len(query & _words(text)) / max(len(query), 1)}
        for index, text in enumerate(body["documents"])
    ]
    results.sort(key=lambda result: -result["relevance_score"])
    return {
        "id": "scripted",
        "results": results[: body.get("top_n")],
        "usage": {"total_tokens": 1},
    }


def _words(text):
    return set(re.findall(r"\w+", text.lower()))
