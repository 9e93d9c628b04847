"""What differs between hosts: whether a pooler stands in front of Postgres, and where pgvector is."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import asyncpg

if TYPE_CHECKING:
    DirectConnection = asyncpg.Connection[asyncpg.Record]
else:
    DirectConnection = asyncpg.Connection

_VECTOR_SCHEMA = """
SELECT nspname FROM pg_extension JOIN pg_namespace ON pg_namespace.oid = extnamespace WHERE extname = 'vector'
"""


@dataclass(frozen=True)
class Host:
    is_pooled: bool
    vector_schema: str

    @property
    def search_path(self) -> str:
        return ", ".join(map(quoted, dict.fromkeys(["public", self.vector_schema])))


async def inspect_host(connection: DirectConnection) -> Host:
    async with connection.transaction():
        # A pooler makes up the process id that it greets a client with.
        is_pooled = await connection.fetchval("SELECT pg_backend_pid()") != connection.get_server_pid()
        return Host(is_pooled, await connection.fetchval(_VECTOR_SCHEMA) or "public")


def arguments_for_settings(host: Host, settings: dict[str, str]) -> dict[str, Any]:
    """The arguments of a connection whose every transaction runs under `settings`.

    A pooler refuses settings at the start, and hands each transaction to any of its own connections. So
    there they go with each BEGIN, in the same round trip.
    """
    if not host.is_pooled:
        return {"server_settings": settings}
    calls = (f"set_config({_literal(name)}, {_literal(value)}, true)" for name, value in settings.items())
    set_all = f"SELECT {', '.join(calls)}"

    class Pooled(DirectConnection):
        async def execute(self, query: str, *args: object, timeout: float | None = None) -> str:
            if query.lstrip().startswith("BEGIN"):
                begin, _, rest = query.partition(";")
                query = f"{begin}; {set_all}; {rest}"
            return await super().execute(query, *args, timeout=timeout)

    return {"connection_class": Pooled}


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
