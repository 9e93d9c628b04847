"""What goes in as an event, and what comes out as a notification."""

from datetime import datetime

from memobus.contracts.base import Reply, SpaceRequest
from memobus.contracts.messages import AddMessages, DeleteMessage
from memobus.contracts.subjects import EventName
from memobus.contracts.threads import ThreadRequest

EVENT_BODIES: dict[EventName, type[SpaceRequest]] = {
    "messages": AddMessages,
    "message_deleted": DeleteMessage,
    "thread_closed": ThreadRequest,
}


class Change(Reply):
    """Says that something changed, never what it says."""

    user_id: str | None = None
    group_id: str | None = None
    id: str
    change: str
    at: datetime
