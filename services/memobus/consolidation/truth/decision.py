"""A judge's stored decision on what one statement does to another that was said before it."""

from dataclasses import dataclass
from typing import Literal

Effect = Literal["same", "updates", "ends", "forgets", "compatible"]
"""With `updates` the earlier may no longer hold: both stay, and it is never shown without the later."""

DecidedBy = Literal["rules", "pair_model", "llm", "person"]
"""The rules are those of release 0.1.0, whose decisions still stand."""

_RANKS: dict[DecidedBy, int] = {"rules": 0, "pair_model": 0, "llm": 1, "person": 2}
_STRENGTHS: tuple[Effect, ...] = ("compatible", "same", "updates", "ends", "forgets")


@dataclass(frozen=True, kw_only=True, slots=True)
class Decision:
    later: int
    earlier: int
    effect: Effect
    decided_by: DecidedBy
    model: str | None = None

    @property
    def is_an_ending(self) -> bool:
        return self.effect in ("ends", "forgets")

    @property
    def forgets(self) -> bool:
        """Release 0.1.0 only superseded what it was asked to forget, and its decisions keep that meaning."""
        return self.effect == "forgets" and self.decided_by != "rules"

    def overrules(self, other: "Decision") -> bool:
        """A higher judge wins, and then a stronger effect, since one wording that ends another is enough."""
        return self.decided_by == "person" or self._weight >= other._weight

    @property
    def _weight(self) -> tuple[int, int]:
        return _RANKS[self.decided_by], _STRENGTHS.index(self.effect)

    @property
    def reason(self) -> str:
        """The reason in the history of the memory that it ends. It never quotes a statement."""
        judge = {
            "rules": "The rules of an earlier release",
            "pair_model": "The built-in pair model",
            "llm": f"The language model {self.model or ''}".strip(),
            "person": "A person",
        }[self.decided_by]
        what = "asks to forget" if self.effect == "forgets" else "ends"
        return f"{judge} decided that a later statement {what} this."
