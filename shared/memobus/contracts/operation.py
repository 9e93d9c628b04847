"""One row of the table of operations."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import BaseModel

from memobus.contracts.base import Request, Role

RequestT = TypeVar("RequestT", bound=Request)
ReplyT = TypeVar("ReplyT", bound=BaseModel)


@dataclass(frozen=True)
class Operation(Generic[RequestT, ReplyT]):
    name: str
    route: str
    request: type[RequestT]
    reply: type[ReplyT]
    roles: frozenset[Role]
    summary: str
    # A `user` token may call it only in a person's space, not in a group's.
    personal: bool = False
    # It reads or writes any agent's data, so a token that is bound to one agent may not call it.
    across_agents: bool = False
    # Without a space, it applies to the tenant as a whole.
    space_optional: bool = False

    @property
    def method(self) -> str:
        return self.route.split()[0]

    @property
    def path(self) -> str:
        """The route's path, where a placeholder such as `{id}` stands for that field of the request."""
        return self.route.split()[1]

    @property
    def has_body(self) -> bool:
        """Whether the fields go into the body. Otherwise they go into the query string."""
        return self.method not in ("GET", "DELETE")
