"""The checks on what a caller writes directly, without a message."""

from typing import Any, TypeVar

from memobus.contracts.base import Request
from memobus.contracts.errors import Conflict, InvalidRequest
from memobus.contracts.memories import BulkChange, UpdateMemory
from memobus.contracts.settings import SpaceSettings
from memobus.text.scrubbing import scrub

Written = TypeVar("Written", bound=Request)

_FREE_TEXT = {"text", "reason", "predicate", "tags", "keywords", "metadata"}
_REMOVABLE = ("happens_from", "happens_to", "expires_at")
_EDITABLE = {
    *("text", "kind", "category", "importance", "confidence", "permanence"),
    *("tags", "metadata", *_REMOVABLE),
}


def check_memory_is_on(settings: SpaceSettings) -> None:
    if not settings.memory_enabled:
        raise Conflict("memory is off in this space; turn it on with settings.update")


def scrubbed(request: Written, settings: SpaceSettings) -> Written:
    """Returns the request with its free text cleaned and, if the space wants that, its secrets masked."""
    written = request.model_dump(include=_FREE_TEXT, exclude_none=True)
    return request.model_copy(update=scrub(written, mask=settings.mask_secrets))


def memory_text(scrubbed_text: str) -> str:
    if not (text := scrubbed_text.strip()):
        raise InvalidRequest("text: holds only recalled context, which is not stored again", field="text")
    return text


def named_fields(request: UpdateMemory | BulkChange) -> dict[str, Any]:
    """Returns the fields that an update sets. Null removes a date, and means "leave it" for the others."""
    given = request.model_dump(include=_EDITABLE, exclude_unset=True)
    return {name: value for name, value in given.items() if value is not None or name in _REMOVABLE}


def wanted_fields(request: UpdateMemory | BulkChange) -> dict[str, Any]:
    if not (wanted := named_fields(request)):
        editable = sorted(_EDITABLE & set(type(request).model_fields))
        raise InvalidRequest(f"name at least one of {', '.join(editable)}")
    if "text" in wanted:
        wanted["text"] = memory_text(wanted["text"])
    return wanted
