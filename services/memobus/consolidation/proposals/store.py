"""The SQL behind deciding a proposal."""

from memobus.contracts.proposals import Proposal, ProposalStatus
from memobus.memories.proposals import PROPOSAL_COLUMNS
from memobus.store.audit import audit
from memobus.store.database import Transaction

# Whether the memory was edited or changed status. Being repeated, used or confirmed does not count.
_CHANGED_SINCE = """
SELECT EXISTS (
    SELECT FROM memory_history
    WHERE space_id = $1 AND memory_id = $2 AND at > $3 AND actor <> 'consolidation'
      AND change IN ('edited', 'superseded', 'archived', 'forgotten', 'restored'))
"""

_DECIDE = f"""
UPDATE proposals SET status = $3, decision_reason = $4, decided_at = $5
WHERE space_id = $1 AND id = $2
RETURNING {PROPOSAL_COLUMNS}
"""


async def memory_changed_since(tx: Transaction, proposal: Proposal) -> bool:
    return bool(await tx.conn.fetchval(_CHANGED_SINCE, tx.space.id, proposal.memory_id, proposal.created_at))


async def decide(
    tx: Transaction, proposal: Proposal, status: ProposalStatus, actor: str, reason: str | None
) -> Proposal:
    (row,) = await tx.conn.fetch(_DECIDE, tx.space.id, proposal.id, status, reason, tx.now)
    await audit(
        tx, "proposals.approve" if status == "approved" else "proposals.reject", actor, objects=[proposal.id]
    )
    tx.notify("proposal", proposal.id, status)
    return Proposal(**row)
