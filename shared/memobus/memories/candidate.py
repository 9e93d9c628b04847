"""What an extractor hands to consolidation."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from memobus.contracts.memories import Category, Kind, Permanence

Intent = Literal["remember", "remark", "forget", "forget_this", "forget_previous"]
"""What a candidate is for.

A `remark` is no lasting fact by itself but may report a change, as "Biscuit died" does. It becomes a memory
only if it ends one. A request to `forget` names what is to go. The other two name nothing, and mean the
request's own message or the speaker's one before.
"""


@dataclass(frozen=True, kw_only=True)
class NamedEntity:
    """A person or thing, as one statement names it. It has at least a name or a relation."""

    name: str | None = None
    relation: str | None = None
    """To the speaker, in their own word, such as "brother"."""


@dataclass(frozen=True)
class Verdict:
    """What the extracting LLM said that a candidate does to one statement in its prompt."""

    wording: int
    """The `wording_id` of that statement."""
    effect: Literal["same", "updates", "ends", "compatible"]
    """For a request to forget, `ends` means that the statement is to be forgotten."""


@dataclass(frozen=True, kw_only=True)
class Verdicts:
    """The verdicts of one LLM call, which are stored with their candidate until it has been judged."""

    model: str
    effects: tuple[Verdict, ...]
    seen_up_to: int
    """Candidates with a higher id were stored after the prompt was built. It is 0 if the LLM may not have
    been shown what the candidate changes, so that every neighbour is judged.
    """


@dataclass(frozen=True, kw_only=True)
class Candidate:
    """One statement drawn from messages, which has yet to change what is remembered."""

    text: str
    kind: Kind
    category: Category
    permanence: Permanence
    subject: str | None
    """The id of its speaker."""
    sources: tuple[int, ...]
    """Row ids of the messages that it rests on; at least one."""
    said_at: datetime
    """When the latest source was sent. Superseding goes by this, never by arrival."""
    quote: str | None = None
    """The message's own words, if `text` rephrases them."""
    predicate: str | None = None
    keywords: tuple[str, ...] = ()
    importance: int = 5
    confidence: float = 0.8
    intent: Intent = "remember"
    change_likelihood: float = 1
    """The probability that it could end an earlier fact, as against being ordinary chat."""
    about: str | None = None
    """The id of the member of the group whom it is about, where that is not its speaker."""
    entities: tuple[NamedEntity, ...] | None = None
    """If this is None, consolidation finds them in the text."""
    happens_from: date | None = None
    happens_to: date | None = None
    """With `happens_from`, the days that a plan or an event is about."""
    expires_at: datetime | None = None
    takes_effect: date | None = None
    """The day on which a change that it only announces will come about."""
    verdicts: Verdicts | None = None
