"""mem0's `add`, and the event that reports its outcome."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any
from uuid import UUID, uuid4

from memobus.contracts import operations, wire
from memobus.contracts.errors import Conflict, NotFound
from memobus.contracts.memories import AddMemory
from memobus.gateway.mem0 import replies, requests
from memobus.gateway.mem0.context import RequestContext
from memobus.gateway.mem0.filters import invalid_field
from memobus.gateway.mem0.replies import Json
from memobus.gateway.mem0.user_space import UserSpace

_FLUSH_SECONDS = 2
_LINKED_DOCUMENTS = ("mdx_url", "pdf_url")


class _EventId(requests.Ids):
    """The contents of an event's id. The gateway stores nothing, so the id has to carry them."""

    # The prefix of the ids of the messages that were added.
    id: UUID


async def add(context: RequestContext, request: requests.Add) -> Json:
    names = _ids_in(request)
    user = UserSpace.named(context.access, names.user_id)
    if not request.infer:
        return await _add_verbatim(user, names, request)
    if request.expiration_date:
        raise invalid_field("expiration_date", "goes only with infer=false; or set it afterwards with update")
    event_ids = _EventId(id=uuid4(), user_id=user.user_id, run_id=names.run_id)
    messages = [
        _as_message(message, index) | {"id": f"{event_ids.id}-{index}"} | _shared_fields(request)
        for index, message in enumerate(request.messages)
    ]
    thread_id = names.run_id or replies.THREAD_WITHOUT_RUN
    added = await user.call(
        operations.MESSAGES_ADD, agent_id=names.agent_id, thread_id=thread_id, messages=messages
    )
    if added.skipped:
        raise Conflict("memory is off for this user, so nothing was stored")
    # Extraction would wait for the chat to pause, and mem0's starts at once.
    await user.call(operations.FLUSH, timeout=0)
    event_id = urlsafe_b64encode(wire.encode_request(event_ids)).decode().rstrip("=")
    return {"status": "PENDING", "event_id": event_id, "message": "Memories follow in the background."}


async def event(context: RequestContext, request: requests.Event) -> Json:
    try:
        event_ids = _EventId.model_validate_json(urlsafe_b64decode(f"{request.event_id}=="))
    except ValueError:
        raise NotFound("there is no event with this id", field="event_id") from None
    user = UserSpace.named(context.access, event_ids.user_id)
    thread_id = event_ids.run_id or replies.THREAD_WITHOUT_RUN
    first = await user.call(operations.MESSAGES_LIST, thread_id=thread_id, message_id=f"{event_ids.id}-0")
    if not first.items:
        raise NotFound("there is no event with this id", field="event_id")
    work = await user.call(operations.FLUSH, timeout=_FLUSH_SECONDS)
    if work.pending:
        return {"id": request.event_id, "status": "RUNNING", "results": []}
    results = [
        replies.as_added(memory)
        for memory in await user.memories()
        if any(source.message_id.startswith(str(event_ids.id)) for source in memory.sources)
    ]
    status = "FAILED" if work.failed and not results else "SUCCEEDED"
    return {"id": request.event_id, "status": status, "results": results}


async def _add_verbatim(user: UserSpace, names: requests.Ids, request: requests.Add) -> Json:
    fields = {
        "agent_id": names.agent_id,
        "metadata": request.metadata,
        "valid_from": request.timestamp,
        "expires_at": replies.end_of(request.expiration_date),
    }
    bodies = [
        fields | {"text": _as_text(message, index), "key": replies.new_key(names.run_id)}
        for index, message in enumerate(request.messages)
        if message.get("role") != "system"
    ]
    for body in bodies:
        wire.validate(AddMemory, body)
    memories = [await user.call(operations.MEMORIES_ADD, **body) for body in bodies]
    # Wait for the embeddings, so that a semantic search finds these memories at once.
    await user.call(operations.FLUSH, timeout=_FLUSH_SECONDS)
    return {"status": "SUCCEEDED", "results": [replies.as_added(memory) for memory in memories]}


def _ids_in(request: requests.Add) -> requests.Ids:
    """The ids may be given at the top level of the request or in `filters`."""
    names = request.filters.model_dump(exclude_none=True)
    for field in requests.Ids.model_fields:
        if (name := getattr(request, field)) and names.setdefault(field, name) != name:
            raise invalid_field(field, "it is given twice, with different values")
    return requests.Ids(**names)


def _shared_fields(request: requests.Add) -> dict[str, Any]:
    given = {"metadata": request.metadata, "sent_at": request.timestamp}
    return {name: value for name, value in given.items() if value is not None}


def _as_message(message: Json, index: int) -> Json:
    content = message.get("content")
    if isinstance(content, dict):
        if content.get("type") in _LINKED_DOCUMENTS:
            raise invalid_field(
                f"messages.{index}.content.{content['type']}", "a link is never fetched; send its text"
            )
        message = message | {"content": [content]}
    return {"speaker": {"name": message["name"]}} | message if message.get("name") else message


def _as_text(message: Json, index: int) -> str:
    if not isinstance(content := message.get("content"), str):
        raise invalid_field(f"messages.{index}.content", "with infer=false it should be a string")
    return content
