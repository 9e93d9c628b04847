"""Where a person has spoken, so that their export and erasure can follow them into groups."""

from memobus.store.connection import Connection


async def groups_of(connection: Connection, person: str) -> list[int]:
    """The ids of those groups in the tenant in scope, lowest first."""
    return [group for (group,) in await connection.fetch("SELECT groups_of($1)", person)]
