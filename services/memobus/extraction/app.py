"""Wires the extraction service."""

from memobus.bus.runtime import Runtime
from memobus.bus.service import Service
from memobus.extraction.candidates import handlers as candidates
from memobus.extraction.dependencies import Dependencies
from memobus.extraction.images import handlers as images
from memobus.extraction.restore import handlers as restore
from memobus.extraction.summaries import handlers as summaries
from memobus.models.metering import ChatModels


async def build(runtime: Runtime) -> Service:
    service = Service("extraction", runtime)
    dependencies = Dependencies(runtime.db, ChatModels(runtime), runtime.settings.max_attempts)
    service.include(dependencies, [candidates.router, images.router, summaries.router])
    service.include(runtime, [restore.router])
    return service
