"""What is kept of Memora's and LongMemEval's chats, and which of Memora's preferences are retired."""

import json
from datetime import UTC, datetime
from unittest.mock import patch

from memobus.extraction.local import extractor
from memobus.text.terms import terms
from tests.benchmarks.chats import fresh_installation, publish, space_of
from tests.benchmarks.datasets import Chat, Turn
from tests.benchmarks.truth.scoring import Share, all_memories, by_source, endings, is_ended
from tests.training.local_extractor import train
from tests.training.memora import read_memora


async def memora(options):
    """Each persona is read by a classifier that was trained without it."""
    stated = Share("Memora preferences and goals that yield a memory", at_least=0.95)
    junk = Share("Memora small-talk chats that yield any memory", at_most=0.08)
    retired = Share("Memora preferences changed or withdrawn, and retired", at_least=0.80)
    destroyed = Share("Memora preferences never changed, yet retired", at_most=0.02)
    personas = read_memora(options.data)
    classifiers = {
        name: train([each for other in personas if other != name for each in personas[other]])
        for name in personas
    }
    async with fresh_installation() as installation:
        tenant = await installation.new_tenant()
        for name, sessions in personas.items():
            with patch.object(extractor, "shipped_classifier", return_value=classifiers[name]):
                await publish(tenant, [_chat(name, sessions)])
            drawn = by_source(await all_memories(tenant, user_id=name))
            _score_keeping(sessions, drawn, stated, junk)
            _score_retiring(
                [each for each in sessions if each.type == "preference"], drawn, retired, destroyed
            )
    return [stated, junk, retired, destroyed]


def _chat(name, sessions):
    turns = [
        Turn(str(turn.id), f"chat-{number}", turn.role, None, turn.content, turn.sent_at)
        for number, session in enumerate(sessions)
        for turn in session.conversation
    ]
    return Chat(name, False, turns, [])


def _score_keeping(sessions, drawn, stated, junk):
    for session in sessions:
        if session.type in ("preference", "goal") and session.stating:
            stated.add(bool(_stated_in(session, drawn)), _stating_text(session))
        elif session.type == "no_memory":
            kept = [memory["text"] for turn in session.turns for memory in drawn[str(turn.id)]]
            junk.add(bool(kept), " | ".join(kept))


def _score_retiring(sessions, drawn, retired, destroyed):
    """Judged at the end of the week. A changed preference must be gone from every memory that names it."""
    standing = {}
    for session in sessions:
        details = session.details
        item = details.get("old_item") or details["item"]
        if session.operation != "add" and (old := standing.pop((details["subcategory"], item), None)):
            memories = _stated_in(old, drawn)
            naming = [each for each in memories if set(terms(item)) & set(terms(each["text"]))] or memories
            case = f"{[each['text'] for each in naming]} -> {_stating_text(session)}"
            retired.add(bool(naming) and all(map(is_ended, naming)), case)
        if session.operation != "delete":
            standing[details["subcategory"], details["item"]] = session
    for session in standing.values():
        memories = _stated_in(session, drawn)
        destroyed.add(any(map(is_ended, memories)), endings(memories))


def _stated_in(session, drawn):
    return [memory for turn in sorted(session.stating) for memory in drawn[str(turn)]]


def _stating_text(session):
    return " | ".join(turn.content for turn in session.turns if turn.id in session.stating)


async def longmemeval(options):
    """Every marked turn counts, those of the unanswerable questions too. Each has a space of its own."""
    answers = Share("LongMemEval answer turns by the user that yield a memory", at_least=0.90)
    said = [
        turn["content"]
        for file in sorted((options.data / "longmemeval").glob("*.json"))
        for record in json.loads(file.read_text(encoding="utf-8"))
        for session in record["haystack_sessions"]
        for turn in session
        if turn.get("has_answer") and turn["role"] == "user"
    ]
    sent_at = datetime(2024, 1, 1, tzinfo=UTC)
    chats = [
        Chat(f"turn-{number}", False, [Turn("0", "chat", "user", None, text, sent_at)], [])
        for number, text in enumerate(said)
    ]
    async with fresh_installation() as installation:
        tenant = await installation.new_tenant()
        await publish(tenant, chats)
        for chat, text in zip(chats, said, strict=True):
            answers.add(bool(await all_memories(tenant, **space_of(chat))), text)
    return [answers]
