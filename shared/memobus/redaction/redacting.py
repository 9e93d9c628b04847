"""Keeps redactions, and all that is drawn from messages, in step with the memories.

Each function writes in its caller's transaction, so that nothing is recalled between a change and its effect.
"""

from collections.abc import Collection, Iterable, Sequence
from uuid import UUID

from memobus.indexing.store import reindex_messages
from memobus.redaction import memories, store, summaries
from memobus.redaction.cutting import redacted
from memobus.redaction.facts import Fact, Redaction
from memobus.redaction.search import find_echoes, find_mentions
from memobus.store.database import Transaction
from memobus.store.messages import StoredMessage

_BROUGHT_UP = """
SELECT string_agg(left(content, 2000), ' ') FROM (
    SELECT content FROM recallable_messages WHERE (space_id, thread_id, role) = ($1, $2, 'user')
    ORDER BY sent_at DESC, arrival DESC LIMIT 5) latest
"""


async def follow_memories(tx: Transaction, ids: Collection[UUID], *, is_news: bool = True) -> None:
    """Call it under the space's lock, once these memories have been changed.

    If it is no news that they are forgotten, a summary has left them out already, unless it has their words.
    """
    if not (rows := await memories.concerned(tx, ids)):
        return
    await store.drop(tx, [row["id"] for row in rows], "outdated")
    if shown_again := await store.drop(
        tx, [r["id"] for r in rows if r["status"] != "forgotten"], "forgotten"
    ):
        await rewrite(tx, shown_again)
        await summaries.show_titles_again(tx)
    await redact(tx, [fact for row in rows for fact in memories.facts_of(row, tx.now)], is_news=is_news)


async def redact(tx: Transaction, facts: Sequence[Fact], *, is_news: bool = True) -> list[Redaction]:
    """Call it under the space's lock. Returns the mentions that it found."""
    found = await find_mentions(tx, facts)
    more_hidden = await store.add(tx, found.redactions)
    if more_hidden:
        await store.drop_loose_candidates(tx, await rewrite(tx, more_hidden))
    if more_hidden and is_news:
        await summaries.withdraw_covering(tx, more_hidden)
    if forgotten := [each for each in found.sought if each.fact.cause == "forgotten"]:
        mentioning = {each.message_id for each in found.redactions}
        await summaries.withdraw_echoing(tx, forgotten, mentioning)
    return found.redactions


async def redact_arrivals(tx: Transaction, thread_id: int, messages: Collection[StoredMessage]) -> list[int]:
    """A reply may arrive after the fact that it repeats was forgotten, since its writer still saw the chat.

    Returns the messages that read differently now.
    """
    if not messages or not (facts := await memories.lately_forgotten(tx, thread_id)):
        return []
    brought_up = await tx.conn.fetchval(_BROUGHT_UP, tx.space.id, thread_id) or ""
    await store.add(tx, await find_echoes(tx, facts, [m for m in messages if m.role != "user"], brought_up))
    # One that had expired and is sent again has its old redactions too.
    return await rewrite(tx, list(await store.hiding(tx, [message.id for message in messages])))


async def hide(tx: Transaction, redactions: Iterable[Redaction]) -> list[int]:
    """Returns the messages that read differently now."""
    return await rewrite(tx, await store.add(tx, redactions))


async def rewrite(tx: Transaction, message_ids: Collection[int]) -> list[int]:
    """Works out anew what may be recalled of these. Search then knows no other words of them."""
    if not message_ids:
        return []
    messages, hiding = await store.messages_by_id(tx, message_ids), await store.hiding(tx, message_ids)
    fields = {message.id: redacted(message, hiding[message.id]) for message in messages.values()}
    changed = await store.set_redacted(tx, fields)
    await reindex_messages(tx, changed)
    return changed
