"""Stores the use counts that query publishes. A memory that was stale from disuse becomes active again."""

import asyncio
from dataclasses import dataclass, field

from memobus.bus.router import Router
from memobus.consolidation.housekeeping.plan import freshness
from memobus.consolidation.housekeeping.store import carry_out
from memobus.consolidation.uses.store import count_uses
from memobus.memories.uses import MEMORIES_USED, MemoriesUsed
from memobus.store.database import Database

# Batches that queue for a busy space's lock must not take the pool's connections from requests.
_BATCHES_AT_ONCE = 2


@dataclass(frozen=True)
class Counting:
    db: Database
    turn: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_BATCHES_AT_ONCE))


router: Router[Counting] = Router()


@router.internal(MEMORIES_USED)
async def note_uses(counting: Counting, body: bytes) -> None:
    used = MemoriesUsed.model_validate_json(body)
    async with counting.turn, counting.db.space_by_id(used.tenant, used.space_id) as tx:
        await tx.lock()
        stale = [memory for memory in await count_uses(tx, used.counts) if memory.status == "stale"]
        await carry_out(tx, list(freshness(stale, tx.space.settings, tx.now)))
