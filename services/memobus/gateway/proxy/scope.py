"""Works out a chat's space, agent and thread from its token, its `X-Memobus` headers and its `user`."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, WithJsonSchema
from starlette.datastructures import Headers

from memobus.access.permission import check_also
from memobus.contracts import wire
from memobus.contracts.access import Also, AlsoGroup, Caller
from memobus.contracts.errors import Forbidden, InvalidRequest
from memobus.contracts.fields import Id, Where
from memobus.contracts.filter_syntax import comma_separated, parse_also
from memobus.contracts.messages import DEFAULT_THREAD
from memobus.gateway.proxy.request import ChatRequest


@dataclass(frozen=True)
class ChatScope:
    """The space, agent and thread of a chat, and its filters. In a group, `person` is the speaker."""

    person: str | None
    group_id: str | None = None
    agent_id: str | None = None
    thread_id: str = DEFAULT_THREAD
    also: Sequence[AlsoGroup] = ()
    where: dict[str, Any] | None = None

    def fields(self) -> dict[str, str | None]:
        space = {"group_id": self.group_id} if self.group_id else {"user_id": self.person}
        return space | {"agent_id": self.agent_id, "thread_id": self.thread_id}

    @property
    def speaker_id(self) -> str | None:
        return self.person if self.group_id else None

    @property
    def participants(self) -> tuple[str | None, str | None]:
        """The speaker and the agent. They are part of a turn's id, since several can share a thread."""
        return self.speaker_id, self.agent_id


def _groups_in_header(value: str) -> Any:
    """Parse `X-Memobus-Also`: group ids separated by commas, or the JSON of `also`."""
    if not value.lstrip().startswith(("[", "{")):
        return parse_also(comma_separated(value)) or []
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


def scope_of(caller: Caller, user: str | None, headers: ChatHeaders) -> ChatScope:
    """Check the ids against the token here, so that a wrong request is refused even while memory is down."""
    agent_id = _bound_id(caller.agent_id, headers.agent_id, "X-Memobus-Agent")
    if caller.user_id is not None and headers.group_id is not None:
        raise Forbidden("the token is bound to a person, not a group", field="X-Memobus-Group")
    group_id = _bound_id(caller.group_id, headers.group_id, "X-Memobus-Group")
    person = _bound_id(caller.user_id, user, "user")
    if person is None:
        raise InvalidRequest("user: pass the id of the person who is chatting", field="user")
    if caller.role != "service":
        check_also(caller, headers.also)
    return ChatScope(person, group_id, agent_id, headers.thread_id, headers.also, headers.where)


def _bound_id(own: str | None, asked: str | None, field: str) -> str | None:
    if own is not None and asked not in (None, own):
        raise Forbidden(f"{field}: the token is bound to another", field=field)
    return own or asked
