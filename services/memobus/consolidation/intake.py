"""The checks on text that a caller writes directly, without a message."""

from memobus.contracts.errors import Conflict, InvalidRequest
from memobus.contracts.settings import SpaceSettings
from memobus.text.cleaning import clean
from memobus.text.secrets import mask_secrets


def check_memory_is_on(settings: SpaceSettings) -> None:
    if not settings.memory_enabled:
        raise Conflict("memory is off in this space; turn it on with settings.update")


def fit_to_store(text: str, settings: SpaceSettings) -> str:
    text = clean(text)
    return mask_secrets(text) if settings.mask_secrets else text


def memory_text(text: str, settings: SpaceSettings) -> str:
    if not (stored := fit_to_store(text, settings).strip()):
        raise InvalidRequest("text: holds only recalled context, which is not stored again", field="text")
    return stored


def reason_text(reason: str | None, settings: SpaceSettings) -> str | None:
    return fit_to_store(reason or "", settings).strip() or None
