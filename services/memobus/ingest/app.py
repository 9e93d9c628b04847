"""Wires the ingest service."""

from memobus.bus.runtime import Runtime
from memobus.bus.service import Service
from memobus.ingest.access import handlers as access
from memobus.ingest.documents import handlers as documents
from memobus.ingest.erasure import handlers as erasure
from memobus.ingest.events import handlers as events
from memobus.ingest.failures import handlers as failures
from memobus.ingest.flush import handlers as flush
from memobus.ingest.indexing import handlers as indexing
from memobus.ingest.messages import handlers as messages
from memobus.ingest.prompts import handlers as prompts
from memobus.ingest.restore import handlers as restore
from memobus.ingest.retention import handlers as retention
from memobus.ingest.settings import handlers as settings
from memobus.ingest.threads import handlers as threads


async def build(runtime: Runtime) -> Service:
    service = Service("ingest", runtime)
    service.include(runtime, [events.router, messages.router, threads.router, indexing.router, flush.router])
    service.include(runtime, [settings.router, prompts.router, restore.router, erasure.router])
    service.include(runtime, [access.router, failures.router, retention.router, documents.router])
    return service
