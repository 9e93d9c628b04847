"""Lists and reads a space's documents."""

import re
from contextlib import suppress
from datetime import date

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations
from memobus.contracts.access import Caller
from memobus.contracts.base import AgentRequest, Page
from memobus.contracts.documents import Document, DocumentName, GetDocument, ListDocuments
from memobus.contracts.errors import NotFound
from memobus.memories.personas import current_persona
from memobus.memories.visibility import Visibility, visibility_of
from memobus.query.documents import markdown, store
from memobus.query.documents.days import active_days, read_day
from memobus.query.shown_memories import current_memories
from memobus.store.database import Transaction
from memobus.store.paging import offset_of, page_of

SOUL, MEMORY = "SOUL.md", "MEMORY.md"

_LOG_NAME = re.compile(r"([1-8]\d{3}-\d\d-\d\d)\.md")

router: Router[Runtime] = Router()


@router.operation(operations.DOCUMENTS_LIST)
async def list_documents(runtime: Runtime, caller: Caller, request: ListDocuments) -> Page[DocumentName]:
    async with runtime.db.space(caller.tenant, request) as tx:
        visibility = _visibility(tx, caller, request)
        listed = [] if request.drawn else await store.names(tx, visibility)
        if request.drawn is not False:
            days = [f"{day}.md" for day in await active_days(tx, visibility)]
            listed += [DocumentName(name=name) for name in (SOUL, MEMORY, *days)]
    return page_of(listed[offset_of(request) :][: request.limit], request, len(listed))


@router.operation(operations.DOCUMENTS_GET)
async def get_document(runtime: Runtime, caller: Caller, request: GetDocument) -> Document:
    """A day on which nothing happened has an empty log."""
    async with runtime.db.space(caller.tenant, request) as tx:
        visibility = _visibility(tx, caller, request)
        if request.name == SOUL:
            text = (await current_persona(tx, request.agent_id)).text or markdown.EMPTY_SOUL
        elif request.name == MEMORY:
            text = markdown.memory_document(*await current_memories(tx, visibility), tx.space)
        elif document := await store.named(tx, visibility, request.agent_id, request.name):
            return document
        else:
            text = markdown.daily_log(await read_day(tx, visibility, _day_named(request.name)), tx.space)
    return Document(name=request.name, text=text)


def _visibility(tx: Transaction, caller: Caller, request: AgentRequest) -> Visibility:
    """Documents end up in prompts and repositories, so what is forgotten or muted stays out for everyone."""
    return visibility_of(tx, caller, request)._replace(
        sees_forgotten=False, hidden_subjects=[*tx.space.muted]
    )


def _day_named(name: str) -> date:
    if found := _LOG_NAME.fullmatch(name):
        with suppress(ValueError):
            return date.fromisoformat(found[1])
    raise NotFound(
        f"no such document was put; the others are {SOUL}, {MEMORY} and a day's log, such as 2026-03-10.md",
        field="name",
    )
