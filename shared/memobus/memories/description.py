"""Gives a kept sentence its kind, category, permanence, importance and keywords."""

import re
from dataclasses import dataclass, replace

from memobus.contracts.memories import Category, Kind, Permanence
from memobus.memories.attributes import attributes_in
from memobus.text import vocabulary
from memobus.text.english import STOP_WORDS


@dataclass(frozen=True, slots=True)
class Description:
    kind: Kind
    category: Category
    permanence: Permanence
    importance: int
    predicate: str | None = None


_BY_LABEL = {
    "fact": Description("fact", "personal", "stable", 5),
    "work": Description("fact", "work", "stable", 6),
    "relationship": Description("relationship", "personal", "stable", 6),
    "preference": Description("preference", "personal", "standard", 5),
    "instruction": Description("instruction", "instructions", "permanent", 8),
    "context": Description("context", "top_of_mind", "volatile", 4),
    "event": Description("event", "history", "standard", 4),
}
# Getting one of these wrong can hurt someone, so they must reach even a small context.
_HEALTH = Description("fact", "personal", "stable", 8)
_ALLERGY = Description("fact", "personal", "permanent", 9)
_ALLERGY_WORD = re.compile(r"all?erg|anaphyla|intoleran|co?eliac|epipen")
_BACKGROUND = re.compile(
    r"\b(?:born|grew up|raised in|originally from|hometown|studied|degree|first language)\b"
)
_DEFINING = 7
_UNTELLING = STOP_WORDS | vocabulary.TIMES | vocabulary.PLEASANTRIES | vocabulary.TASTES | vocabulary.THINKING
_KEYWORD = re.compile(r"(?<![\w'’])(?:[^\W\d_]{3,40})(?=['’]s\b|[^\w'’]|$)")
_MOST_KEYWORDS = 8


def describe(sentence: str, label: str) -> Description:
    description, lowered = _BY_LABEL[label], sentence.lower()
    words = set(_KEYWORD.findall(lowered))
    attribute = next(iter(attributes_in(sentence)), None)
    if label == "instruction":
        return description
    if _ALLERGY_WORD.search(lowered):
        description = _ALLERGY
    elif label in ("fact", "preference") and words & (vocabulary.HEALTH | vocabulary.DIETS):
        description = _HEALTH
    elif label in ("fact", "work", "event") and _BACKGROUND.search(lowered):
        description = Description("fact", "background", "permanent", 5)
    elif attribute and label != "preference" and not attribute.name.startswith("my_"):
        is_work = attribute.name.startswith("works_") or label == "work"
        description = Description("fact", "work" if is_work else "personal", "stable", _DEFINING)
    return replace(description, predicate=attribute.name if attribute else None)


def keywords_of(sentence: str) -> tuple[str, ...]:
    """Its most telling words: names first, then the longer ones."""
    found = [word for word in _KEYWORD.findall(sentence) if word.lower() not in _UNTELLING]
    ranked = sorted(found, key=lambda word: (not word[0].isupper(), word.endswith("ly"), -len(word)))
    return tuple(dict.fromkeys(word.lower() for word in ranked))[:_MOST_KEYWORDS]
