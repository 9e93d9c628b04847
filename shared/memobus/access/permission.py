"""Whether a caller may make a request, and what their token implies about it."""

from collections.abc import Iterable
from typing import Any

from memobus.contracts.access import AboutTenant, AlsoGroup, Caller
from memobus.contracts.base import AgentRequest, SpaceRequest
from memobus.contracts.errors import Forbidden
from memobus.contracts.operation import Operation, RequestT
from memobus.store.spaces import named_in


def check_role(operation: Operation[Any, Any], caller: Caller) -> None:
    if caller.role not in operation.roles:
        needed = " or ".join(sorted(operation.roles))
        raise Forbidden(f"{operation.name} needs the role {needed}, and this caller's is {caller.role}")
    if operation.personal and caller.group_id is not None:
        raise Forbidden(f"in a group, {operation.name} needs the tenant's key")
    if operation.across_agents and caller.agent_id is not None:
        raise Forbidden(
            f"{operation.name} reaches every agent's data, so it needs a token without an agent_id"
        )


def confine(operation: Operation[RequestT, Any], caller: Caller, request: RequestT) -> RequestT:
    """Fill in the caller's tenant, space and agent, and refuse a request that names others."""
    if isinstance(request, AboutTenant) and caller.role != "admin":
        _bind(request, "tenant", caller.tenant)
    if isinstance(request, AgentRequest) and caller.agent_id is not None:
        _bind(request, "agent_id", caller.agent_id)
    if isinstance(request, SpaceRequest):
        if caller.role in ("user", "agent"):
            _bind(request, "user_id", caller.user_id)
            _bind(request, "group_id", caller.group_id)
            check_also(caller, getattr(request, "also", None) or ())
        if not operation.space_optional or request.user_id or request.group_id:
            named_in(request)
    return request


def check_also(caller: Caller, named: Iterable[AlsoGroup]) -> None:
    """A token that was given a whole group may also name any one of its speakers."""
    given = {(each.group_id, each.speaker_id) for each in caller.also or ()}
    for place, each in enumerate(named):
        if given.isdisjoint({(each.group_id, None), (each.group_id, each.speaker_id)}):
            raise Forbidden(f"also.{place}: tokens.create did not give it to this token", field="also")


def _bind(request: object, field: str, own: str | None) -> None:
    if getattr(request, field) not in (None, own):
        raise Forbidden(f"this caller is bound to another {field}", field=field)
    setattr(request, field, own)
