"""Changes that wait for a person: making one, and reading its row."""

from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from memobus.contracts.errors import NotFound
from memobus.contracts.proposals import Proposal, ProposalAction
from memobus.memories.rows import CURRENT, StoredMemory
from memobus.memories.visibility import VISIBLE, Visibility
from memobus.store.audit import audit
from memobus.store.database import Transaction
from memobus.text.passages import GAP

PROPOSAL_COLUMNS = ", ".join(f"proposals.{name}" for name in Proposal.model_fields)

# Takes a `Visibility` as $1 to $4. A proposal quotes its memory, so it is hidden whenever that is.
PROPOSAL_VISIBLE = f"""proposals.space_id = $1
    AND ($2::text IS NULL OR proposals.agent_id IS NULL OR proposals.agent_id = $2)
    AND (memory_id IS NULL OR EXISTS (SELECT FROM memories WHERE {VISIBLE} AND memories.id = memory_id))"""

# A pending proposal whose memory is no longer current cannot be approved, so it does not count as waiting.
PROPOSAL_WAITS = f"""proposals.status = 'pending' AND (memory_id IS NULL OR EXISTS (
    SELECT FROM memories WHERE memories.space_id = $1 AND memories.id = memory_id AND {CURRENT}))"""

_BY_ID = f"SELECT {PROPOSAL_COLUMNS} FROM proposals WHERE {PROPOSAL_VISIBLE} AND id = $5"

# Finds an equal proposal. With $8 a decided one counts too, so that extracting a message again does not
# repeat a proposal that was rejected.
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
class ProposalDraft:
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
    fields: dict[str, dict[str, Any]] | None = None,
) -> Proposal:
    """Proposes to update a manual memory that was contradicted or, without `new_text`, to forget it."""
    draft = ProposalDraft(
        action="forget" if new_text is None else "update",
        memory_id=memory.id,
        agent_id=memory.agent_id,
        before=memory.text,
        after=new_text,
        fields=fields or {},
        reason=reason,
        message_id=source_message_id,
    )
    return await submit(tx, draft, by_agent=False)


async def submit(tx: Transaction, draft: ProposalDraft, *, by_agent: bool = True) -> Proposal:
    """Stores a proposal, or returns an equal one. Only an agent may repeat one that has been decided."""
    what = (draft.action, draft.memory_id, draft.agent_id, draft.before, draft.after, draft.fields)
    row = await tx.conn.fetchrow(_SAME, tx.space.id, *what, not by_agent)
    if row is None:
        (row,) = await tx.conn.fetch(_INSERT, tx.space.id, *what, draft.reason, draft.message_id, tx.now)
        await audit(tx, "proposals.add", "agent" if by_agent else "consolidation", objects=[row["id"]])
        tx.notify("proposal", row["id"], "proposed")
    return Proposal(**row)


async def visible_proposal(tx: Transaction, visibility: Visibility, proposal_id: UUID) -> Proposal:
    """Returns a proposal. If its memory is forgotten, an agent gets its status but not its words."""
    row = await tx.conn.fetchrow(_BY_ID, *visibility._replace(sees_forgotten=True), proposal_id)
    if row is None:
        raise NotFound("there is no proposal with this id", field="id")
    if visibility.sees_forgotten or await tx.conn.fetchrow(_BY_ID, *visibility, proposal_id):
        return Proposal(**row)
    wordless: dict[str, Any] = {
        "before": GAP,
        "after": None,
        "fields": {},
        "reason": None,
        "decision_reason": None,
    }
    return Proposal(**dict(row) | wordless)
