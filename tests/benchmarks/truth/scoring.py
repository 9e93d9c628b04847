"""A share of cases against its target, and the memories that a space ends up with."""

from collections import defaultdict
from dataclasses import dataclass, field


@dataclass
class Share:
    name: str
    at_least: float | None = None
    at_most: float | None = None
    total: int = 0
    counted: int = 0
    faults: list[str] = field(default_factory=list)

    def add(self, counts: bool, case: str = "") -> None:
        self.total += 1
        self.counted += counts
        if case and counts == (self.at_least is None):
            self.faults.append(case)

    @property
    def is_met(self) -> bool:
        return (self.at_least or 0) <= self.counted / self.total <= (self.at_most or 1)

    def __str__(self) -> str:
        verdict = "met   " if self.is_met else "MISSED"
        figure = f"{self.counted / self.total:.1%}, {self.counted} of {self.total}"
        if self.at_least is None and self.at_most is None:
            return f"       {self.name}: {figure}"
        target = f"at least {self.at_least:.0%}" if self.at_least else f"at most {self.at_most:.0%}"
        return f"{verdict} {self.name}: {figure} ({target})"


async def all_memories(tenant, **space) -> list[dict]:
    memories, cursor = [], None
    while True:
        page = await tenant.call("memories.list", status="all", limit=200, cursor=cursor, **space)
        memories += page["items"]
        if not (cursor := page["next_cursor"]):
            break
    texts = {memory["id"]: memory["text"] for memory in memories}
    return [memory | {"successor": texts.get(memory["superseded_by"])} for memory in memories]


def by_source(memories) -> dict[str, list[dict]]:
    drawn = defaultdict(list)
    for memory in memories:
        for source in memory["sources"]:
            drawn[source["message_id"]].append(memory)
    return drawn


def is_ended(memory) -> bool:
    return memory["status"] == "superseded"


def endings(memories) -> str:
    return " | ".join(f"{each['text']} -> {each['successor']}" for each in memories if is_ended(each))
