"""Deletes, edits out or expires messages, and removes whatever was derived from them."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal
from uuid import UUID

from memobus.memories import retraction_store as store
from memobus.memories.writer import (
    CONSOLIDATION,
    Change,
    change_memories,
    delete_memories,
    forget_answers,
    unsettle,
)
from memobus.redaction import memories as redactions
from memobus.redaction.facts import Fact, sentences_of
from memobus.redaction.redacting import redact
from memobus.redaction.search import replies_to
from memobus.redaction.summaries import withdraw_covering
from memobus.store.audit import audit
from memobus.store.database import Transaction
from memobus.store.job_kinds import EXTRACT_MESSAGE
from memobus.text.terms import terms

Cause = Literal["deleted", "edited", "expired"]


async def retract(
    tx: Transaction,
    message_ids: Collection[int],
    cause: Cause,
    actor: str,
    *,
    speaker: str | None = None,
    new_words: str = "",
) -> list[UUID]:
    """Removes messages, and returns the memories that were deleted because they had no other source.

    Expiry only blanks a message, and keeps all that was derived from it. With a `speaker`, the memories about
    them that have no source message are deleted too. For an edit, `new_words` is the new text.
    """
    await tx.lock()
    ids = await store.lock_messages(tx, message_ids)
    if cause == "expired":
        await store.blank(tx, ids)
        return []
    await withdraw_covering(tx, ids, speaker)
    derived = await store.derived_from(tx, ids, speaker)
    for message_id in derived.other_sources:
        tx.enqueue(EXTRACT_MESSAGE, message_id)
    facts = await _facts_in(tx, derived, ids, new_words)
    lost = await _withdraw(tx, derived, ids, speaker, f"A message was {cause}.", actor)
    await store.delete_messages(tx, ids)
    unsaid = {*lost, None}
    await forget_answers(tx, await redact(tx, [fact for fact in facts if fact.memory_id in unsaid]))
    tx.announce()
    return lost


async def _withdraw(
    tx: Transaction, derived: store.Derived, ids: Sequence[int], speaker: str | None, reason: str, actor: str
) -> list[UUID]:
    """Deletes what has lost its sources. Consolidation then decides whether what that had ended holds."""
    await store.unlink_sources(tx, ids, derived.candidates)
    gone = await store.delete_candidates(tx, derived.candidates)
    lost = await store.unsupported(tx, derived.memories, speaker)
    ended = await store.ended_by(tx, [*derived.candidates, *await store.delete_candidates_of(tx, lost)])
    open_ended = {"status": "active", "valid_to": None, "superseded_by": None}
    changes = [Change(each, "restored", open_ended, reason) for each in await store.replaced_by(tx, lost)]
    await delete_memories(tx, lost, "purged")
    if lost:
        await audit(tx, "memories.retract", actor, objects=lost)
    for memory_id, text, keywords in await store.replacement_texts(tx, gone):
        changes.append(Change(memory_id, "edited", {"text": text, "keywords": keywords}, reason))
    await store.erase_wordings(tx, gone)
    await change_memories(tx, changes, CONSOLIDATION)
    await unsettle(tx, [*derived.memories, *ended])
    return lost


async def _facts_in(
    tx: Transaction, derived: store.Derived, ids: Sequence[int], new_words: str
) -> list[Fact]:
    """Returns the facts whose echoes in replies must be hidden when these messages go.

    For a message that has not been extracted yet, its sentences stand in for its facts.
    """
    memories = await redactions.memories_to_redact(tx, derived.memories, all_of_them=True)
    facts = [redactions.as_forgotten(row, tx.now) for row in memories]
    facts += [
        Fact(
            cause="forgotten",
            since=tx.now,
            memory_id=None,
            texts=sentences_of(text),
            sources=[source],
            only_in_replies=True,
        )
        for source, text in await store.unread(tx, ids)
    ]
    replies, gone = await replies_to(tx, {source for fact in facts for source in fact.sources}), set(ids)
    language = tx.space.settings.language
    said_anew = set(terms(new_words, language))
    return [
        replace(
            fact,
            texts=[text for text in fact.texts if not said_anew >= set(terms(text, language))],
            sources=[],
            replies=[each for source in fact.sources for each in replies.get(source, ()) if each not in gone],
            keeps_user_messages=True,
            still_said=new_words,
        )
        for fact in facts
    ]
