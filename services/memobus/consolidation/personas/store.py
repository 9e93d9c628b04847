"""The SQL that writes personas."""

from datetime import datetime

from memobus.contracts.personas import Persona
from memobus.memories.personas import ANY_AGENT
from memobus.store.audit import audit
from memobus.store.connection import Connection
from memobus.store.database import Transaction

_ADD_VERSION = """
INSERT INTO personas (space_id, agent_id, version, text, actor, reason, at)
SELECT $1, $2, coalesce(max(version), 0) + 1, $3, $4, $5, $6
FROM personas WHERE space_id = $1 AND agent_id = $2
RETURNING text, version, actor, reason, at AS updated_at
"""

_SET_BASE = """
INSERT INTO base_personas (tenant, agent_id, text, at)
SELECT tenant, $1, $2, $3 FROM tenants WHERE tenant = current_tenant()
ON CONFLICT (tenant, agent_id) DO UPDATE SET text = excluded.text, at = excluded.at
RETURNING true
"""


async def add_version(
    tx: Transaction, agent_id: str | None, text: str, actor: str, reason: str | None
) -> Persona:
    """The caller holds the space's lock."""
    (row,) = await tx.conn.fetch(
        _ADD_VERSION, tx.space.id, agent_id or ANY_AGENT, text, actor, reason, tx.now
    )
    await audit(tx, "personas.update", actor, counts={"version": row["version"]})
    return Persona(agent_id=agent_id, **row)


async def set_base(connection: Connection, agent_id: str | None, text: str, now: datetime) -> bool:
    """Returns False if the tenant in scope does not exist."""
    return bool(await connection.fetchval(_SET_BASE, agent_id or ANY_AGENT, text, now))
