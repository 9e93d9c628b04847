"""Makes what a caller sent fit to keep."""

from typing import Any

from memobus.text.cleaning import clean
from memobus.text.secrets import mask_secrets


def scrub(value: Any, *, mask: bool) -> Any:
    """Clean every text in a JSON value, and mask the secrets in it."""
    if isinstance(value, str):
        return mask_secrets(clean(value)) if mask else clean(value)
    if isinstance(value, list):
        return [scrub(item, mask=mask) for item in value]
    if isinstance(value, dict):
        return {key: scrub(item, mask=mask) for key, item in value.items()}
    return value
