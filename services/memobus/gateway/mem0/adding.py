"""mem0's `add`, and the event that reports its outcome."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any
from uuid import UUID, uuid4

from memobus.contracts import operations, wire
from memobus.contracts.errors import Conflict, NotFound
from memobus.contracts.memories import AddMemory
from memobus.gateway.mem0 import requests, shapes
from memobus.gateway.mem0.call import Call
from memobus.gateway.mem0.filters import refusal
from memobus.gateway.mem0.person import Person
from memobus.gateway.mem0.shapes import Json

_PATIENCE_SECONDS = 2
_LINKED_DOCUMENTS = ("mdx_url", "pdf_url")


class _Addition(requests.Names):
    """The contents of an event's id. The gateway stores nothing, so the id has to carry them."""

    # The prefix of the ids of the messages that were added.
    id: UUID


async def add(call: Call, request: requests.Add) -> Json:
    names = _names_in(request)
    person = Person.named(call.access, names.user_id)
    if not request.infer:
        return await _add_verbatim(person, names, request)
    if request.expiration_date:
        raise refusal("expiration_date", "goes only with infer=false; or set it afterwards with update")
    addition = _Addition(id=uuid4(), user_id=person.user_id, run_id=names.run_id)
    messages = [
        _as_message(message, place) | {"id": f"{addition.id}-{place}"} | _shared_fields(request)
        for place, message in enumerate(request.messages)
    ]
    thread_id = names.run_id or shapes.THREAD_WITHOUT_RUN
    added = await person.call(
        operations.MESSAGES_ADD, agent_id=names.agent_id, thread_id=thread_id, messages=messages
    )
    if added.skipped:
        raise Conflict("memory is off for this user, so nothing was stored")
    # Extraction would wait for the chat to pause, and mem0's starts at once.
    await person.call(operations.FLUSH, timeout=0)
    event_id = urlsafe_b64encode(wire.encode_request(addition)).decode().rstrip("=")
    return {"status": "PENDING", "event_id": event_id, "message": "Memories follow in the background."}


async def event(call: Call, request: requests.Event) -> Json:
    try:
        addition = _Addition.model_validate_json(urlsafe_b64decode(f"{request.event_id}=="))
    except ValueError:
        raise NotFound("there is no event with this id", field="event_id") from None
    person = Person.named(call.access, addition.user_id)
    thread_id = addition.run_id or shapes.THREAD_WITHOUT_RUN
    first = await person.call(operations.MESSAGES_LIST, thread_id=thread_id, message_id=f"{addition.id}-0")
    if not first.items:
        raise NotFound("there is no event with this id", field="event_id")
    work = await person.call(operations.FLUSH, timeout=_PATIENCE_SECONDS)
    if work.pending:
        return {"id": request.event_id, "status": "RUNNING", "results": []}
    results = [
        shapes.as_added(memory)
        for memory in await person.memories()
        if any(source.message_id.startswith(str(addition.id)) for source in memory.sources)
    ]
    status = "FAILED" if work.failed and not results else "SUCCEEDED"
    return {"id": request.event_id, "status": status, "results": results}


async def _add_verbatim(person: Person, names: requests.Names, request: requests.Add) -> Json:
    fields = {
        "agent_id": names.agent_id,
        "metadata": request.metadata,
        "valid_from": request.timestamp,
        "expires_at": shapes.end_of(request.expiration_date),
    }
    bodies = [
        fields | {"text": _as_text(message, place), "key": shapes.new_key(names.run_id)}
        for place, message in enumerate(request.messages)
        if message.get("role") != "system"
    ]
    for body in bodies:
        wire.validate(AddMemory, body)
    memories = [await person.call(operations.MEMORIES_ADD, **body) for body in bodies]
    # Wait for the embeddings, so that a semantic search finds these memories at once.
    await person.call(operations.FLUSH, timeout=_PATIENCE_SECONDS)
    return {"status": "SUCCEEDED", "results": [shapes.as_added(memory) for memory in memories]}


def _names_in(request: requests.Add) -> requests.Names:
    """The ids may be given at the top level of the request or in `filters`."""
    names = request.filters.model_dump(exclude_none=True)
    for field in requests.Names.model_fields:
        if (name := getattr(request, field)) and names.setdefault(field, name) != name:
            raise refusal(field, "it is given twice, with different values")
    return requests.Names(**names)


def _shared_fields(request: requests.Add) -> dict[str, Any]:
    given = {"metadata": request.metadata, "sent_at": request.timestamp}
    return {name: value for name, value in given.items() if value is not None}


def _as_message(message: Json, place: int) -> Json:
    content = message.get("content")
    if isinstance(content, dict):
        if content.get("type") in _LINKED_DOCUMENTS:
            raise refusal(
                f"messages.{place}.content.{content['type']}", "a link is never fetched; send its text"
            )
        message = message | {"content": [content]}
    return {"speaker": {"name": message["name"]}} | message if message.get("name") else message


def _as_text(message: Json, place: int) -> str:
    if not isinstance(content := message.get("content"), str):
        raise refusal(f"messages.{place}.content", "with infer=false it should be a string")
    return content
