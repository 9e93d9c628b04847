"""Parses `where` and `also` as people type them, on the command line and in the dashboard."""

import json
import re
from collections.abc import Iterable
from typing import Any

from memobus.contracts.errors import InvalidRequest

_JSON_SCALAR = re.compile(r"true|false|null|-?(?:0|[1-9][0-9]{0,17})(?:\.[0-9]{1,17})?")


def parse_where(conditions: Iterable[str]) -> dict[str, list[Any]] | None:
    """Parse `key=value` conditions. A repeated key takes any of its values, and 7 matches 7 and "7"."""
    where: dict[str, list[Any]] = {}
    for condition in conditions:
        key, sign, value = (part.strip() for part in condition.partition("="))
        if not (key and sign):
            raise InvalidRequest("where: write each condition as key=value, such as order=A-7", field="where")
        where.setdefault(key, []).append(value)
        if _JSON_SCALAR.fullmatch(value):
            where[key].append(json.loads(value))
    return where or None


def parse_also(names: Iterable[str]) -> list[dict[str, str]] | None:
    return [{"group_id": name} for name in names] or None


def comma_separated(text: str | None) -> list[str]:
    return [each.strip() for each in (text or "").split(",") if each.strip()]
