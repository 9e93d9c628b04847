"""Finds the fields that a person edited in a form, and detects conflicts with newer changes.

A form carries a fingerprint of each value that it was rendered with. So a tab that has been open for a day
saves only the fields that were edited in it, and never over a change that it has not shown.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from starlette.datastructures import FormData
from starlette.requests import Request

from memobus.contracts.errors import Conflict, TooLarge
from memobus.gateway.dashboard import session

MAX_FORM_BYTES = 2_000_000

_SEEN = "seen."
_INTERNAL_FIELDS = ("csrf", "back", "form")


async def read_form(request: Request, max_bytes: int = MAX_FORM_BYTES) -> FormData:
    session.check_same_site(request)
    # Browsers state a form's length, and the server holds them to it.
    if int(request.headers.get("content-length", max_bytes + 1)) > max_bytes:
        raise TooLarge(f"a form may have {max_bytes // 1_000_000} MB at most")
    return await request.form(max_files=1, max_part_size=MAX_FORM_BYTES)


@dataclass(frozen=True)
class Submission:
    """The text fields of a submitted form. Of two fields with one name, as a switch has, the last counts."""

    fields: Mapping[str, str]

    @classmethod
    def of(cls, form: FormData) -> "Submission":
        return cls({name: _as_typed(value) for name, value in form.items() if isinstance(value, str)})

    @property
    def form_name(self) -> str | None:
        """A form has a name only if it has inputs whose values must survive an error."""
        return self.fields.get("form")

    @property
    def edited(self) -> dict[str, str]:
        return {
            name: text
            for name, text in self.fields.items()
            if name not in _INTERNAL_FIELDS
            and not name.startswith(_SEEN)
            and self.fields.get(_SEEN + name) != _fingerprint(text)
        }

    def changes(self, stored: Mapping[str, object]) -> dict[str, str]:
        """Return the fields to save. Raises `Conflict` if saving would overwrite a newer change."""
        if any(self.conflicts(name, value) for name, value in stored.items()):
            raise Conflict(
                "this was changed elsewhere after you opened the page."
                " Both versions are shown. Save again to keep yours"
            )
        return {
            name: text
            for name, text in self.edited.items()
            if name in stored and text != _as_typed(stored[name])
        }

    def conflicts(self, name: str, stored: object) -> bool:
        seen = self.fields.get(_SEEN + name)
        is_newer = seen is not None and seen != _fingerprint(stored)
        return is_newer and self.edited.get(name) not in (None, _as_typed(stored))


@dataclass(frozen=True)
class Form:
    """A form to render: its stored values and, if its submission was rejected, what had been typed."""

    name: str
    stored: Mapping[str, object]
    rejected: Submission | None

    @property
    def hidden_fields(self) -> dict[str, str]:
        return {"form": self.name} | {_SEEN + name: _fingerprint(each) for name, each in self.stored.items()}

    def value(self, name: str) -> str:
        typed = self.rejected.edited if self.rejected else {}
        return typed.get(name, _as_typed(self.stored.get(name)))

    def conflicts(self, name: str) -> bool:
        return self.rejected is not None and self.rejected.conflicts(name, self.stored.get(name))


def _as_typed(value: object) -> str:
    """Return a value as a browser would submit it, but with each line break as one character."""
    if isinstance(value, list):
        return ", ".join(value)
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value).replace("\r\n", "\n").replace("\r", "\n")


def _fingerprint(value: object) -> str:
    return hashlib.sha256(_as_typed(value).encode(errors="replace")).hexdigest()[:16]
