"""Changes that wait for a person's approval."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from pydantic import Field, RootModel

from memobus.contracts.base import AgentRequest, ObjectRequest, Paged, Reply
from memobus.contracts.fields import ObjectId, Reason
from memobus.contracts.memories import Memory

ProposalAction = Literal["update", "forget", "persona"]
ProposalStatus = Literal["pending", "approved", "rejected"]


class FieldChange(Reply):
    before: Any
    after: Any


class Proposal(Reply):
    id: UUID
    action: ProposalAction
    memory_id: UUID | None = None
    agent_id: str | None = None
    before: str
    after: str | None = Field(default=None, description="The proposed text; null for `forget`.")
    fields: dict[str, FieldChange] = Field(default={}, description="The other fields that would change.")
    reason: str | None = None
    status: ProposalStatus
    created_at: datetime
    decided_at: datetime | None = None
    decision_reason: str | None = None


class Proposed(Reply):
    proposal: Proposal


class MemoryOrProposed(RootModel[Proposed | Memory]):
    """An agent's change becomes a proposal; anyone else's is made at once."""


class ListProposals(AgentRequest, Paged):
    status: Literal[ProposalStatus, "all"] = "pending"
    memory_id: ObjectId | None = None


class DecideProposal(ObjectRequest):
    reason: Reason | None = None
