"""Runs one search's SQL. A statement is put together from the filters in use, so that each gets its plan."""

import re
from functools import lru_cache
from typing import Any

import asyncpg

from memobus.query.search.scope import Scope, Shelf
from memobus.store.connection import Connection

_PARAMETER = re.compile(r"(?<!:):([a-z_]+)")


class Shelves:
    def __init__(self, connection: Connection, scope: Scope, **values: Any) -> None:
        self.scope = scope
        self._connection = connection
        self._values = scope.values | values

    async def fetch(self, template: str, shelf: Shelf, **values: Any) -> list[asyncpg.Record]:
        """`{names}` in the template take the shelf's SQL. `:names` are sent as parameters, never as text."""
        sql, names = _statement(template, shelf.owner, shelf.tables, shelf.result_id, self.scope.where(shelf))
        known = self._values | values
        return await self._connection.fetch(sql, *(known[name] for name in names))


@lru_cache(maxsize=512)
def _statement(template: str, owner: str, tables: str, result_id: str, where: str) -> tuple[str, list[str]]:
    sql = template.format(owner=owner, tables=tables, result_id=result_id, visible=where)
    names = list(dict.fromkeys(_PARAMETER.findall(sql)))
    return _PARAMETER.sub(lambda found: f"${names.index(found[1]) + 1}", sql), names
