"""Whether a statement is worth keeping: the classifier decides, within a few bounds."""

import re

from memobus.extraction.local.classifier import Classifier, Prediction
from memobus.extraction.local.features import tokens_of
from memobus.extraction.local.standing_alone import stands_alone
from memobus.memories.attributes import clauses, read_attributes
from memobus.text.vocabulary import TIMES

_THRESHOLD = 0.42
# An instruction goes into every context, so a wrong one costs most.
_THRESHOLD_FOR_AN_ORDER = 0.6
_THRESHOLD_FOR_A_CLAUSE = 0.8
# "Dentist tomorrow" names nobody, but neither does most chatter, so more is asked of it.
_THRESHOLD_FOR_A_NOTE = 0.75
_LONGEST_NOTE = 14
_DROPPED_SUBJECT = re.compile(
    r"(?:just |finally )?(?:\w+ed|got|went|been|gonna|working|bought|ran|won) ", re.IGNORECASE
)
_DIARY_ENTRY = re.compile(r"(?!(?:the|an?|so|both)\b)[^\W\d]", re.IGNORECASE)
_SELF = re.compile(r"\b(?:i|im|ive|me|my|we|our)\b", re.IGNORECASE)
_STANDING_ORDER = re.compile(
    r"(?:^|, |\b(?:please|you|to|and|should) )(?:(?:always|never)(?! been| had| \w+ing\b)|only|stop|avoid"
    r"|(?:do not|don['’]?t)(?! (?:ever )?(?:be afraid|worry|give up|quit|forget|let|hesitate)))\b"
    r"|\b(?:from now on|going forward|in (?:the )?future|by default|whenever|every time"
    r"|(?:when|if) (?:you|I (?:ask|say|send|paste|share|write|mention))"
    r"|call me|go by|answers?|repl(?:y|ies)|respon\w+|explanations?|examples|you to|that you|with me"
    r"|to me)\b",
    re.IGNORECASE,
)
_DEFINING = ("lives_in", "works_", "marital_status", "goes_by", "reply_language")
_OWN_ALLERGY = re.compile(r"I am (?:\w+ )?all?ergic to ", re.IGNORECASE)
_NEW_CLAUSE = re.compile(r"(?:[;:,]| -| ?[–—]) (?:and |but |so )?(?=\w)| (?:and|but) (?=I\b)")
_OWN_CLAUSE = re.compile(r"(?:I|[Mm]y)\b")


def worth_keeping(statement: str, classifier: Classifier) -> Prediction | None:
    is_vital = _must_not_be_missed(statement)
    if not (is_vital or (classifier.can_read(statement) and stands_alone(statement))):
        return None
    prediction = classifier.predict(statement)
    if prediction.label == "instruction" and not _STANDING_ORDER.search(statement):
        prediction = Prediction(prediction.keep, "fact")
    if is_vital:
        return Prediction(max(prediction.keep, _THRESHOLD), prediction.label)
    if prediction.label != "instruction" and not _SELF.search(statement):
        return prediction if _is_a_note(statement, prediction) else None
    if prediction.keep >= (_THRESHOLD_FOR_AN_ORDER if prediction.label == "instruction" else _THRESHOLD):
        return prediction
    best = max([prediction, *map(classifier.predict, _own_clauses(statement))], key=lambda each: each.keep)
    return best if best.keep >= _THRESHOLD_FOR_A_CLAUSE and best.label != "instruction" else None


def _must_not_be_missed(statement: str) -> bool:
    """Missing a new home or job would leave the old one standing, and missing an allergy can hurt."""
    return any(
        _OWN_ALLERGY.match(clause) or any(each.name.startswith(_DEFINING) for each in read_attributes(clause))
        for clause in clauses(statement)
    )


def _is_a_note(statement: str, prediction: Prediction) -> bool:
    """Such as "Just got back from Seoul", where the speaker has left out the "I"."""
    words = [token.lower() for token in tokens_of(statement)]
    is_dated = bool(_DIARY_ENTRY.match(statement)) and not TIMES.isdisjoint(words)
    return (
        (is_dated or bool(_DROPPED_SUBJECT.match(statement)))
        and len(words) <= _LONGEST_NOTE
        and prediction.label in ("context", "event", "fact")
        and prediction.keep >= _THRESHOLD_FOR_A_NOTE
    )


def _own_clauses(statement: str) -> list[str]:
    """A plain fact is easily drowned by the chatter that it is joined to."""
    parts = _NEW_CLAUSE.split(statement)
    if re.search(r"(?i)\b(?:if|imagine|suppose|say|said)\b", statement):
        return []
    return [part for part in parts if _OWN_CLAUSE.match(part) and stands_alone(part)]
