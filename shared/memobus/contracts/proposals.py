"""Changes that wait for a person's approval."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import RootModel

from memobus.contracts.base import AgentRequest, ObjectRequest, Paged, Reply
from memobus.contracts.fields import Reason
from memobus.contracts.memories import Memory

ProposalStatus = Literal["pending", "approved", "rejected"]


class Proposal(Reply):
    id: UUID
    action: Literal["update", "forget", "persona"]
    memory_id: UUID | None = None
    agent_id: str | None = None
    before: str | None = None
    after: str | None = None
    reason: str | None = None
    status: ProposalStatus
    created_at: datetime
    decided_at: datetime | None = None


class Proposed(Reply):
    proposal: Proposal


class MemoryOrProposed(RootModel[Proposed | Memory]):
    """An agent's change becomes a proposal; anyone else's is made at once."""


class ListProposals(AgentRequest, Paged):
    status: ProposalStatus | Literal["all"] = "pending"


class DecideProposal(ObjectRequest):
    reason: Reason | None = None
