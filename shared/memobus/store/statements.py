"""SQL with named parameters, for a statement that has too many to count."""

import re
from collections.abc import Mapping
from typing import Any

import asyncpg

from memobus.store.connection import Connection

_PARAMETER = re.compile(r"(?<!:):([a-z_]+)")


class Statement:
    """Each `:name` is sent as a parameter, never as text."""

    def __init__(self, sql: str) -> None:
        self._names = list(dict.fromkeys(_PARAMETER.findall(sql)))
        self._sql = _PARAMETER.sub(lambda found: f"${self._names.index(found[1]) + 1}", sql)

    async def fetch(self, connection: Connection, values: Mapping[str, Any]) -> list[asyncpg.Record]:
        return await connection.fetch(self._sql, *(values[name] for name in self._names))

    async def fetch_one(self, connection: Connection, values: Mapping[str, Any]) -> asyncpg.Record:
        [row] = await self.fetch(connection, values)
        return row
