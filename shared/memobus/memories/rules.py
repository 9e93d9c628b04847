"""How a rule earns and loses trust."""

from collections.abc import Sequence
from datetime import timedelta

from memobus.contracts.memories import Maturity

# One harm outweighs several helps: a bad rule costs more than a good one saves.
_WEIGHT_OF_HARM = 4
_AGE_TO_BE_PROVEN = timedelta(days=30)


def effectiveness(helpful: int, harmful: int) -> float:
    return helpful / (helpful + _WEIGHT_OF_HARM * harmful) if helpful else 0


def earned_maturity(present: Maturity | None, helpful: int, harmful: int, age: timedelta) -> Maturity:
    """A warning stays a warning, because helpful feedback on it is about the warning and not the rule."""
    score = effectiveness(helpful, harmful)
    if present == "warning" or (harmful >= 3 and score < 0.3):
        return "warning"
    if helpful >= 15 and score >= 0.8 and age >= _AGE_TO_BE_PROVEN:
        return "proven"
    if helpful >= 5 and score >= 0.6:
        return "established"
    return "candidate"


def as_advice(text: str, maturity: Maturity | None, reasons: Sequence[str]) -> str:
    """A memory's text as an agent should read it. A warning is inverted, and says why."""
    if maturity != "warning":
        return text
    return f"Avoid: {text} (it did harm{': ' if reasons else ''}{'; '.join(reasons)})"
