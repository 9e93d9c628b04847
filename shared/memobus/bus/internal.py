"""Request-reply between the services. No tenant may publish on these subjects, and nothing stores them."""

from pydantic import Field

from memobus.contracts.base import Reply, Request
from memobus.contracts.fields import ObjectId, TenantName


def internal_subject(name: str) -> str:
    return f"memobus._internal.{name}"


IDENTIFY = internal_subject("identify")
LOCATE_MEMORY = internal_subject("locate_memory")


def ping_subject(service: str) -> str:
    return internal_subject(f"ping.{service}")


class Pong(Reply):
    """The reply to a ping."""

    problems: list[str] = []


class Identify(Request):
    """Asks query who holds a key or token. The reply is a `Caller`."""

    credential: str = Field(max_length=8_192, repr=False)


class LocateMemory(Request):
    """Asks query which of a tenant's people has a memory. The reply is a `SpaceRequest`."""

    tenant: TenantName
    id: ObjectId
