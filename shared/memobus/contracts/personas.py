"""An agent's `SOUL.md`: the tenant's base, and how it has evolved in one space."""

from datetime import datetime

from pydantic import Field, RootModel

from memobus.contracts.base import AgentRequest, Paged, Reply, Request
from memobus.contracts.expected import Expected
from memobus.contracts.fields import DocumentText, Id, Reason
from memobus.contracts.proposals import Proposed


class Persona(Reply):
    agent_id: str | None = None
    text: str
    version: int = Field(description="Version 0 is the tenant's base persona.")
    actor: str | None = None
    reason: str | None = None
    updated_at: datetime | None = None


class PersonaOrProposed(RootModel[Proposed | Persona]):
    """An agent's change becomes a proposal; anyone else's is made at once."""


class UpdatePersona(AgentRequest):
    text: DocumentText
    expected: Expected = {}
    reason: Reason | None = None


class PersonaHistory(AgentRequest, Paged):
    pass


class SetBasePersona(Request):
    agent_id: Id | None = None
    text: DocumentText
