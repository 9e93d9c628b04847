"""A thread's summary, and the version before it."""

from typing import NamedTuple

from memobus.contracts.threads import Summary
from memobus.redaction.outdated import Outdated, earliest, outdated_by, outdated_in_summary
from memobus.store.database import Transaction

_COLUMNS = ", ".join(name for name in Summary.model_fields if name != "outdated_since")

# Of the series that the reader may see, the one that reaches furthest.
_LATEST_TWO = f"""
WITH newest AS (
    SELECT id, previous_id FROM summaries
    WHERE space_id = $1 AND thread_id = $2 AND latest AND NOT speakers && $4
      AND ($3::text IS NULL OR agent_id IS NULL OR agent_id = $3)
    ORDER BY covers_to DESC, created_at DESC LIMIT 1)
SELECT {_COLUMNS}, {outdated_in_summary("summaries")} AS outdated FROM summaries
WHERE space_id = $1 AND id IN (SELECT unnest(ARRAY[id, previous_id]) FROM newest)
ORDER BY version DESC
"""


class SummaryVersion(NamedTuple):
    summary: Summary
    outdated: list[Outdated]


async def latest_summaries(tx: Transaction, thread_id: int, reader: str | None) -> list[SummaryVersion]:
    """Newest first; at most two."""
    rows = await tx.conn.fetch(_LATEST_TWO, tx.space.id, thread_id, reader, list(tx.space.muted))
    found = [(row, outdated_by(row["outdated"])) for row in rows]
    return [
        SummaryVersion(Summary(**row, outdated_since=earliest(outdated)), outdated) for row, outdated in found
    ]
