"""What is kept of a refused event: enough to retry it, and nothing that an erasure could miss."""

import json
import re
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from memobus.contracts import limits, subjects, wire
from memobus.contracts.errors import MemobusError
from memobus.contracts.fields import TENANT_PATTERN, Id, storable
from memobus.contracts.messages import DEFAULT_THREAD
from memobus.ingest.arrival import Arrival
from memobus.ingest.guards import excluded_speakers
from memobus.store.connection import Connection
from memobus.store.database import Database
from memobus.store.erasures import block_erasure, erased_since
from memobus.store.failures import FailedEvent, record_failed_event
from memobus.store.spaces import SpaceKind
from memobus.text.scrubbing import scrub

_ID: TypeAdapter[str] = TypeAdapter(Id)
# Masking one of these would send a retry to another space, thread or person.
_ID_FIELDS = ("id", "user_id", "group_id", "agent_id", "thread_id", "message_id", "speaker")

_MEMORY_IS_OFF = """
SELECT (defaults || coalesce(settings, '{}')) -> 'memory_enabled' = 'false'
FROM tenants LEFT JOIN spaces ON (spaces.tenant, kind, external_id) = (tenants.tenant, $1, $2)
WHERE tenants.tenant = current_tenant()
"""


@dataclass(frozen=True)
class Event:
    tenant: str
    name: str
    body: bytes
    arrival: Arrival
    authorization: str | None = field(default=None, repr=False)


async def keep_refused(db: Database, event: Event, cause: str) -> bool:
    """Return False if its space has been erased since, so that nothing is kept."""
    is_tenant = re.fullmatch(TENANT_PATTERN, event.tenant)
    tenant = event.tenant if is_tenant else subjects.SYSTEM
    failure = FailedEvent(
        tenant, storable(event.name)[: limits.MAX_LABEL_CHARS], event.arrival.nanoseconds, cause
    )
    body = _readable(event.body) if is_tenant else {}
    user_id, group_id = _id(body.get("user_id")), _id(body.get("group_id"))
    async with db.tenant(tenant) as connection:
        if name := user_id or group_id:
            kind: SpaceKind = "user" if user_id else "group"
            await block_erasure(connection, kind, name)
            if await erased_since(connection, kind, [name], event.arrival.time):
                return False
            failure = replace(failure, user_id=user_id, group_id=group_id)
            # A retry acts as the tenant's backend, so it would lend a credential rights that it lacks.
            if event.authorization is None and not await connection.fetchval(_MEMORY_IS_OFF, kind, name):
                failure = await _with_body(connection, failure, body, event.arrival)
        await record_failed_event(connection, failure)
    return True


async def _with_body(
    connection: Connection, failure: FailedEvent, body: dict[str, Any], at: Arrival
) -> FailedEvent:
    messages = body.get("messages")
    listed = messages if isinstance(messages, list) else [messages]
    speakers = {speaker for message in listed if (speaker := _speaker_of(message))}
    excluded = await excluded_speakers(connection, speakers, at) if failure.group_id else set()
    kept = _scrubbed(body)
    if "messages" in body:
        allowed = [_scrubbed(message) for message in listed if _speaker_of(message) not in excluded]
        kept["messages"] = allowed if isinstance(messages, list) or not allowed else allowed[0]
    return replace(
        failure,
        thread_id=_id(body.get("thread_id")) or DEFAULT_THREAD,
        message_ids=[name for each in listed if isinstance(each, dict) and (name := _id(each.get("id")))],
        speaker_ids=sorted(speakers - excluded),
        # Half an emoji, which Postgres cannot hold, stays as its JSON escape.
        body=json.dumps(kept, ensure_ascii=False).encode(errors="backslashreplace").decode(),
    )


def _scrubbed(part: Any) -> Any:
    if not isinstance(part, dict):
        return scrub(part, mask=True)
    return {key: value if key in _ID_FIELDS else scrub(value, mask=True) for key, value in part.items()}


def _readable(raw: bytes) -> dict[str, Any]:
    try:
        return wire.decode_body(raw)
    except MemobusError:
        return {}


def _speaker_of(message: Any) -> str | None:
    speaker = message.get("speaker") if isinstance(message, dict) else None
    return _id(speaker.get("id") if isinstance(speaker, dict) else speaker)


def _id(value: Any) -> str | None:
    try:
        return _ID.validate_python(value)
    except ValidationError:
        return None
