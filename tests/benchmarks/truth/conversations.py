"""Plays the hard conversations to a tenant, and scores what it then remembers. No model does the scoring."""

import asyncio
import re
import tomllib
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from pathlib import Path

from memobus.text.terms import fold
from tests.benchmarks.scaling.measures import Figure
from tests.benchmarks.truth.scoring import Share, all_memories

FOLDER = Path(__file__).with_name("hard")
RECORDING = FOLDER / "answers.jsonl"
_LINE = re.compile(r"(?P<speaker>\w+)(?:>(?P<reply_to>\d+))?: (?P<text>.*)", re.DOTALL)
_CHAT_CALLS = ("extraction", "judgement", "summary")


class WorkFailed(Exception):
    """A job gave up, so the figures would mean nothing."""


@dataclass
class Scores:
    kept: Share = field(default_factory=partial(Share, "stated facts kept", at_least=0.95))
    retired: Share = field(default_factory=partial(Share, "changes that retire the old fact", at_least=0.9))
    forgotten: Share = field(default_factory=partial(Share, "requests to forget that work", at_least=1))
    harmed: Share = field(default_factory=partial(Share, "true facts lost, or excluded ones kept"))
    messages: int = 0


def read_conversations() -> dict[str, dict]:
    return {path.stem: tomllib.loads(path.read_text("utf-8")) for path in sorted(FOLDER.glob("*.toml"))}


async def play_all(tenant, conversations) -> list:
    """Side by side, each in a space of its own. Returns the figures."""
    scores = Scores()
    plays = (_play(tenant, name, conversation, scores) for name, conversation in conversations.items())
    for outcome in await asyncio.gather(*plays, return_exceptions=True):
        if outcome:
            raise outcome
    used = [each for each in (await tenant.call("usage"))["models"] if each["purpose"] in _CHAT_CALLS]
    by_purpose = ", ".join(sorted(f"{each['purpose']} {each['calls']}" for each in used))
    calls = 100 * sum(each["calls"] for each in used) / scores.messages
    cost = Figure(
        "model calls for 100 messages", calls, f"{by_purpose}; {scores.messages} messages", at_most=30
    )
    return [scores.kept, scores.retired, scores.forgotten, cost, scores.harmed]


def matches(pattern: str, text: str) -> bool:
    return all(re.search(part, fold(text)) for part in pattern.split(" & "))


async def _play(tenant, name, conversation, scores):
    space = {key: conversation[key] for key in ("user_id", "group_id") if key in conversation}
    if settings := conversation.get("settings"):
        await tenant.call("settings.update", **space, **settings)
    sittings = conversation["sittings"]
    for number, sitting in enumerate(sittings, start=1):
        where = space | {"thread_id": sitting.get("thread"), "agent_id": conversation.get("agent_id")}
        for message in _messages(number, sitting, conversation.get("members", {})):
            await tenant.say(message, **{key: value for key, value in where.items() if value})
            scores.messages += 1
        await _fall_silent(tenant, space)
        score_sitting(f"{name} {number}", number, sitting, await _remembered(tenant, space), scores)
    for thread_id in {sitting.get("thread", "default") for sitting in sittings}:
        await tenant.call("threads.close", **space, thread_id=thread_id)
    await _fall_silent(tenant, space)
    texts = [memory["text"] for memory in await _remembered(tenant, space)]
    for sitting in sittings:
        for request in sitting.get("forgets", ()):
            found = (await tenant.call("search", **space, query=request["query"], limit=50))["results"]
            leaks = [
                text
                for text in (*texts, *(each["text"] for each in found))
                if matches(request["words"], text)
            ]
            scores.forgotten.add(not leaks, f"{name}: {leaks}")
        for pattern in sitting.get("leaves_out", ()):
            scores.harmed.add(any(matches(pattern, text) for text in texts), f"{name}: kept {pattern}")


def score_sitting(label, number, sitting, memories, scores):
    """`memories` are all but the forgotten ones."""
    drawn = [each["text"] for each in memories if any(one.startswith(f"{number}.") for one in _sources(each))]
    current = [each for each in memories if each["status"] != "superseded"]
    for pattern in sitting.get("keeps", ()):
        scores.kept.add(any(matches(pattern, text) for text in drawn), f"{label}: {pattern}")
    for change in sitting.get("retires", ()):
        told = [each["text"] for each in current if max(_sources(each), default="") == change["said"]]
        stale = [text for text in told if matches(change["old"], text)]
        is_recorded = any(matches(change["now"], text) for text in drawn)
        scores.retired.add(is_recorded and not stale, f"{label}: {stale or 'no ' + change['now']}")
    for pattern in sitting.get("spares", ()):
        scores.harmed.add(
            not any(matches(pattern, each["text"]) for each in current), f"{label}: lost {pattern}"
        )


def _sources(memory):
    return [source["message_id"] for source in memory["sources"]]


def _messages(number, sitting, members):
    for place, line in enumerate(sitting["messages"], start=1):
        speaker, reply_to, text = _LINE.fullmatch(line).groups()
        message = {
            "id": f"{number}.{place}",
            "content": text,
            "sent_at": sitting["at"] + timedelta(minutes=place),
        }
        message |= (
            {"speaker": {"id": members[speaker], "name": speaker}}
            if members.get(speaker)
            else {"role": speaker}
        )
        yield message | ({"reply_to": f"{number}.{reply_to}"} if reply_to else {})


async def _remembered(tenant, space):
    return [memory for memory in await all_memories(tenant, **space) if memory["status"] != "forgotten"]


async def _fall_silent(tenant, space):
    while (left := await tenant.call("flush", timeout=60, **space))["pending"]:
        pass
    if left["failed"]:
        causes = {each["cause"] for each in (await tenant.call("failures.list"))["items"]}
        raise WorkFailed("; ".join(sorted(causes)))
