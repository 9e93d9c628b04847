"""Keeps redactions, and all that is drawn from messages, in step with the memories.

Each function writes in its caller's transaction, so that nothing is recalled between a change and its effect.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple
from uuid import UUID

from memobus.indexing.store import reindex_messages
from memobus.redaction import memories, store, summaries
from memobus.redaction.cutting import redacted, texts_of
from memobus.redaction.facts import Fact, Redaction
from memobus.redaction.matching import MatcherIndex
from memobus.redaction.search import find_again, find_echoes, find_mentions
from memobus.store.database import Transaction
from memobus.store.messages import StoredMessage

_RECENT_USER_TEXT = """
SELECT string_agg(left(content, 2000), ' ') FROM (
    SELECT content FROM recallable_messages WHERE (space_id, thread_id, role) = ($1, $2, 'user')
    ORDER BY sent_at DESC, arrival DESC LIMIT 5) latest
"""


class Redacted(NamedTuple):
    mentions: list[Redaction]
    changed: list[int]
    """The messages that read differently now."""
    answers: list[UUID]
    """The memories that have to be forgotten too, since they quote an echo."""


async def sync_redactions(tx: Transaction, ids: Collection[UUID], *, is_new: bool = True) -> Redacted:
    """Brings the redactions of changed memories up to date. Call it under the space's lock.

    Pass `is_new=False` for what was forgotten before an import or an upgrade. Its summaries are then kept,
    unless they repeat it.
    """
    rows = await memories.memories_to_redact(tx, ids)
    await store.drop(tx, [row["id"] for row in rows], "outdated")
    if remembered := [row["id"] for row in rows if row["status"] != "forgotten"]:
        await recompute_recallable(tx, await store.drop(tx, remembered, "forgotten"))
        await summaries.show_titles_again(tx, remembered)
    return await redact(tx, [fact for row in rows for fact in memories.facts_of(row, tx.now)], is_new=is_new)


async def redact(tx: Transaction, facts: Sequence[Fact], *, is_new: bool = True) -> Redacted:
    """Hides the facts' mentions, and withdraws what repeats them. Call it under the space's lock."""
    found = await find_mentions(tx, facts)
    if changed := await hide(tx, found.redactions):
        await store.drop_candidates_without_memory(tx, changed)
    if changed and is_new:
        await summaries.withdraw_covering(tx, changed)
    if not found.forgotten:
        return Redacted(found.redactions, changed, [])
    forgotten = MatcherIndex(found.forgotten)
    await summaries.withdraw_echoing(tx, forgotten)
    await memories.withdraw_proposals(tx, forgotten, changed)
    return Redacted(found.redactions, changed, await memories.answers_to_echoes(tx, forgotten))


async def forgotten_in(tx: Transaction, message: StoredMessage) -> list[Fact]:
    """Returns the forgotten facts that are cut from a message. Call it before an edit replaces the text."""
    texts = texts_of(message)
    return [
        Fact(
            cause="forgotten",
            since=each.since or tx.now,
            memory_id=each.memory_id,
            texts=[] if each.part is None else _words_cut(texts, each.part, each),
            is_whole_message=each.part is None,
        )
        for each in (await store.hiding_redactions(tx, [message.id]))[message.id]
        if each.cause == "forgotten"
    ]


def _words_cut(texts: Sequence[str], part: int, redaction: Redaction) -> list[str]:
    return [texts[part][redaction.start : redaction.stop]] if part < len(texts) else []


async def keep_forgotten(tx: Transaction, facts: Sequence[Fact], edited: StoredMessage) -> None:
    """Hides them again in the edited message, since mending a typo does not tell a fact anew."""
    whole = [fact.redaction(edited.id, is_source=True) for fact in facts if fact.is_whole_message]
    await hide(tx, whole or await find_again(tx, facts, edited))


async def redact_arrivals(tx: Transaction, thread_id: int, messages: Collection[StoredMessage]) -> list[int]:
    """A reply may arrive after the fact that it repeats was forgotten, since its writer still saw the chat.

    Returns the messages that read differently now.
    """
    if not messages or not (facts := await memories.lately_forgotten(tx, thread_id)):
        return []
    if replies := [message for message in messages if message.role != "user"]:
        brought_up = await tx.conn.fetchval(_RECENT_USER_TEXT, tx.space.id, thread_id) or ""
        await store.add(tx, await find_echoes(tx, facts, replies, brought_up))
    # One that had expired and is sent again has its old redactions too.
    return await recompute_recallable(
        tx, list(await store.hiding_redactions(tx, [message.id for message in messages]))
    )


async def hide(tx: Transaction, redactions: Iterable[Redaction]) -> list[int]:
    """Stores redactions, and returns the messages whose recallable text has changed."""
    return await recompute_recallable(tx, await store.add(tx, redactions))


async def recompute_recallable(tx: Transaction, message_ids: Collection[int]) -> list[int]:
    """Recomputes and reindexes the recallable text of these messages. Returns those that changed."""
    if not message_ids:
        return []
    await store.lock_messages(tx, message_ids)
    messages = await store.messages_by_id(tx, message_ids)
    hiding = await store.hiding_redactions(tx, message_ids)
    fields = {message.id: redacted(message, hiding[message.id]) for message in messages.values()}
    changed = await store.set_redacted(tx, fields)
    await reindex_messages(tx, changed)
    return changed
