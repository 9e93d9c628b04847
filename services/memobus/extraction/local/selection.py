"""Whether a statement is a memory, a remark or nothing: the classifier decides, within a few bounds."""

import re
from dataclasses import replace

from memobus.extraction.local.classifier import Predict, Prediction
from memobus.extraction.local.standing_alone import (
    is_about_the_listener,
    says_something,
    speaks_of_self,
    stands_alone,
)
from memobus.memories.description import is_defining, names_an_allergy

_THRESHOLD = 0.42
# A sentence that is a message by itself was thought worth sending.
_THRESHOLD_BY_ITSELF = 0.275
# "Rent is 900" names nobody, but neither does most chatter.
_THRESHOLD_FOR_A_NOTE = 0.62
# Missing a new home or job would leave the old one standing, and missing an allergy can hurt.
_THRESHOLD_IF_VITAL = 0.1
_THRESHOLD_FOR_A_CLAUSE = 0.8
_THRESHOLD_IF_IT_POINTS_OUTSIDE = 0.85
_THRESHOLD_FOR_A_REMARK = 0.18
_THRESHOLD_FOR_A_REMARK_ON_THE_LISTENER = 0.5
_MIN_ASSERTS = 0.4
_SURELY_AN_INSTRUCTION = 0.5
_NEW_CLAUSE = re.compile(
    r"(?:[;:,]| -| ?[–—]) (?:and |but |so )?(?=I\b|my )| (?:and|but) (?=I\b)", re.IGNORECASE
)


def worth_keeping(statement: str, predict: Predict, *, by_itself: bool = False) -> Prediction | None:
    prediction = predict(statement)
    if prediction.asserts < _MIN_ASSERTS:
        return None
    if prediction.acts["statement"] >= _MIN_ASSERTS and _is_lasting(statement, prediction, by_itself):
        return prediction
    return _by_its_best_clause(statement, predict)


def may_report_a_change(statement: str, predict: Predict) -> bool:
    prediction = predict(statement)
    if prediction.change < _THRESHOLD_FOR_A_REMARK or prediction.asserts < _MIN_ASSERTS:
        return False
    if prediction.change < _THRESHOLD_FOR_A_REMARK_ON_THE_LISTENER and is_about_the_listener(statement):
        return False
    return prediction.is_english and says_something(statement)


def _is_lasting(statement: str, prediction: Prediction, by_itself: bool) -> bool:
    if prediction.keep < _THRESHOLD_IF_VITAL:
        return False
    if prediction.is_english and prediction.keep >= _threshold_for(statement, prediction, by_itself):
        return True
    return is_defining(statement) or names_an_allergy(statement)


def _threshold_for(statement: str, prediction: Prediction, by_itself: bool) -> float:
    if prediction.label == "instruction":
        # An instruction goes into every context, so a wrong one costs most.
        if prediction.instruction < _SURELY_AN_INSTRUCTION:
            return _THRESHOLD if by_itself else _THRESHOLD_FOR_A_CLAUSE
        return _THRESHOLD_BY_ITSELF if by_itself else _THRESHOLD
    if not stands_alone(statement):
        return _THRESHOLD_FOR_A_NOTE if by_itself else _THRESHOLD_IF_IT_POINTS_OUTSIDE
    if by_itself:
        return _THRESHOLD_BY_ITSELF
    return _THRESHOLD if speaks_of_self(statement) else _THRESHOLD_FOR_A_NOTE


def _by_its_best_clause(statement: str, predict: Predict) -> Prediction | None:
    """Judges the clauses one by one, since chatter around a plain fact lowers the sentence's score."""
    clauses = _NEW_CLAUSE.split(statement)
    if len(clauses) == 1 or not predict(statement).is_english or not stands_alone(statement):
        return None
    own = [predict(clause) for clause in clauses if speaks_of_self(clause) and stands_alone(clause)]
    best = max(own, key=lambda each: each.keep, default=None)
    if best is None or best.keep < _THRESHOLD_FOR_A_CLAUSE or best.label == "instruction":
        return None
    if predict(clauses[0]).acts["supposition"] > _MIN_ASSERTS:
        return None
    return replace(best, change=max(best.change, predict(statement).change))
