"""What the model is told besides the messages: what is known already, and what the space wants kept."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any
from uuid import UUID

from memobus.extraction.transcript import Transcript
from memobus.text.tokens import truncate_tokens

MEMORY_TOKENS = 150


@dataclass(frozen=True, kw_only=True)
class KnownMemory:
    """A memory, or a candidate that is about to become one."""

    candidate_id: int
    wording: int
    text: str
    said_at: datetime
    kind: str = "fact"
    subject: str | None = None
    about: Sequence[str] = ()
    """The ids of the members of the group whom it is about."""
    agent_id: str | None = None
    predicate: str | None = None
    keywords: Sequence[str] = ()
    happens_from: date | None = None
    has_ended: bool = False
    sources: Sequence[int] = ()
    """Row ids of the messages that told it, and that a new fact may cite."""


@dataclass(frozen=True)
class KnownEntity:
    name: str | None
    relation: str | None
    subject: str | None


@dataclass(frozen=True, kw_only=True)
class Background:
    agent_id: str | None = None
    in_group: bool = False
    remember_agent: bool = False
    instructions: str | None = None
    summary: str | None = None
    summary_id: UUID | None = None
    known: Sequence[KnownMemory] = ()
    entities: Sequence[KnownEntity] = ()
    members: Mapping[str, str | None] = field(default_factory=dict)
    """The names, by id, of the people whom `known` or the messages refer to."""
    seen_up_to: int = 0
    """The id of the space's newest candidate when this was read."""

    @property
    def known_by_id(self) -> dict[str, KnownMemory]:
        return {f"m{number}": each for number, each in enumerate(self.known, start=1)}

    def subject_of(self, role: str) -> str | None:
        """Returns the subject of facts from a role other than `user`. An episode's facts have none."""
        if role != "assistant":
            return None
        return f"agent:{self.agent_id}" if self.agent_id else "agent"

    def is_source(self, role: str) -> bool:
        """Whether facts may come from this role. An owner's instructions may ask for the assistant's."""
        return role != "assistant" or self.remember_agent or bool(self.instructions)

    def shown_beside(self, transcript: Transcript) -> dict[str, Any]:
        """Returns its part of the prompt's data, with the transcript's aliases for speakers."""
        members = [{"speaker": alias, "name": name} for alias, name in transcript.names.items()]
        entities = [
            {"name": each.name, "relation": each.relation, "to": transcript.alias_of(each.subject)}
            for each in self.entities
        ]
        shown = {
            "members": [*map(_without_empty, members)] if self.in_group else None,
            "entities": [*map(_without_empty, entities)],
            "summary": self.summary,
        }
        known = [self._shown(name, each, transcript) for name, each in self.known_by_id.items()]
        return _without_empty(shown) | {"known": known}

    def _shown(self, name: str, known: KnownMemory, transcript: Transcript) -> dict[str, Any]:
        is_the_agents = known.subject == self.subject_of("assistant")
        speaker = transcript.alias_of(known.subject) if self.in_group else None
        shown = {
            "id": name,
            "speaker": "assistant" if is_the_agents else speaker,
            "said": str(known.said_at.date()),
            "text": truncate_tokens(known.text, MEMORY_TOKENS),
            "predicate": known.predicate,
            "happens": known.happens_from and str(known.happens_from),
            "ended": known.has_ended,
        }
        return _without_empty(shown)


def _without_empty(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
