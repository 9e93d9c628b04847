"""Field types that many models share."""

import json
import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Annotated, Any
from uuid import UUID

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, TypeAdapter, ValidationError
from pydantic_core import PydanticCustomError

from memobus.contracts import limits

TENANT_PATTERN = r"^[a-z0-9][a-z0-9_-]{0,62}$"
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
# As Unix milliseconds, twelve such digits would fall in 1976 and fourteen after the year 2500.
_COMPACT_DATE = re.compile(r"(?P<day>(?:19|20)\d{6})(?P<time>\d{4}|\d{6})?(?:\.0+)?", re.ASCII)
_SMALL_NUMBER = re.compile(r"\+?0*[1-9]\d{0,7}(?:\.\d*)?", re.ASCII)


def storable(value: Any) -> Any:
    """Drop NUL and replace half an emoji, at any depth: Postgres can hold neither."""
    if isinstance(value, str):
        return _UNSTORABLE.sub(lambda found: "" if found[0] == "\x00" else "\ufffd", value)
    if isinstance(value, list):
        return [storable(item) for item in value]
    if isinstance(value, dict):
        return {storable(key): storable(item) for key, item in value.items()}
    return value


def _caller_id(value: Any) -> Any:
    if isinstance(value, int) and not isinstance(value, bool):
        value = str(value)
    if isinstance(value, str) and not 1 <= len(value) <= limits.MAX_LABEL_CHARS:
        raise ValueError(f"an id has 1 to {limits.MAX_LABEL_CHARS} characters")
    # Cleaning an id could make two people one, so it is refused instead.
    if isinstance(value, str) and _UNSTORABLE.search(value):
        raise ValueError("an id cannot hold NUL or half a surrogate pair")
    return value


def _memory_key(value: Any) -> Any:
    # Cleaning a key could make two memories one.
    if isinstance(value, str) and _UNSTORABLE.search(value):
        raise ValueError("a key cannot hold NUL or half a surrogate pair")
    return str(value) if type(value) is int else value


def _object_id(value: Any) -> UUID:
    try:
        return UUID(str(value))
    except ValueError:
        raise PydanticCustomError("not_found", "nothing has this id") from None


def _not_blank(value: str) -> str:
    if not value.strip():
        raise ValueError("cannot be blank")
    return value


def _small_object(value: dict[str, Any]) -> dict[str, Any]:
    if len(json.dumps(value, ensure_ascii=False, allow_nan=False).encode()) > limits.MAX_METADATA_BYTES:
        raise PydanticCustomError("too_long", f"should have at most {limits.MAX_METADATA_BYTES} bytes")
    return value


def _json_in_text(value: Any) -> Any:
    """A query string can hold an object only as JSON."""
    try:
        return json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        raise ValueError('should be a JSON object such as {"order": "A-7"}') from None


def _conditions(where: dict[str, Any]) -> dict[str, Any]:
    values = [
        each for wanted in where.values() for each in (wanted if isinstance(wanted, list) else [wanted])
    ]
    if any(isinstance(value, dict | list) for value in values):
        raise ValueError("each key takes a text, a number, true, false or null, or a list of these")
    if len(values) > limits.MAX_WHERE_VALUES:
        raise PydanticCustomError("too_long", f"should have at most {limits.MAX_WHERE_VALUES} values")
    return _small_object(storable(where))


def _compact_date(value: Any) -> Any:
    """Read 20260310 as that day, and refuse other small numbers: as Unix time they fall around 1970."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return value
    digits = str(value).strip()
    if compact := _COMPACT_DATE.fullmatch(digits):
        try:
            return datetime.fromisoformat(f"{compact['day']}T{compact['time'] or '00'}")
        except ValueError:
            raise ValueError(
                "looks like a date written as YYYYMMDD, but there is no such day or time"
            ) from None
    if _SMALL_NUMBER.fullmatch(digits):
        raise ValueError("is too small for Unix time; write a time such as 2026-03-10T09:00:00Z")
    return value


def _plausible_time(value: datetime) -> datetime:
    # Leaves room for date arithmetic on either side.
    if not 1000 <= value.year <= 9000:
        raise ValueError("the year must lie between 1000 and 9000")
    # Postgres refuses an offset of 16 hours or more.
    return value.astimezone(UTC) if abs(value.utcoffset() or timedelta()) >= timedelta(hours=16) else value


def _day_of(value: Any) -> Any:
    """Accept a full time where a day is expected, and take its date."""
    try:
        return _MOMENT.validate_python(value).date()
    except ValidationError:
        raise ValueError("should be a day such as 2026-03-10") from None


def in_zone(moment: datetime, zone: tzinfo = UTC) -> datetime:
    """Give `zone` to a time that has none."""
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


def time_range(
    since: datetime | None, until: datetime | None, zone: tzinfo
) -> tuple[datetime | None, datetime | None]:
    """Put `since` and `until` into `zone`. When both are the same bare date, they mean that whole day."""
    if until and since == until == datetime.combine(until, time.min):
        until = datetime.combine(until, time.max)
    return since and in_zone(since, zone), until and in_zone(until, zone)


Storable = BeforeValidator(storable)
NotBlank = AfterValidator(_not_blank)

Id = Annotated[
    str, StringConstraints(min_length=1, max_length=limits.MAX_ID_CHARS), BeforeValidator(_caller_id)
]
KeyPrefix = Annotated[str, StringConstraints(max_length=limits.MAX_KEY_CHARS), BeforeValidator(_memory_key)]
MemoryKey = Annotated[
    str, StringConstraints(min_length=1, max_length=limits.MAX_KEY_CHARS), BeforeValidator(_memory_key)
]
ObjectId = Annotated[UUID, BeforeValidator(_object_id)]
TenantName = Annotated[str, StringConstraints(pattern=TENANT_PATTERN)]
Moment = Annotated[datetime, BeforeValidator(_compact_date), AfterValidator(_plausible_time)]
_MOMENT: TypeAdapter[datetime] = TypeAdapter(Moment)
Day = Annotated[date, BeforeValidator(_day_of)]
Label = Annotated[str, StringConstraints(max_length=limits.MAX_LABEL_CHARS), Storable]
Reason = Annotated[str, StringConstraints(max_length=limits.MAX_REASON_CHARS), Storable]
Query = Annotated[str, StringConstraints(max_length=limits.MAX_QUERY_CHARS), Storable]
DocumentText = Annotated[str, StringConstraints(max_length=limits.MAX_DOCUMENT_CHARS), Storable]
Tags = Annotated[list[Label], Field(max_length=limits.MAX_TAGS)]
Metadata = Annotated[dict[str, Any], Storable, AfterValidator(_small_object)]
Where = Annotated[
    dict[str, Any],
    BeforeValidator(_json_in_text),
    AfterValidator(_conditions),
    Field(description="Every key must match the metadata; a list means any of its values."),
]
Fraction = Annotated[float, Field(ge=0, le=1)]
