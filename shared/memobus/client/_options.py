"""The optional fields of a space's methods, for editors and type checkers."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, Literal, TypedDict
from uuid import UUID

from pydantic import BaseModel

from memobus.contracts.access import AlsoGroup
from memobus.contracts.memories import Category, Kind, Maturity, Origin, Permanence, Sort, Status
from memobus.contracts.search import Mode, ResultType

Time = date | str | float
MessageLike = str | Mapping[str, Any] | BaseModel
Also = Sequence[Mapping[str, str] | AlsoGroup]


class AddOptions(TypedDict, total=False):
    thread_id: str
    thread_title: str
    regenerate: bool
    shared: bool
    bulk: bool


class SearchOptions(TypedDict, total=False):
    limit: int
    types: Sequence[ResultType]
    mode: Mode
    thread_id: str
    kinds: Sequence[Kind]
    categories: Sequence[Category]
    tags: Sequence[str]
    where: Mapping[str, Any]
    also: Also
    entity_id: UUID | str
    since: Time
    until: Time
    happens_since: Time
    happens_until: Time
    min_score: float
    include_archived: bool
    now: Time
    as_of: Time


class ContextOptions(TypedDict, total=False):
    max_tokens: int
    model: str
    thread_id: str
    earlier_turns: Sequence[str]
    min_score: float
    types: Sequence[ResultType]
    tags: Sequence[str]
    where: Mapping[str, Any]
    also: Also
    speaker_id: str
    rule_ids: bool
    preview: bool
    now: Time
    as_of: Time


class RememberOptions(TypedDict, total=False):
    key: str
    kind: Kind
    category: Category
    subject: str
    predicate: str
    importance: int
    confidence: float
    permanence: Permanence
    tags: Sequence[str]
    keywords: Sequence[str]
    metadata: dict[str, Any]
    valid_from: Time
    happens_from: Time
    happens_to: Time
    expires_at: Time
    shared: bool


class DocumentOptions(TypedDict, total=False):
    tags: Sequence[str]
    metadata: dict[str, Any]


class MemoryFilters(TypedDict, total=False):
    query: str
    mode: Mode
    status: Status | Literal["current", "all"]
    key: str
    key_prefix: str
    kind: Kind
    category: Category
    origin: Origin
    subject: str
    tag: str
    where: Mapping[str, Any]
    maturity: Maturity
    min_importance: int
    superseded_by: UUID | str
    since: Time
    until: Time
    happens_since: Time
    happens_until: Time
    entity_id: UUID | str
    sort: Sort
