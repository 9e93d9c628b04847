"""Ids for records that bring none, the same each time, so that importing again doubles nothing."""

import hashlib
import json
import sqlite3
from datetime import datetime
from typing import Any
from uuid import UUID

from memobus.contracts.fields import in_zone


def digest(*parts: Any) -> UUID:
    return UUID(bytes=hashlib.sha256(json.dumps(parts, default=str).encode()).digest()[:16], version=4)


def seconds(time: datetime | None) -> float | None:
    """Return Unix time, so that a file whose times are written differently gives the same ids."""
    return in_zone(time).timestamp() if time else None


class StableIds:
    """An id is a hash of the content and of how often that content has come before.

    A line's number would not do: mending one bad record would then double all that follow it.
    """

    def __init__(self) -> None:
        # A nameless database moves to disk as it grows, so millions of messages take no more memory.
        self._seen = sqlite3.connect("", check_same_thread=False)
        self._seen.execute("CREATE TABLE seen (hash BLOB PRIMARY KEY, times INTEGER) WITHOUT ROWID")

    def next_for(self, *content: Any, within: object = None) -> str:
        """Return the id for this content. Pass a file as `within` if two files may hold the same messages."""
        hashed = digest(*content)
        counted = hashed if within is None else digest(hashed, within)
        (times,) = self._seen.execute(
            "INSERT INTO seen VALUES (?, 1) ON CONFLICT DO UPDATE SET times = times + 1 RETURNING times",
            (counted.bytes,),
        ).fetchone()
        return hashed.hex if times == 1 else f"{hashed.hex}-{times}"

    def forget(self) -> None:
        self._seen.execute("DELETE FROM seen")

    def close(self) -> None:
        self._seen.close()
