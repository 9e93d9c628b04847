"""The SQL that restores settings, threads and the state of messages. What the space has already stands."""

from collections.abc import Mapping, Sequence

from memobus.contracts.records import ExpiredRecord, MessageRecord, PromptRecord, SettingsRecord, ThreadRecord
from memobus.contracts.settings import SpaceSettings
from memobus.contracts.transfer import Imported
from memobus.store.database import Transaction
from memobus.store.messages import StoredMessage
from memobus.store.restoring import link_expired, restore_rows

# No row if the space has chosen each of these settings already.
_ADD_SETTINGS = """
UPDATE spaces SET settings = $2::jsonb || settings FROM tenants
WHERE id = $1 AND tenants.tenant = spaces.tenant AND $2::jsonb || settings <> settings
RETURNING defaults || settings
"""

_RESTORE_EXTRACTION_STATE = """
WITH restored AS (
    SELECT * FROM unnest($2::bigint[], $3::boolean[], $4::boolean[], $5::timestamptz[])
    AS restored (id, extracted, forgotten, consolidated_at))
UPDATE messages SET extraction = 'done', consolidated_at = restored.consolidated_at
FROM restored WHERE (space_id, messages.id) = ($1, restored.id) AND (extracted OR forgotten)
"""

# Its messages have made the row, which is filled in only while it is bare. A title may quote what has been
# deleted from the thread or forgotten since, so such a thread is left alone.
_ADD_THREADS = """
WITH offered AS (
    SELECT DISTINCT ON (new.id) new.*, quoted.id AS quoted_id,
        EXISTS (SELECT FROM deletions WHERE (space_id, thread) = ($1, new.id))
        OR EXISTS (
            SELECT FROM threads t JOIN redactions r ON (r.thread_id, r.space_id) = (t.id, $1)
            WHERE (t.space_id, t.external_id, cause) = ($1, new.id, 'forgotten')
              AND since IS NOT NULL) AS is_pruned
    FROM ROWS FROM (jsonb_to_recordset($2) AS (
        id text, agent_id text, title text, drawn_title text, titled_from text, titled_by text,
        archived boolean, closed_at timestamptz, is_title_redacted boolean)) WITH ORDINALITY AS new
    LEFT JOIN LATERAL (
        SELECT m.id FROM messages m JOIN threads ON (threads.space_id, threads.id) = ($1, m.thread_id)
        WHERE (m.space_id, threads.external_id, m.external_id) = ($1, new.id, new.titled_from)
        LIMIT 1) quoted ON true),
written AS (
    INSERT INTO threads AS t
        (space_id, external_id, agent_id, title, drawn_title, titled_from, titled_by, archived, closed_at,
         title_redacted_for)
    SELECT $1, id, agent_id, title, drawn_title, quoted_id, titled_by, archived, closed_at,
        CASE WHEN is_title_redacted THEN ARRAY[gen_random_uuid()] ELSE '{}' END
    FROM offered WHERE NOT is_pruned ORDER BY ordinality
    ON CONFLICT (space_id, external_id) DO UPDATE SET
        (agent_id, title, drawn_title, titled_from, titled_by, archived, closed_at, title_redacted_for) = (
            excluded.agent_id, excluded.title, excluded.drawn_title, excluded.titled_from, excluded.titled_by,
            excluded.archived, excluded.closed_at, excluded.title_redacted_for)
    WHERE (t.title, t.drawn_title, t.closed_at) IS NULL AND NOT t.archived
      AND NOT ((excluded.title, excluded.drawn_title, excluded.closed_at) IS NULL AND NOT excluded.archived
               AND excluded.agent_id IS NOT DISTINCT FROM t.agent_id)
    RETURNING id)
SELECT count(*), (SELECT count(*) FROM offered WHERE NOT is_pruned) - count(*) FROM written
"""

