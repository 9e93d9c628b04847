"""The little that the rules know of geography."""

from functools import cache
from importlib.resources import files

from memobus.memories.names import is_a_familiar_name, is_a_product
from memobus.text.terms import fold
from memobus.text.vocabulary import is_region

_HOLD_OTHER_REGIONS = frozenset(
    {"us", "usa", "u.s", "states", "united states", "america", "canada", "uk", "united kingdom", "britain"}
    | {"europe", "asia", "africa"}
)


def holds_other_regions(region: str) -> bool:
    return fold(region).strip(".") in _HOLD_OTHER_REGIONS


def is_a_big_city(town: str) -> bool:
    """Whether a time zone is named after it. People who live in such a city also name their district."""
    return fold(town).removesuffix(" city") in _cities()


def is_surely_a_place(name: str) -> bool:
    if is_a_product(name):
        return False
    return is_a_familiar_name(name) or is_a_big_city(name) or is_region(name.rpartition(", ")[2])


@cache
def _cities() -> frozenset[str]:
    table = files("tzdata.zoneinfo").joinpath("zone.tab").read_text(encoding="utf-8")
    zones = (line.split("\t")[2] for line in table.splitlines() if not line.startswith("#"))
    return frozenset(fold(zone.rpartition("/")[2].replace("_", " ")).removesuffix(" city") for zone in zones)
