"""The SQL that lists a persona's versions."""

from memobus.contracts.base import Page
from memobus.contracts.personas import Persona, PersonaHistory
from memobus.memories.personas import ANY_AGENT
from memobus.memories.visibility import Visibility
from memobus.store.database import Transaction
from memobus.store.paging import fetch_page

# The space's versions, and as version 0 the base that the tenant has now.
_VERSIONS = """
SELECT text, version, actor, reason, at AS updated_at FROM personas WHERE space_id = $1 AND agent_id = $2
UNION ALL (
    SELECT text, 0, 'service', NULL, at FROM base_personas
    WHERE tenant = current_tenant() AND agent_id IN ($2, '') ORDER BY agent_id = '' LIMIT 1)
"""


async def versions_of(tx: Transaction, visibility: Visibility, request: PersonaHistory) -> Page[Persona]:
    return await fetch_page(
        tx.conn,
        request,
        _VERSIONS,
        (visibility.space_id, request.agent_id or ANY_AGENT),
        order="version DESC",
        build=lambda row: Persona(agent_id=request.agent_id, **row),
    )
