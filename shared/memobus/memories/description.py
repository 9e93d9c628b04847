"""Gives a kept sentence its kind, category, permanence, importance and keywords."""

import re
from dataclasses import dataclass, replace

from memobus.contracts.memories import Category, Kind, Permanence
from memobus.memories.statements import plain_wording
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
    "name": Description("fact", "personal", "stable", 7, "name"),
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
# "I'm allergic" says too little to be shown in every context: it must say to what.
_NAMED_ALLERGY = re.compile(
    r"all?erg\w*(?: reactions?)?(?: to| is| are| include|:) (?!(?:it|them|that|those|these|this|one)\b)"
    r"|\b(?!(?:my|an|the|his|her|our|your|of|with|and|bad|have|has|no|any)\b)\w+ all?erg(?:y|ies)\b"
    r"|\bnot (?:eat|take|drink|touch)\b.{1,80}all?erg|anaphyla|intoleran|co?eliac|epipen"
)
_NO_ALLERGY = re.compile(
    r"\b(?:not|no|never|no longer|outgr[eo]wn?) (?:(?:have|had|an?|any|known|food|been) )*all?erg"
)
_ALLERGY_WORDS = vocabulary.words("allergic allergies allergy alergic")
_DENIALS = vocabulary.words("no nope nah none not nothing never dont don")
_BACKGROUND = re.compile(
    r"\b(?:born|grew up|raised in|originally from|hometown|studied|degree|first language)\b"
)
DEFINING_IMPORTANCE = 7
"""The importance of a home, a job, a name, an age or a partner."""
REQUESTED_IMPORTANCE = 10
"""The importance of what a person asks to have remembered."""
_I = r"(?:^|\b(?:I|we) )(?:(?:have|am|are|now|also|recently|been) )*"
_A_JOB = rf"(?:an?|the) (?:[\w-]+ ){{0,2}}(?:{'|'.join(sorted(vocabulary.OCCUPATIONS))})\b"
_END = r"(?=$|[,.!]| (?:now|and|again|btw|since|for|last|this|to)\b)"
_PARTNER = "wife|husband|partner|girlfriend|boyfriend"
_DEFINING_PREDICATES = {
    "lives_in": rf"{_I}(?:(?:live|living|based) in|(?:moved|relocated) (?:back )?to) (?:the )?",
    "works_at": rf"{_I}(?:work|working|{_A_JOB}|got a (?:new )?job)(?: as {_A_JOB})? (?:at|for) (?:the )?",
    "works_as": rf"{_I}(?:work|working) as an? |\bI am (?:now )?{_A_JOB}{_END}",
    "name": r"\bmy (?:first |full )?name is ",
    "age": rf"\bI (?:am|turned) [1-9]\d(?: years? old|{_END})",
    "marital_status": rf"\b(?:I|we) (?:am|are|got) (?:single|engaged|married|divorced|widowed){_END}",
    "partner": rf"\bmy (?:{_PARTNER})(?: is (?:called |named |(?-i:[A-Z]))|'?s name)",
    "diet": rf"\bI (?:am|went|became) (?:now )?(?:a )?(?:vegan|vegetarian|pesc[ae]tarian){_END}",
}
_PROPERTIES = (
    r"favou?rite \w+|phone number|address|email|birthday|surname|job title|salary|rent|weight|time ?zone"
    r"|pronouns|shoe size|blood type|boss|manager|doctor|dentist|landlord"
)
_PREDICATE = re.compile(
    "|".join(f"(?P<{name}>{pattern})" for name, pattern in _DEFINING_PREDICATES.items())
    + rf"|^(?:my|our) (?:new )?(?P<property>{_PROPERTIES}) (?:is|are) ",
    re.IGNORECASE,
)
# `_PREDICATE` is slow, and only a sentence with one of these words or a digit can match it.
_CUES = vocabulary.OCCUPATIONS | vocabulary.words("""
    live living based moved relocated work working job name single engaged married divorced widowed wife
    husband partner girlfriend boyfriend vegan vegetarian pescatarian pescetarian favorite favourite address
    email birthday surname zone timezone pronouns size blood boss landlord
""")
_TAKE_A_NAME = vocabulary.words("lives_in works_at boss manager doctor dentist landlord")
_TAKE_A_NUMBER = vocabulary.words("salary rent weight phone_number")
_BY_TOPIC = (
    (vocabulary.HEALTH | vocabulary.DIETS | {"dietary", "medical", "medications"}, _HEALTH),
    (vocabulary.words("work job"), Description("fact", "work", "stable", DEFINING_IMPORTANCE)),
    (vocabulary.PEOPLE_AND_PETS | {"married"}, _BY_LABEL["relationship"]),
    (vocabulary.words("live based name"), Description("fact", "personal", "stable", DEFINING_IMPORTANCE)),
    (vocabulary.TASTES, _BY_LABEL["preference"]),
)
_NOT_KEYWORDS = (
    STOP_WORDS | vocabulary.TIMES | vocabulary.PLEASANTRIES | vocabulary.TASTES | vocabulary.THINKING
)
_KEYWORD = re.compile(r"(?<![\w'’])(?:[^\W\d_]{3,40})(?=['’]s\b|[^\w'’]|$)")
_MAX_KEYWORDS = 8


