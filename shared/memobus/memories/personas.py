"""Which persona an agent has in a space."""

from memobus.contracts.personas import Persona
from memobus.store.database import Transaction

# Stands in the tables for "no agent in particular".
ANY_AGENT = ""

# The agent's own before the general one, and of each the space's latest before the tenant's base.
_CURRENT = """
SELECT text, version, actor, reason, at AS updated_at FROM (
    SELECT agent_id, text, version, actor, reason, at FROM personas
    WHERE space_id = $1 AND agent_id IN ($2, '') AND $3
    UNION ALL
    SELECT agent_id, text, 0, 'service', NULL, at FROM base_personas
    WHERE tenant = current_tenant() AND agent_id IN ($2, '')) known
ORDER BY agent_id = '', version DESC LIMIT 1
"""


async def current_persona(tx: Transaction, agent_id: str | None) -> Persona:
    """Returns the persona, with an empty text if there is none. With memory off, only the base counts."""
    evolves = tx.space.settings.memory_enabled
    row = await tx.conn.fetchrow(_CURRENT, tx.space.id, agent_id or ANY_AGENT, evolves)
    return Persona(agent_id=agent_id, **row) if row else Persona(agent_id=agent_id, text="", version=0)
