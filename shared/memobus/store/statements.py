"""SQL with named parameters, for a statement that has too many to count."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

import asyncpg

from memobus.store.connection import Connection

_PARAMETER = re.compile(r"(?<!:):([a-z_]+)")
_NUMBERED = re.compile(r"\$(\d+)")


@cache
def parameters_in(sql: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_PARAMETER.findall(sql)))


class Statement:
    """Each `:name` is sent as a parameter, never as text.

    The SQL may also hold `$1`, `$2` and so on, as shared conditions do. Pass their values as `numbered`.
    """

    def __init__(self, sql: str) -> None:
        self._names = parameters_in(sql)
        first = 1 + max(map(int, _NUMBERED.findall(sql)), default=0)
        self._sql = _PARAMETER.sub(lambda found: f"${first + self._names.index(found[1])}", sql)

    async def fetch(
        self, connection: Connection, values: Mapping[str, Any], *numbered: object
    ) -> list[asyncpg.Record]:
        return await connection.fetch(self._sql, *numbered, *(values[name] for name in self._names))

    async def fetch_one(
        self, connection: Connection, values: Mapping[str, Any], *numbered: object
    ) -> asyncpg.Record:
        [row] = await self.fetch(connection, values, *numbered)
        return row