def describe(sentence: str, label: str) -> Description:
    description, lowered = _BY_LABEL[label], sentence.lower()
    words = set(_KEYWORD.findall(lowered))
    if label == "instruction":
        return description
    predicate = predicate_of(sentence) or description.predicate
    if names_an_allergy(sentence):
        description = _ALLERGY
    elif label in ("fact", "preference") and words & (vocabulary.HEALTH | vocabulary.DIETS) - _ALLERGY_WORDS:
        description = _HEALTH
    elif label in ("fact", "work", "event") and _BACKGROUND.search(lowered):
        description = Description("fact", "background", "permanent", 5)
    elif predicate == "partner":
        description = replace(_BY_LABEL["relationship"], importance=DEFINING_IMPORTANCE)
    elif predicate and label != "preference":
        is_work = predicate.startswith("works_") or label == "work"
        description = Description("fact", "work" if is_work else "personal", "stable", DEFINING_IMPORTANCE)
    return replace(description, predicate=predicate)


def describe_answer(question: str, answer: str) -> Description:
    """Describes an answer by the topic of its question, unless the answer is a plain no."""
    asked, said = (_KEYWORD.findall(text.lower()) for text in (question, answer))
    opening = answer.lower().replace("'", " ").replace("’", " ").replace(",", " ").rstrip(".!").split()[:2]
    if not _DENIALS.isdisjoint(opening) and {"but", "except", "only", "apart"}.isdisjoint(said):
        return _BY_LABEL["fact"]
    if not _ALLERGY_WORDS.isdisjoint(asked) or names_an_allergy(answer):
        return _ALLERGY
    for topic, description in _BY_TOPIC:
        if not topic.isdisjoint(asked + said):
            return description
    return _BY_LABEL["fact"]


def predicate_of(sentence: str) -> str | None:
    """Returns the attribute that the sentence gives a value, such as `lives_in`, if it is a common one."""
    if _CUES.isdisjoint(_KEYWORD.findall(sentence.lower())) and not any(map(str.isdigit, sentence)):
        return None
    match = _PREDICATE.search(plain_wording(sentence))
    if match is None:
        return None
    name = (match["property"] or match.lastgroup or "").lower().replace(" ", "_")
    is_tidy = not sentence.replace("I ", "").replace("I'", "").islower() or sentence.endswith(".")
    if not _is_a_value(match.string[match.end() :], name, uses_capitals=is_tidy):
        return None
    return name.replace("favourite", "favorite").replace("colour", "color")


def _is_a_value(value: str, predicate: str, *, uses_capitals: bool) -> bool:
    """Neither "I live in hope" nor "My rent is due" gives one."""
    first = value.partition(" ")[0].strip(".,!")
    if predicate in _TAKE_A_NAME:
        return (
            first[:1].isupper() if uses_capitals else first.isalpha() and first.lower() not in _NOT_KEYWORDS
        )
    return predicate not in _TAKE_A_NUMBER or any(map(str.isdigit, value))


def is_defining(sentence: str) -> bool:
    """Whether it gives the speaker's home, job, name, age, partner or diet."""
    return predicate_of(sentence) in _DEFINING_PREDICATES


def names_an_allergy(sentence: str) -> bool:
    if not any(cue in sentence.lower() for cue in ("erg", "anaphyla", "intoleran", "liac", "epipen")):
        return False
    return bool(_NAMED_ALLERGY.search(_NO_ALLERGY.sub("", plain_wording(sentence).lower())))


def keywords_of(sentence: str) -> tuple[str, ...]:
    """Returns the sentence's most distinctive words: names first, then the longer words."""
    found = [word for word in _KEYWORD.findall(sentence) if word.lower() not in _NOT_KEYWORDS]
    ranked = sorted(found, key=lambda word: (not word[0].isupper(), word.endswith("ly"), -len(word)))
    return tuple(dict.fromkeys(word.lower() for word in ranked))[:_MAX_KEYWORDS]
