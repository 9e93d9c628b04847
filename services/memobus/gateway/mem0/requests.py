"""What mem0's clients send. An option that is not listed here is refused by name, never ignored."""

from datetime import date
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from memobus.contracts import limits
from memobus.contracts.base import Request
from memobus.contracts.fields import Fraction, Id, Label, Metadata, Moment, ObjectId, Reason
from memobus.contracts.memories import MemoryText

_LAST_YEAR = 8999


def _refuse_wildcard(name: str) -> str:
    if name == "*":
        raise ValueError('"*" would mean everyone; name one')
    return name


def _check_year(day: date) -> date:
    if not 1000 <= day.year <= _LAST_YEAR:
        raise ValueError(f"the year must lie between 1000 and {_LAST_YEAR}")
    return day


Name = Annotated[Id, AfterValidator(_refuse_wildcard)]
Day = Annotated[date, AfterValidator(_check_year)]
PageSize = Annotated[int, Field(ge=1, le=limits.MAX_PAGE)]


class Ids(Request):
    user_id: Name | None = None
    agent_id: Name | None = None
    run_id: Name | None = None


class Add(Ids):
    messages: list[dict[str, Any]] = Field(min_length=1, max_length=limits.MAX_BATCH)
    filters: Ids = Ids()
    metadata: Metadata | None = None
    infer: bool = True
    timestamp: Moment | None = None
    expiration_date: Day | None = None


class Selection(Request):
    filters: dict[str, Any] = {}
    categories: list[Label] | None = None
    show_expired: bool = False
    # What was superseded is never returned.
    latest_only: Literal[True] = True


class Search(Selection):
    query: str
    top_k: PageSize = 10
    threshold: Fraction | None = None
    reference_date: Moment | None = None
    keyword_search: bool = True
    rerank: bool = False
    fields: list[Label] | None = None
    # The npm client adds the first to every search. The second labels a caller, and changes no result.
    output_format: Literal["v1.1"] = "v1.1"
    source: Label | None = None


class Paging(Request):
    page: int = Field(default=1, ge=1)
    page_size: PageSize = 100


class ListAll(Selection, Paging):
    start_date: str | None = None
    end_date: str | None = None


class ById(Request):
    memory_id: ObjectId


class Update(ById):
    text: MemoryText | None = None
    metadata: Metadata | None = None
    expiration_date: Day | None = None


class Delete(ById):
    delete_linked: bool = False


class DeleteAll(Ids):
    # This is text, since it comes in the query string.
    filters: str | None = Field(default=None, max_length=limits.MAX_QUERY_CHARS)


class BatchUpdate(Request):
    memories: list[Update] = Field(max_length=limits.MAX_BATCH)


class BatchDelete(Request):
    memories: list[ById] = Field(max_length=limits.MAX_BATCH)


class Feedback(ById):
    feedback: Literal["POSITIVE", "NEGATIVE", "VERY_NEGATIVE"]
    feedback_reason: Reason | None = None


class Event(Request):
    event_id: str


class Entity(Request):
    type: Literal["user"]
    name: Name
