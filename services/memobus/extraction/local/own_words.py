"""Finds the sentences of a message in which its sender speaks for themselves."""

import re
from dataclasses import dataclass

from memobus.extraction.local.classifier import Predict
from memobus.extraction.local.layout import CUT
from memobus.extraction.local.trimming import without_lead_in
from memobus.text import vocabulary
from memobus.text.sentences import sentence_spans
from memobus.text.small_talk import is_small_talk

LONGEST_SENTENCE = 500
_LONGEST_HAND_OVER = 200
# A colon or a line break makes it likelier that somebody else's text follows.
_THRESHOLD_BEFORE_A_BREAK = 0.4
_THRESHOLD = 0.7
_POINTERS = vocabulary.words("this that that's thats these following below here above reply")
_JOKING = r"(?:(?:just|only) (?:kidding|joking)|jk)\b"
_TAKEN_BACK = re.compile(rf"\b{_JOKING}(?: lol| haha)?\W*$", re.IGNORECASE)
_TAKES_BACK = re.compile(rf"(?:(?:lol|haha|nah|no),? ){{0,3}}{_JOKING}", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class _Sentence:
    text: str
    line_breaks_after: int


def own_sentences(text: str, predict: Predict) -> list[str]:
    """Splits `layout.own_text` into sentences, without jokes, role-play or text pasted for a task."""
    sentences = _sentences(text)
    own: list[str] = []
    paragraph_start = 0
    for sentence, following in zip(sentences, [*sentences[1:], None], strict=False):
        upcoming = following.text if following else ""
        if CUT in sentence.text or _is_a_joke(sentence.text, upcoming):
            continue
        if lead_in := _before_a_colon_that_hands_over(sentence.text, predict):
            return [*own, lead_in]
        if (following or paragraph_start) and not upcoming.startswith(CUT) and _hands_over(sentence, predict):
            # With nothing after it, it speaks of the paragraphs above.
            return [*own[0 if following else paragraph_start :], sentence.text]
        own.append(sentence.text)
        if sentence.line_breaks_after > 1:
            paragraph_start = len(own)
    return own


def _sentences(text: str) -> list[_Sentence]:
    spans = list(sentence_spans(text))
    next_starts = [start for start, _ in spans[1:]]
    return [
        _Sentence(" ".join(text[start:end].split()), text.count("\n", end, next_start))
        for (start, end), next_start in zip(spans, [*next_starts, 0], strict=False)
    ]


def _is_a_joke(sentence: str, following: str) -> bool:
    return bool(_TAKEN_BACK.search(sentence[-LONGEST_SENTENCE:]) or _TAKES_BACK.match(following))


def _before_a_colon_that_hands_over(sentence: str, predict: Predict) -> str | None:
    lead_in, colon, _ = sentence[:_LONGEST_HAND_OVER].partition(": ")
    return lead_in if colon and _ends_own_words(lead_in, predict) >= _THRESHOLD_BEFORE_A_BREAK else None


def _hands_over(sentence: _Sentence, predict: Predict) -> bool:
    if len(sentence.text) > _LONGEST_HAND_OVER or is_small_talk(sentence.text):
        return False
    if sentence.line_breaks_after:
        return _ends_own_words(sentence.text, predict) >= _THRESHOLD_BEFORE_A_BREAK
    words = sentence.text[:-1].lower().split()
    points_to_nothing = sentence.text.endswith("?") and _POINTERS.isdisjoint(words)
    return not points_to_nothing and _ends_own_words(sentence.text, predict) >= _THRESHOLD


def _ends_own_words(sentence: str, predict: Predict) -> float:
    acts = predict(without_lead_in(sentence)).acts
    return acts["hand_over"] + acts["make_believe"]
