"""Gives redactions to what release 0.1.0 wrote, which hid whole messages and knew of no echoes."""

from uuid import UUID

from memobus.bus.router import Progress, Router
from memobus.bus.runtime import Runtime
from memobus.redaction.facts import Fact, Redaction, sentences_of
from memobus.redaction.redacting import hide, recompute_recallable, redact, sync_redactions
from memobus.redaction.store import messages_by_id
from memobus.store.database import Transaction
from memobus.store.job_kinds import REDACT
from memobus.store.jobs import Job
from memobus.text.reasoning import reasoning_in

router: Router[Runtime] = Router()

_BATCH = 500

_MEMORIES = f"SELECT id FROM memories WHERE space_id = $1 AND id > $2 ORDER BY id LIMIT {_BATCH}"
_DROP_WHOLE = """
DELETE FROM redactions WHERE memory_id = ANY ($2) AND space_id = $1 AND cause = 'forgotten' AND part IS NULL
RETURNING message_id
"""

# A purged memory's words are gone, so its source stays hidden whole and is used to look for echoes.
_PURGED = f"""
SELECT message_id FROM redactions
WHERE space_id = $1 AND message_id > $2 AND cause = 'forgotten' AND memory_id IS NULL AND part IS NULL
ORDER BY message_id LIMIT {_BATCH}
"""
_WITH_REASONING = f"""
SELECT id FROM messages WHERE space_id = $1 AND id > $2 AND role = 'assistant'
  AND content ~* '</(think|thought|reasoning)'
ORDER BY id LIMIT {_BATCH}
"""


@router.job(REDACT)
async def redact_space(runtime: Runtime, job: Job) -> Progress:
    """Without a key, it starts a job for each part. A part's key holds its progress: "purged:1000"."""
    part, _, after = job.key.partition(":")
    async with runtime.db.space_of(job) as tx:
        await tx.lock()
        if not part:
            for name in _PARTS:
                tx.enqueue(REDACT, name, bulk=True)
        elif len(done := await _PARTS[part](tx, after)) == _BATCH:
            tx.enqueue(REDACT, f"{part}:{done[-1]}", bulk=True)
    return Progress.DONE


async def _memories(tx: Transaction, after: str) -> list[UUID] | list[int]:
    ids = [
        row[0] for row in await tx.conn.fetch(_MEMORIES, tx.space.id, UUID(after) if after else UUID(int=0))
    ]
    hidden_whole = [row[0] for row in await tx.conn.fetch(_DROP_WHOLE, tx.space.id, ids)]
    await sync_redactions(tx, ids, is_new=False)
    await recompute_recallable(tx, hidden_whole)
    return ids


async def _purged(tx: Transaction, after: str) -> list[UUID] | list[int]:
    ids = [row[0] for row in await tx.conn.fetch(_PURGED, tx.space.id, int(after or 0))]
    facts = [
        Fact(
            cause="forgotten",
            since=tx.now,
            memory_id=None,
            texts=sentences_of(message.content),
            sources=[message.id],
            subject=message.speaker_id,
            agent_id=message.agent_id,
            keeps_user_messages=True,
        )
        for message in (await messages_by_id(tx, ids)).values()
    ]
    await redact(tx, facts, is_new=False)
    return ids


async def _reasoning(tx: Transaction, after: str) -> list[UUID] | list[int]:
    ids = [row[0] for row in await tx.conn.fetch(_WITH_REASONING, tx.space.id, int(after or 0))]
    spans = {each.id: reasoning_in(each.content) for each in (await messages_by_id(tx, ids)).values()}
    await hide(tx, [Redaction(one, "discarded", None, 0, *span) for one, span in spans.items() if span])
    return ids


_PARTS = {"memories": _memories, "purged": _purged, "reasoning": _reasoning}
