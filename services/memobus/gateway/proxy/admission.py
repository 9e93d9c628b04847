"""Who is chatting, and where."""

import asyncio
import json
from contextlib import suppress
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, WithJsonSchema
from starlette.datastructures import Headers

from memobus.access.permission import check_also
from memobus.contracts import wire
from memobus.contracts.access import Also, Caller
from memobus.contracts.errors import Forbidden, InvalidRequest, Unavailable
from memobus.contracts.fields import Id, Where
from memobus.contracts.messages import DEFAULT_THREAD
from memobus.contracts.typed_filters import comma_separated, groups_in
from memobus.gateway.credentials import bearer
from memobus.gateway.gateway import Access, Gateway
from memobus.gateway.proxy.memory import Place
from memobus.gateway.proxy.request import ChatRequest
from memobus.settings import Settings

# While credentials cannot be checked, one that was accepted this recently may chat without memory.
_GRACE_SECONDS = 3600
_PATIENCE_BEYOND_EMBEDDING = 2


def _groups_in_header(value: str) -> Any:
    """Parse `X-Memobus-Also`: group ids separated by commas, or the JSON of `also`."""
    if not value.lstrip().startswith(("[", "{")):
        return groups_in(comma_separated(value)) or []
    try:
        given = json.loads(value)
    except (ValueError, RecursionError):
        raise ValueError('should be ids between commas, or JSON such as [{"group_id": "help"}]') from None
    return given if isinstance(given, list) else [given]


_AS_TEXT = WithJsonSchema({"type": "string"})
_Groups = Annotated[Also, BeforeValidator(_groups_in_header), _AS_TEXT]


class ChatHeaders(BaseModel):
    agent_id: Annotated[Id | None, Field(alias="x-memobus-agent")] = None
    thread_id: Annotated[Id, Field(alias="x-memobus-thread")] = DEFAULT_THREAD
    group_id: Annotated[Id | None, Field(alias="x-memobus-group")] = None
    also: Annotated[_Groups, Field(alias="x-memobus-also", default_factory=list)]
    where: Annotated[Where | None, _AS_TEXT, Field(alias="x-memobus-where")] = None
    max_tokens: Annotated[int, Field(alias="x-memobus-context-tokens", ge=1, le=1_000_000)] = 2000
    store: Annotated[bool, Field(alias="x-memobus-store")] = True


class _Identified(BaseModel):
    safety_identifier: Id | None


def patience(settings: Settings) -> float:
    """Return how long a chat waits for memory, which allows for a query embedding that times out."""
    return settings.query_embedding_timeout_seconds + _PATIENCE_BEYOND_EMBEDDING


async def admit(gateway: Gateway, headers: Headers) -> tuple[Caller, Access | None]:
    """Authenticate a chat. The access is None when the services cannot be reached."""
    caller, access = await _checked_or_known(gateway, bearer(headers.get("authorization")) or "")
    if caller.role == "admin":
        raise Forbidden("the operator's key cannot chat; use a tenant's key or a token")
    return caller, access


def read_headers(headers: Headers) -> ChatHeaders:
    try:
        ours = {
            name.decode(): value.decode() for name, value in headers.raw if name.startswith(b"x-memobus-")
        }
    except UnicodeDecodeError:
        raise InvalidRequest("an X-Memobus header is not UTF-8") from None
    return wire.validate(ChatHeaders, ours)


def user_of(caller: Caller, chat: ChatRequest) -> str | None:
    """OpenAI has replaced `user` with `safety_identifier`. That is often a hash, so a token's person wins."""
    if chat.user or caller.user_id:
        return chat.user
    return wire.validate(_Identified, {"safety_identifier": chat.safety_identifier}).safety_identifier


def place_of(caller: Caller, user: str | None, headers: ChatHeaders) -> Place:
    """Check the ids against the token here, so that a wrong request is refused even while memory is down."""
    agent_id = _bound(caller.agent_id, headers.agent_id, "X-Memobus-Agent")
    if caller.user_id is not None and headers.group_id is not None:
        raise Forbidden("the token is bound to a person, not a group", field="X-Memobus-Group")
    group_id = _bound(caller.group_id, headers.group_id, "X-Memobus-Group")
    person = _bound(caller.user_id, user, "user")
    if person is None:
        raise InvalidRequest("user: pass the id of the person who is chatting", field="user")
    if caller.role != "service":
        check_also(caller, headers.also)
    return Place(person, group_id, agent_id, headers.thread_id, headers.also, headers.where)


async def _checked_or_known(gateway: Gateway, credential: str) -> tuple[Caller, Access | None]:
    known = gateway.credentials.remembered(credential, _GRACE_SECONDS)
    if known is None:
        access = await gateway.admit(credential)
        return access.caller, access
    if gateway.bus.client.is_connected:
        with suppress(Unavailable, TimeoutError):
            access = await asyncio.wait_for(gateway.admit(credential), patience(gateway.settings))
            return access.caller, access
    await gateway.count_request(credential)
    return known, None


def _bound(own: str | None, asked: str | None, field: str) -> str | None:
    if own is not None and asked not in (None, own):
        raise Forbidden(f"{field}: the token is bound to another", field=field)
    return own or asked
