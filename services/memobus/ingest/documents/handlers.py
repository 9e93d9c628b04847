"""Puts, deletes and restores documents."""

from collections.abc import Sequence

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import limits, operations
from memobus.contracts.access import Caller
from memobus.contracts.base import Deleted
from memobus.contracts.documents import DeleteDocument, Document, PutDocument
from memobus.contracts.errors import Conflict, InvalidRequest, TooLarge
from memobus.contracts.records import DocumentRecord
from memobus.contracts.transfer import Imported
from memobus.indexing.store import index_messages
from memobus.ingest.arrival import Arrival
from memobus.ingest.documents import store
from memobus.ingest.documents.parts import split_document
from memobus.ingest.guards import writable_space
from memobus.offloading import off_loop_if_long
from memobus.store.audit import audit
from memobus.store.database import Transaction
from memobus.text.scrubbing import scrub

# The vectors of a longer document wait behind those of live chats.
_MAX_LIVE_PARTS = 20

router: Router[Runtime] = Router()


@router.operation(operations.DOCUMENTS_PUT)
async def put_document(runtime: Runtime, caller: Caller, request: PutDocument) -> Document:
    """Putting the same document again changes nothing, so a script can send them all at each deployment."""
    async with writable_space(runtime, caller.tenant, request, Arrival.of_request()) as tx:
        if not tx.space.settings.memory_enabled:
            raise Conflict("memory is off in this space, so nothing can be stored")
        given = DocumentRecord(type="document", updated_at=tx.now, **dict(request))
        document, parts = await _prepared(tx, given)
        await tx.lock()
        stored = await store.find(tx, document)
        if stored and all(stored[name] == getattr(document, name) for name in ("text", "tags", "metadata")):
            return Document(**dict(document) | stored)
        await store.delete(tx, document.name, document.agent_id)
        await _write(tx, document, parts)
        await audit(tx, "documents.put", caller.role)
    return Document(**dict(document))


@router.operation(operations.DOCUMENTS_DELETE)
async def delete_document(runtime: Runtime, caller: Caller, request: DeleteDocument) -> Deleted:
    async with runtime.db.space(caller.tenant, request) as tx:
        await tx.lock()
        if deleted := await store.delete(tx, request.name, request.agent_id):
            await audit(tx, "documents.delete", caller.role)
    return Deleted(deleted=deleted)


async def restore_documents(tx: Transaction, records: Sequence[DocumentRecord]) -> Imported:
    """A document that the space has already stays as it is."""
    await tx.lock()
    stored = 0
    for record in records:
        if await store.find(tx, record) is None:
            await _write(tx, *await _prepared(tx, record))
            stored += 1
    return Imported(stored=stored, duplicates=len(records) - stored)


async def _prepared(tx: Transaction, given: DocumentRecord) -> tuple[DocumentRecord, list[str]]:
    return await off_loop_if_long(len(given.text), _split, given, mask=tx.space.settings.mask_secrets)


def _split(given: DocumentRecord, *, mask: bool) -> tuple[DocumentRecord, list[str]]:
    document = given.model_copy(update=scrub({"text": given.text, "metadata": given.metadata}, mask=mask))
    parts = split_document(document.name, document.text)
    if not parts:
        raise InvalidRequest("text: holds nothing that could be searched", field="text")
    if len(parts) > limits.MAX_DOCUMENT_PARTS:
        raise TooLarge(f"text: should have at most {limits.MAX_DOCUMENT_PARTS} sections", field="text")
    return document, parts


async def _write(tx: Transaction, document: DocumentRecord, parts: list[str]) -> None:
    await index_messages(tx, await store.add(tx, document, parts), bulk=len(parts) > _MAX_LIVE_PARTS)
