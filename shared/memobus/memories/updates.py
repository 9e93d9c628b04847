"""A memory that a later one may have ended stays current, but is never recalled without that one."""

from collections.abc import Iterable
from datetime import datetime

Updates = list[tuple[str, datetime]]
"""The later memories' words and when they were said, latest first."""

_MAX_UPDATES = 3


def updates_of(memory: str, condition: str) -> str:
    """Returns SQL for the `Updates` of the memory with this alias, as far as they meet `condition`."""
    return f"""ARRAY(
    SELECT (text, said_at) FROM memory_updates WHERE (space_id, memory_id) = ({memory}.space_id, {memory}.id)
      AND {condition}
    GROUP BY text, said_at ORDER BY said_at DESC, text LIMIT {_MAX_UPDATES})"""


def said_by(updates: Iterable[tuple[str, datetime]], as_of: datetime | None) -> list[str]:
    return list(dict.fromkeys(text for text, said_at in updates if as_of is None or said_at <= as_of))
