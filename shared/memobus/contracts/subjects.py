"""The public NATS subjects. Ids that callers choose never go into one."""

import re
from typing import Literal

from memobus.contracts.errors import InvalidRequest
from memobus.contracts.fields import TENANT_PATTERN

SYSTEM = "_system"

EventName = Literal["messages", "message_deleted", "thread_closed"]
ChangeTopic = Literal["memory", "proposal", "summary"]


def api(tenant: str, operation: str) -> str:
    """Return an operation's subject. The operator's tenant is `SYSTEM`."""
    return f"memobus.{tenant}.api.{operation}"


def event(tenant: str, name: str) -> str:
    return f"memobus.{tenant}.events.{name}"


def changes(tenant: str, topic: str) -> str:
    return f"memobus.{tenant}.changes.{topic}"


def tenant_of(subject: str) -> str:
    return subject.split(".")[1]


def check_tenant(name: str) -> str:
    if not re.fullmatch(TENANT_PATTERN, name):
        raise InvalidRequest("a tenant is named with up to 63 of a-z, 0-9, - and _", field="tenant")
    return name
