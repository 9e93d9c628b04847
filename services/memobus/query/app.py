"""Wires the query service."""

from memobus.bus.runtime import Runtime
from memobus.bus.service import Service
from memobus.memories.uses import UseCounter
from memobus.query.access import handlers as access
from memobus.query.budgets import handlers as budgets
from memobus.query.context import handlers as context
from memobus.query.conversations import handlers as conversations
from memobus.query.documents import handlers as documents
from memobus.query.entities import handlers as entities
from memobus.query.export import handlers as export
from memobus.query.memories import handlers as memories
from memobus.query.operator import handlers as operator
from memobus.query.personas import handlers as personas
from memobus.query.prompt import handlers as prompt
from memobus.query.proposals import handlers as proposals
from memobus.query.search import handlers as search
from memobus.query.search.finder import Searching
from memobus.query.search.retrieval.cache import IndexCache
from memobus.query.settings import handlers as settings
from memobus.query.stats import handlers as stats
from memobus.store.work import Purpose


async def build(runtime: Runtime) -> Service:
    service = Service("query", runtime, purpose=Purpose.READ)
    searching = Searching(
        runtime, UseCounter(runtime.bus), IndexCache(runtime.db, runtime.settings.search_cache_mb * 2**20)
    )
    service.include(searching, [search.router, context.router, prompt.router])
    service.include(runtime, [memories.router, proposals.router, personas.router, stats.router])
    service.include(runtime, [conversations.router, documents.router, settings.router, export.router])
    service.include(runtime, [access.router, budgets.router, operator.router, entities.router])
    return service
