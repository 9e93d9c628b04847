"""The SQL that restores summaries."""

from pydantic_core import to_jsonable_python

from memobus.contracts.records import SummaryRecord
from memobus.store.database import Transaction
from memobus.store.restoring import fields_of

_COLUMNS = """id, agent_id, version, previous_id, text, topics, decisions, action_items, covers_from,
    covers_to, message_count, covered_tokens, speakers, created_at"""

# A summary needs its thread and its previous version. It is skipped if something in the thread has been
# deleted or forgotten here, since it might repeat that.
_ADD = f"""
INSERT INTO summaries (space_id, thread_id, {_COLUMNS})
SELECT $1, thread.row_id, {_COLUMNS}
FROM jsonb_populate_record(NULL::summaries, $3::jsonb - 'thread_id') AS new,
    (SELECT id AS row_id FROM threads WHERE (space_id, external_id) = ($1, $2)) AS thread
WHERE NOT EXISTS (SELECT FROM deletions WHERE (space_id, deletions.thread) = ($1, $2))
  AND (previous_id IS NULL OR EXISTS (
      SELECT FROM summaries s WHERE (s.space_id, s.id, s.thread_id) = ($1, new.previous_id, thread.row_id)))
  AND NOT EXISTS (
      SELECT FROM redactions r JOIN messages m ON (m.space_id, m.id) = ($1, r.message_id)
      WHERE (r.thread_id, r.space_id, cause) = (thread.row_id, $1, 'forgotten') AND since IS NOT NULL
        AND m.agent_id IS NOT DISTINCT FROM new.agent_id AND m.sent_at <= new.covers_to)
ON CONFLICT DO NOTHING RETURNING thread_id
"""

# Marks its messages as covered, so that they are not summarised twice and deleting one takes it along.
_MARK_COVERED = """
WITH outdated AS (UPDATE summaries SET latest = false WHERE (space_id, id) = ($1, $3))
UPDATE recallable_messages SET summary_id = $2
WHERE (space_id, thread_id) = ($1, $4) AND summary_id IS NULL AND agent_id IS NOT DISTINCT FROM $5
  AND is_spoken AND sent_at <= $6
"""


async def is_stored(tx: Transaction, record: SummaryRecord) -> bool:
    query = "SELECT true FROM summaries WHERE (space_id, id) = ($1, $2)"
    return bool(await tx.conn.fetchval(query, tx.space.id, record.id))


async def add(tx: Transaction, record: SummaryRecord) -> bool:
    """Returns whether the summary was stored."""
    fields = fields_of(tx, record)
    thread = await tx.conn.fetchval(_ADD, tx.space.id, record.thread_id, to_jsonable_python(fields))
    if thread is not None:
        place = record.previous_id, thread, record.agent_id, fields["covers_to"]
        await tx.conn.execute(_MARK_COVERED, tx.space.id, record.id, *place)
    return thread is not None
