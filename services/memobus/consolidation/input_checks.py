"""The checks on what a caller writes directly, without a message."""

from typing import TypeVar

from memobus.contracts.base import Request
from memobus.contracts.errors import Conflict, InvalidRequest
from memobus.contracts.settings import SpaceSettings
from memobus.text.scrubbing import scrub

Written = TypeVar("Written", bound=Request)

_FREE_TEXT = {"text", "reason", "predicate", "tags", "keywords", "metadata"}


def check_memory_is_on(settings: SpaceSettings) -> None:
    if not settings.memory_enabled:
        raise Conflict("memory is off in this space; turn it on with settings.update")


def scrubbed(request: Written, settings: SpaceSettings) -> Written:
    """The request with its free text cleaned and, unless the space says otherwise, its secrets masked."""
    written = request.model_dump(include=_FREE_TEXT, exclude_none=True)
    return request.model_copy(update=scrub(written, mask=settings.mask_secrets))


def memory_text(scrubbed_text: str) -> str:
    if not (text := scrubbed_text.strip()):
        raise InvalidRequest("text: holds only recalled context, which is not stored again", field="text")
    return text