_ADD_EXPIRED = """
WITH offered AS (
    SELECT t.id AS thread, new.*
    FROM ROWS FROM (jsonb_to_recordset($2) AS (
        thread_id text, id text, agent_id text, speaker_id text, sent_at timestamptz, episode text,
        summary_id uuid, memory_ids uuid[])) WITH ORDINALITY AS new
    JOIN threads t ON (t.space_id, t.external_id) = ($1, new.thread_id)
    WHERE NOT EXISTS (
        SELECT FROM deletions WHERE (space_id, thread) = ($1, new.thread_id) AND message IN (new.id, ''))),
added AS (
    INSERT INTO messages (
        space_id, thread_id, external_id, agent_id, role, speaker_id, content, sent_at, arrival, stored_at,
        extraction, expired)
    SELECT $1, thread, id, agent_id, CASE WHEN episode IS NULL THEN 'user' ELSE 'episode' END,
        (SELECT speaker_id FROM group_speakers WHERE (space_id, speaker_id) = ($1, offered.speaker_id)),
        coalesce(episode, ''), sent_at, ordinality, sent_at, 'done', true
    FROM offered ORDER BY ordinality
    ON CONFLICT DO NOTHING RETURNING id, thread_id, external_id),
linked AS (
    INSERT INTO awaited_links SELECT $1, target, added.id
    FROM added JOIN offered ON (thread, offered.id) = (added.thread_id, external_id),
        unnest(memory_ids || summary_id) AS target
    WHERE target IS NOT NULL ON CONFLICT DO NOTHING)
SELECT count(*), (SELECT count(*) FROM offered) - count(*) FROM added
"""

_ADD_PROMPTS = """
WITH offered AS (
    SELECT t.id AS thread, new.*
    FROM jsonb_to_recordset($2)
        AS new (thread_id text, name text, text text, priority int, enabled boolean, updated_at timestamptz)
    JOIN threads t ON (t.space_id, t.external_id) = ($1, new.thread_id)),
added AS (
    INSERT INTO thread_prompts (space_id, thread_id, name, text, priority, enabled, updated_at)
    SELECT $1, thread, name, text, priority, enabled, updated_at FROM offered
    ON CONFLICT DO NOTHING RETURNING name)
SELECT count(*), (SELECT count(*) FROM offered) - count(*) FROM added
"""


async def add_settings(tx: Transaction, record: SettingsRecord) -> SpaceSettings | None:
    """The settings that are then in force, if anything was added."""
    settings = await tx.conn.fetchval(_ADD_SETTINGS, tx.space.id, record.values)
    return None if settings is None else SpaceSettings(**settings)


async def restore_extraction_state(tx: Transaction, records: Mapping[int, MessageRecord]) -> None:
    """Marks restored messages as extracted, so that their memories are not made a second time."""
    states = (
        (row, it.extracted, it.forgotten, tx.space.time(it.consolidated_at)) for row, it in records.items()
    )
    await tx.conn.execute(_RESTORE_EXTRACTION_STATE, tx.space.id, *zip(*states, strict=True))


async def keep_image_descriptions(tx: Transaction, messages: Sequence[StoredMessage]) -> None:
    described = [
        (tx.space.id, each.id, each.image_descriptions) for each in messages if each.image_descriptions
    ]
    await tx.conn.executemany(
        "UPDATE messages SET image_descriptions = $3 WHERE (space_id, id) = ($1, $2)", described
    )


async def add_threads(tx: Transaction, records: Sequence[ThreadRecord]) -> Imported:
    return await restore_rows(tx, _ADD_THREADS, records)


async def add_expired(tx: Transaction, records: Sequence[ExpiredRecord]) -> Imported:
    imported = await restore_rows(tx, _ADD_EXPIRED, records)
    await link_expired(tx, {one for each in records for one in (*each.memory_ids, each.summary_id) if one})
    return imported


async def add_prompts(tx: Transaction, records: Sequence[PromptRecord]) -> Imported:
    return await restore_rows(tx, _ADD_PROMPTS, records)
