"""The SQL on who speaks in a group."""

from collections.abc import Collection, Iterable

from memobus.store.connection import Connection
from memobus.store.database import Transaction
from memobus.store.job_kinds import LINK_ENTITIES

# Locks a known speaker's row only if their name has changed. Says whether anybody is new or renamed.
_RECORD_SPEAKERS = """
WITH given AS (SELECT * FROM unnest($2::text[], $3::text[]) AS given (speaker_id, name)),
added AS (
    INSERT INTO group_speakers (space_id, speaker_id, name) SELECT $1, * FROM given
    ON CONFLICT DO NOTHING RETURNING true),
renamed AS (
    UPDATE group_speakers known SET name = given.name, has_entity = false FROM given
    WHERE known.space_id = $1 AND known.speaker_id = ANY ($2) AND known.speaker_id = given.speaker_id
      AND given.name IS NOT NULL AND known.name IS DISTINCT FROM given.name RETURNING true)
SELECT EXISTS (TABLE added) OR EXISTS (TABLE renamed)
"""

_MEMORY_OFF = """
SELECT external_id FROM spaces
WHERE tenant = current_tenant() AND kind = 'user' AND external_id = ANY ($1)
  AND settings -> 'memory_enabled' = 'false'
"""


async def record_speakers(tx: Transaction, speakers: Iterable[tuple[str | None, str | None]]) -> None:
    """Each is an id and a name. The last name that is given for an id counts."""
    names: dict[str, str | None] = {}
    for speaker_id, name in speakers:
        if speaker_id is not None:
            names[speaker_id] = name or names.get(speaker_id)
    ids = sorted(names)
    if await tx.conn.fetchval(_RECORD_SPEAKERS, tx.space.id, ids, [names[each] for each in ids]):
        tx.enqueue(LINK_ENTITIES, bulk=True)


async def memory_off_among(connection: Connection, people: Collection[str]) -> set[str]:
    return {row["external_id"] for row in await connection.fetch(_MEMORY_OFF, list(people))}
