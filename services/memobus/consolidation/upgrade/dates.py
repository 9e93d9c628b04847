"""Sets `happens_from` and `happens_to` on memories of release 0.1.0, which had dates only in their text."""

from datetime import timedelta, timezone
from uuid import UUID

from memobus.bus.router import Progress, Router
from memobus.bus.runtime import Runtime
from memobus.memories.timing import TIMELESS, timing_of
from memobus.store.job_kinds import JobKind
from memobus.store.jobs import Job
from memobus.text.dates import without_resolved_dates

router: Router[Runtime] = Router()

# A migration asks for it by name. Its key is the last memory that has been read.
DATE_MEMORIES = JobKind("consolidation", "date_memories")
_BATCH = 500

# An edited text was not said at `valid_from`, so "tomorrow" in it cannot be counted from there.
_UNDATED = f"""
SELECT id, text, valid_from, (
    SELECT utc_offset FROM memory_sources s
    JOIN messages ON (messages.space_id, messages.id) = ($1, message_id)
    WHERE (s.space_id, memory_id) = ($1, m.id) ORDER BY sent_at LIMIT 1)
FROM memories m
WHERE space_id = $1 AND id > $2 AND happens_from IS NULL AND key IS NULL AND kind <> ALL ($3)
  AND NOT EXISTS (SELECT FROM memory_history WHERE (space_id, memory_id) = ($1, m.id) AND text <> m.text)
ORDER BY id LIMIT {_BATCH}
"""

# No caller changed them, so they get no version in their history.
_SET_DAYS = """
WITH said AS (UPDATE candidates SET happens_from = $3, happens_to = $4 WHERE (space_id, memory_id) = ($1, $2))
UPDATE memories SET happens_from = $3, happens_to = $4 WHERE (space_id, id) = ($1, $2)
"""


@router.job(DATE_MEMORIES)
async def date_memories(runtime: Runtime, job: Job) -> Progress:
    """Reads each date anew from the speaker's words, since release 0.1.0 resolved some a year off."""
    async with runtime.db.space_of(job) as tx:
        await tx.lock()
        rows = await tx.conn.fetch(_UNDATED, tx.space.id, UUID(job.key or "0" * 32), TIMELESS)
        dated = []
        for memory_id, text, said_at, offset in rows:
            zone = tx.space.settings.zone if offset is None else timezone(timedelta(seconds=offset))
            timing = timing_of(without_resolved_dates(text), said_at.astimezone(zone))
            if timing.happens_from:
                dated.append((tx.space.id, memory_id, timing.happens_from, timing.happens_to))
        await tx.conn.executemany(_SET_DAYS, dated)
        if len(rows) == _BATCH:
            tx.enqueue(DATE_MEMORIES, str(rows[-1]["id"]), bulk=True)
    return Progress.DONE
