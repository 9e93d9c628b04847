"""Changes that wait for a person: making one, and reading its row."""

from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from memobus.contracts.proposals import Proposal, ProposalAction
from memobus.memories.rows import StoredMemory
from memobus.store.database import Transaction

PROPOSAL_COLUMNS = ", ".join(f"proposals.{name}" for name in Proposal.model_fields)

# An agent may ask again once it has had an answer. A message that is processed again may not.
_SAME = f"""
SELECT {PROPOSAL_COLUMNS} FROM proposals
WHERE space_id = $1 AND action = $2 AND (memory_id = $3 OR $3 IS NULL)
  AND (agent_id, before, after, fields) IS NOT DISTINCT FROM ($4::text, $5::text, $6::text, $7::jsonb)
  AND (status = 'pending' OR $8)
LIMIT 1
"""

_INSERT = f"""
INSERT INTO proposals
    (space_id, action, memory_id, agent_id, before, after, fields, reason, message_id, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
RETURNING {PROPOSAL_COLUMNS}
"""


@dataclass(frozen=True, kw_only=True)
class Draft:
    action: ProposalAction
    before: str
    after: str | None
    reason: str | None
    memory_id: UUID | None = None
    agent_id: str | None = None
    fields: dict[str, dict[str, Any]] = field(default_factory=dict)
    # The row id of the message that `after` was drawn from.
    message_id: int | None = None


async def propose(
    tx: Transaction,
    memory: StoredMemory,
    new_text: str | None,
    reason: str,
    source_message_id: int | None = None,
) -> Proposal:
    """For a manual memory that was contradicted. Without `new_text`, it proposes to forget it."""
    draft = Draft(
        action="forget" if new_text is None else "update",
        memory_id=memory.id,
        agent_id=memory.agent_id,
        before=memory.text,
        after=new_text,
        reason=reason,
        message_id=source_message_id,
    )
    return await submit(tx, draft, only_once=True)


async def submit(tx: Transaction, draft: Draft, *, only_once: bool = False) -> Proposal:
    """Answers with the same proposal if it is pending already or, with `only_once`, was ever made."""
    what = (draft.action, draft.memory_id, draft.agent_id, draft.before, draft.after, draft.fields)
    row = await tx.conn.fetchrow(_SAME, tx.space.id, *what, only_once)
    if row is None:
        (row,) = await tx.conn.fetch(_INSERT, tx.space.id, *what, draft.reason, draft.message_id, tx.now)
        tx.notify("proposal", row["id"], "proposed")
    return Proposal(**row)
