"""A person's data on its way out, back in, or gone."""

from typing import Any, Literal

from memobus.contracts.base import Reply, SpaceRequest
from memobus.contracts.fields import Label


class Export(SpaceRequest):
    what: Literal["all", "memories", "conversations"] = "all"
    cursor: Label | None = None


class ExportPage(Reply):
    """Over HTTP the gateway follows the cursor and writes each item as one line."""

    items: list[dict[str, Any]]
    next_cursor: str | None = None


class Import(SpaceRequest):
    records: list[dict[str, Any]]


class Imported(Reply):
    stored: int
    duplicates: int


class Erased(Reply):
    counts: dict[str, int]
