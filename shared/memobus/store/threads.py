"""Threads, as an agent may see them. One shows while it has a visible message, even an expired one."""

from memobus.contracts.errors import NotFound
from memobus.contracts.threads import Thread, ThreadRequest
from memobus.store.database import Transaction

GIVEN_TITLE = "CASE WHEN title_redacted_for = '{}' THEN title END"

# $1 is the space, $2 the agent who reads, and $3 the speakers whose memory is off.
# A title can tell of messages that this agent may not see.
VISIBLE_THREADS = f"""
SELECT threads.id AS row_id, external_id AS id, archived, closed_at, said.*,
       CASE WHEN owned THEN coalesce(
           {GIVEN_TITLE}, CASE WHEN titled_by IS NULL OR titled_by <> ALL ($3)
               THEN drawn_title END) END AS title,
       CASE WHEN owned THEN agent_id END AS agent_id
FROM threads,
     LATERAL (SELECT $2::text IS NULL OR agent_id IS NULL OR agent_id = $2 AS owned) AS reader,
     LATERAL (
        SELECT count(*) AS message_count, min(sent_at) AS first_message_at, max(sent_at) AS last_message_at
        FROM messages
        WHERE space_id = $1 AND thread_id = threads.id AND NOT expired
          AND ($2::text IS NULL OR messages.agent_id IS NULL OR messages.agent_id = $2)) AS said
WHERE space_id = $1 AND external_id IS NOT NULL AND (EXISTS (
    SELECT FROM messages
    WHERE space_id = $1 AND thread_id = threads.id
      AND ($2::text IS NULL OR messages.agent_id IS NULL OR messages.agent_id = $2)
) OR EXISTS (
    SELECT FROM summaries
    WHERE space_id = $1 AND thread_id = threads.id
      AND ($2::text IS NULL OR summaries.agent_id IS NULL OR summaries.agent_id = $2)))
"""


async def find_thread(tx: Transaction, request: ThreadRequest) -> tuple[int, Thread]:
    """Return its row's id too."""
    reader = tx.space.reader(request.agent_id)
    row = await tx.conn.fetchrow(
        f"{VISIBLE_THREADS} AND external_id = $4", tx.space.id, reader, [*tx.space.muted], request.thread_id
    )
    if row is None:
        raise no_such_thread()
    return row["row_id"], Thread(**row)


def no_such_thread() -> NotFound:
    return NotFound("this space has no such thread", field="thread_id")
