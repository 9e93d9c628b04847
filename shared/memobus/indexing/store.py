"""Writes passages and their postings."""

import asyncio
from collections.abc import Sequence

from memobus.contracts.settings import SpaceSettings
from memobus.indexing.passages import NewPassage, passage_terms, passages_of, searchable_texts
from memobus.store.database import Transaction
from memobus.store.job_kinds import EMBED_PASSAGES
from memobus.store.messages import MESSAGE_COLUMNS, RECALLABLE, StoredMessage

# More text than this is analysed in a thread, since it would hold up the event loop for 20 ms and more.
_LONG_BATCH_CHARACTERS = 30_000
_REINDEX_BATCH = 1_000

_COLUMNS = ", ".join(NewPassage._fields)

# Stores passages, and a posting for each of their terms.
_ADD = f"""
WITH added AS (
    INSERT INTO passages (space_id, {_COLUMNS})
    SELECT $1, * FROM unnest(
        $2::bigint[], $3::bigint[], $4::timestamptz[], $5::bigint[], $6::integer[], $7::boolean[],
        $8::smallint[], $9::smallint[], $10::smallint[], $11::date[], $12::date[], $13::text[], $14::text[])
    RETURNING id, terms)
INSERT INTO passage_terms (space_id, passage_id, term, weight)
SELECT $1, id, term, weight FROM added, postings(terms)
"""

_MESSAGES = f"SELECT {MESSAGE_COLUMNS} FROM {RECALLABLE} WHERE space_id = $1 AND id = ANY ($2) FOR KEY SHARE"
_DROP_PASSAGES = "DELETE FROM passages WHERE space_id = $1 AND message_id = ANY ($2)"

# The next batch to index again, locked so that none is deleted between its update and its postings.
_PASSAGES_AFTER = """
SELECT p.id, p.terms, p.text, coalesce(m.speaker_name, m.speaker_id) AS speaker
FROM passages p JOIN messages m ON (m.space_id, m.id) = (p.space_id, p.message_id)
WHERE p.space_id = $1 AND p.id > $2 ORDER BY p.id LIMIT $3 FOR NO KEY UPDATE OF p
"""

# A trigger drops the old postings.
_SET_TERMS = """
UPDATE passages SET terms = changed.terms FROM unnest($2::bigint[], $3::text[]) AS changed (id, terms)
WHERE space_id = $1 AND passages.id = changed.id
"""
_ADD_POSTINGS = """
INSERT INTO passage_terms (space_id, passage_id, term, weight)
SELECT $1, id, term, weight FROM unnest($2::bigint[], $3::text[]) AS changed (id, terms), postings(terms)
"""


async def index_messages(tx: Transaction, messages: Sequence[StoredMessage], *, bulk: bool = False) -> None:
    """Keyword search finds them from the commit on, and vector search once their embedding job has run."""
    if sum(len(text) for message in messages for text in searchable_texts(message)) > _LONG_BATCH_CHARACTERS:
        passages = await asyncio.to_thread(_passages, messages, tx.space.settings)
    else:
        passages = _passages(messages, tx.space.settings)
    if not passages:
        return
    await tx.conn.execute(_ADD, tx.space.id, *zip(*passages, strict=True))
    for thread_id in {passage.thread_id for passage in passages if not passage.small_talk}:
        tx.enqueue(EMBED_PASSAGES, thread_id, bulk=bulk)


async def reindex_messages(tx: Transaction, ids: Sequence[int], *, bulk: bool = False) -> None:
    """Indexes the messages again, without the parts that are forgotten or discarded."""
    rows = await tx.conn.fetch(_MESSAGES, tx.space.id, ids)
    await tx.conn.execute(_DROP_PASSAGES, tx.space.id, ids)
    await index_messages(tx, [StoredMessage(*row) for row in rows], bulk=bulk)


async def reindex_passages(tx: Transaction, after: str | None) -> str | None:
    """Give a batch the terms of the space's present language. Returns where to go on, if anywhere."""
    rows = await tx.conn.fetch(_PASSAGES_AFTER, tx.space.id, int(after or 0), _REINDEX_BATCH)
    changed = {
        passage_id: terms
        for passage_id, old_terms, text, speaker in rows
        if (terms := passage_terms(text, speaker, tx.space.settings.language)) != old_terms
    }
    for statement in (_SET_TERMS, _ADD_POSTINGS):
        await tx.conn.execute(statement, tx.space.id, list(changed), list(changed.values()))
    return str(rows[-1]["id"]) if len(rows) == _REINDEX_BATCH else None


def _passages(messages: Sequence[StoredMessage], settings: SpaceSettings) -> list[NewPassage]:
    return [passage for message in messages for passage in passages_of(message, settings)]
