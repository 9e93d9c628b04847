"""Whole messages on their way to an agent."""

from dataclasses import replace

from asyncpg import Record

from memobus.redaction.outdated import marked, outdated_by, outdated_in_message
from memobus.store.messages import MESSAGE_COLUMNS, StoredMessage
from memobus.store.spaces import Space
from memobus.text.passages import GAP

RECALLED_COLUMNS = f"{outdated_in_message('messages.space_id', 'messages.id')}, {MESSAGE_COLUMNS}"
"""To be selected from `RECALLABLE`."""

_FORGOTTEN = "[forgotten on request]"


def as_recalled(row: Record, space: Space) -> StoredMessage:
    """A turn keeps its outdated words, without which the next one might make no sense."""
    outdated, message = outdated_by(row[0]), StoredMessage(*row[1:])
    content = _FORGOTTEN if message.content == GAP else marked(message.content, outdated, space.settings.zone)
    return replace(message, content=content)
