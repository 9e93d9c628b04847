"""What goes in as an event, and what comes out as a notification."""

from datetime import datetime
from typing import Any

from memobus.contracts import operations
from memobus.contracts.base import Reply
from memobus.contracts.operation import Operation
from memobus.contracts.subjects import EventName

# Each event has the body, and needs the role, of an operation.
EVENT_OPERATIONS: dict[EventName, Operation[Any, Any]] = {
    "messages": operations.MESSAGES_ADD,
    "message_deleted": operations.MESSAGES_DELETE,
    "thread_closed": operations.THREADS_CLOSE,
}
EVENT_BODIES = {name: operation.request for name, operation in EVENT_OPERATIONS.items()}


class Change(Reply):
    """A notification that something changed. It holds ids, never text."""

    user_id: str | None = None
    group_id: str | None = None
    id: str
    change: str
    at: datetime
