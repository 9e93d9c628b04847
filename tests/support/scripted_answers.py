"""What the scripted model says when a test has not told it otherwise.

Every fact is a pure function of one message, and every verdict of two facts, so batching, order and retries
never change the result.
"""

import math
import re
import zlib

_FIRST_PERSON = re.compile(r"\b(?:I|my)\b|我", re.IGNORECASE)
_HOME = "I live in "
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|\n")


def chat(request):
    if request.task == "extraction":
        return operations(request, usual_relation)
    if request.task == "judgement":
        return verdicts(request, usual_relation)
    if request.task == "summary":
        return summary(request)
    if request.task == "description":
        return {"description": "A red kayak on a pebble beach."}
    return f"You said: {request.body['messages'][-1].get('content')}"


def usual_relation(new, known):
    """All that it understands is that a person lives in one place at a time."""
    if new == known:
        return "same"
    return "conflicts" if new.startswith(_HOME) and known.startswith(_HOME) else "compatible"


def operations(request, relate):
    """The facts of the new messages. `relate(new, known)` says what each does to those before it."""
    before, facts = [(each["id"], each["text"]) for each in request.data["known"]], []
    for found in (found for message in request.data["new"] for found in facts_in(message)):
        relations = {name: relate(found["sentence"], text) for name, text in before}
        ended, same = ([name for name in relations if relations[name] == it] for it in ("conflicts", "same"))
        name = f"n{len(facts) + 1}"
        facts.append(found | {"id": name, "op": "end" if ended else "add", "targets": ended or same})
        before.append((name, found["sentence"]))
    return {"facts": facts}


def facts_in(message):
    """A person's first-person statements, word for word."""
    if message["role"] != "user":
        return []
    sentences = _SENTENCE_BREAK.split(message["text"])
    return [fact(text, message) for text in sentences if _FIRST_PERSON.search(text) and "?" not in text]


def fact(text, *messages, forget=False, **fields):
    """One fact that cites `messages` (from `request.data["new"]`) and is about the last one's speaker."""
    return {
        "sources": [message["id"] for message in messages],
        "speaker": messages[-1]["speaker"],
        "sentence": text,
        "op": "forget" if forget else "add",
        "kind": "fact",
        "category": "personal",
        "permanence": "standard",
        "importance": 5,
        "confidence": 0.9,
        **fields,
    }


def verdicts(request, relate):
    """Judges each pair by `relate(new, known)`, which gives same, conflicts, amends or compatible."""
    texts = {each["id"]: each["text"] for each in request.data["known"]}
    return {
        "verdicts": [
            {"new": new["id"], "known": known, "reason": "As scripted.", "relation": relation}
            for new in request.data["new"]
            for known in new["compare_with"]
            if (relation := relate(new["text"], texts[known])) != "compatible"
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
