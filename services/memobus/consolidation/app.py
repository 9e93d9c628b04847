"""Wires the consolidation service."""

import asyncio

from memobus.bus.runtime import Runtime
from memobus.bus.service import Service
from memobus.consolidation.entities import handlers as entities
from memobus.consolidation.housekeeping import expiry
from memobus.consolidation.housekeeping import handlers as housekeeping
from memobus.consolidation.judges.pair_model import shipped_model
from memobus.consolidation.memories import bulk
from memobus.consolidation.memories import handlers as memories
from memobus.consolidation.personas import handlers as personas
from memobus.consolidation.pipeline import handlers as pipeline
from memobus.consolidation.proposals import handlers as proposals
from memobus.consolidation.restore import handlers as restore
from memobus.consolidation.upgrade import dates, redactions
from memobus.consolidation.uses import handlers as uses
from memobus.models.metering import ChatModels


async def build(runtime: Runtime) -> Service:
    service = Service("consolidation", runtime)
    pair_model = await asyncio.to_thread(shipped_model)
    service.include(pipeline.Pipeline(runtime.db, ChatModels(runtime), pair_model), [pipeline.router])
    service.include(uses.Counting(runtime.db), [uses.router])
    service.include(runtime, [memories.router, bulk.router, proposals.router, personas.router])
    service.include(runtime, [entities.router, housekeeping.router, expiry.router, restore.router])
    service.include(runtime, [redactions.router, dates.router])
    return service
