"""Passages, memories and summaries as ranking needs them, with terms and a vector but no text."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from memobus.contracts.memories import Permanence, Status
from memobus.query.shown_memories import subject_name_of
from memobus.text.terms import SPEAKER_MARK

ItemId = int | UUID


class Passage(NamedTuple):
    id: int
    terms: str
    model: str | None
    vector: bytes | None
    """As pgvector sends a halfvec."""
    at: float
    """In Unix seconds."""
    first_day: int
    last_day: int
    """The days that its text names, as date ordinals, or 0 if it names none."""
    message_id: int
    thread_id: int
    arrival: int
    position: int
    digest: int
    """For a message's first passage, the hash of the whole message's text."""
    own_words: bool
    """Whether a person wrote it, as against an assistant or a tool."""
    first_person: int
    names: int
    numbers: int
    ends_asking: bool


class Memory(NamedTuple):
    id: UUID
    terms: str
    """Its own terms, and then the `link_term` of each entity that it names."""
    model: str | None
    vector: bytes | None
    at: float
    first_day: int
    last_day: int
    """The days on which it happens."""
    speaker: str | None
    """The name of whoever said it."""
    status: Status
    importance: int
    confidence: float
    """Before decay."""
    permanence: Permanence
    confirmed_at: datetime


class Summary(NamedTuple):
    id: UUID
    terms: str
    model: str | None
    vector: bytes | None
    at: float


# No term of a text begins with this.
LINK_MARK = "&"


def link_term(entity_id: UUID, *, as_topic: bool) -> str:
    """A memory holds one such term for each entity that it names, and another if that is its topic."""
    return f"{LINK_MARK}{SPEAKER_MARK * as_topic}{entity_id}"


def digest_of(text: str) -> str:
    """Returns SQL for the `digest` of this expression."""
    return f"hashtextextended({text}, 0)"


def _terms(owner: str) -> str:
    return f"ARRAY(SELECT term FROM {owner}_terms WHERE space_id = :space AND {owner}_id = t.id)"


def _ordinal(day: str) -> str:
    return f"coalesce({day} - DATE '0001-01-01' + 1, 0)"


def _array(owner: str, rows: str, terms: str, fields: str) -> str:
    return f"""ARRAY(
    SELECT (t.id, {terms}, v.model, halfvec_send(v.embedding), {fields})
    FROM ({rows}) t LEFT JOIN LATERAL (
        SELECT model, embedding FROM {owner}_vectors WHERE space_id = :space AND {owner}_id = t.id OFFSET 0
    ) v ON true)"""


_LINKS = f"""ARRAY(
    SELECT unnest(ARRAY['{LINK_MARK}' || entity_id,
                        CASE WHEN is_topic THEN '{LINK_MARK}{SPEAKER_MARK}' || entity_id END])
    FROM memory_entities WHERE space_id = :space AND memory_id = t.id)"""
_PASSAGE_FIELDS = f"""
    date_part('epoch', sent_at), {_ordinal("first_day")}, {_ordinal("last_day")},
    message_id, thread_id, arrival, position, digest, role IN ('user', 'episode', 'document'),
    first_person, names, numbers, text LIKE '%?'"""
_MEMORY_FIELDS = f"""
    date_part('epoch', valid_from), {_ordinal("happens_from")}, {_ordinal("happens_to")},
    CASE WHEN subject IS NOT NULL THEN coalesce({subject_name_of("t")}, subject) END,
    status, importance, confidence, permanence, confirmed_at"""
_SUMMARY_FIELDS = "date_part('epoch', covers_to)"


def item_arrays(passages: str, memories: str, summaries: str) -> str:
    """Returns SQL for three arrays of items. Each argument selects whole rows of its table."""
    with_messages = f"""
    SELECT p.*, m.* FROM ({passages}) p, LATERAL (
        SELECT role, CASE WHEN p.position = 0 THEN {digest_of("content")} ELSE 0 END AS digest
        FROM messages WHERE space_id = :space AND id = p.message_id OFFSET 0) m"""
    arrays = (
        _array("passage", with_messages, "terms", _PASSAGE_FIELDS),
        _array("memory", memories, f"array_to_string({_terms('memory')} || {_LINKS}, ' ')", _MEMORY_FIELDS),
        _array("summary", summaries, f"array_to_string({_terms('summary')}, ' ')", _SUMMARY_FIELDS),
    )
    return ", ".join(arrays)
