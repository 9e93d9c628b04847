"""Finds the question that a message answers, and the answer."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from memobus.extraction.local.classifier import Predict
from memobus.extraction.local.own_words import LONGEST_SENTENCE
from memobus.extraction.local.selection import worth_keeping
from memobus.extraction.local.standing_alone import is_a_clause, stands_alone
from memobus.extraction.local.trimming import before_its_question, without_lead_in
from memobus.extraction.turns import Turn
from memobus.memories.statements import REQUEST_TO_REMEMBER
from memobus.text import vocabulary
from memobus.text.sentences import split_sentences

TURNS_BEFORE = 2
"""How many turns before a message are looked at: the question, and whoever was being replied to."""

_ENDING_READ = 600
_LONGEST_QUESTION = 200
_LONGEST_ANSWER = 120
_SURE = 0.8
_MAX_QUESTIONS = 2
# A question is often followed by its reason: "Any allergies? That helps me choose."
_LAST_SENTENCES = 4


def question_before(turn: Turn, earlier: Sequence[Turn], *, in_group: bool) -> str | None:
    """Returns the question that ended the previous turn, if the assistant put it to this turn's speaker."""
    question = _question_in(earlier[-1]) if earlier and earlier[-1].role == "assistant" else None
    return question if question and (not in_group or _is_put_to(turn, question, earlier[:-1])) else None


def question_replied_to(turn: Turn, asked: Turn | None, *, in_group: bool) -> str | None:
    """Returns the question in the turn that `reply_to` names, unless it was put to another member."""
    if asked is None or (asked.role != "assistant" and asked.speaker_id == turn.speaker_id):
        return None
    question = _question_in(asked)
    addressed = _addressees(question) if question and in_group else None
    return None if addressed and _own_names(turn).isdisjoint(addressed) else question


def _question_in(turn: Turn) -> str | None:
    if "?" not in turn.content[-_ENDING_READ:]:
        return None
    sentences = split_sentences(turn.content[-_ENDING_READ:].replace("*", ""))[-_LAST_SENTENCES:]
    backwards = dropwhile(lambda each: not each.endswith("?"), reversed(sentences))
    questions = [" ".join(each.split()) for each in takewhile(lambda each: each.endswith("?"), backwards)]
    question = " ".join(reversed(questions[:_MAX_QUESTIONS]))
    if len(question) > _LONGEST_QUESTION:
        question = questions[0]
    return question if 0 < len(question) <= _LONGEST_QUESTION and not _asks_for_a_secret(question) else None


def split_answer(sentences: list[str], predict: Predict) -> tuple[str, list[str]]:
    """Returns the answer, if it needs its question to make sense, and the sentences after it."""
    answer, *rest = sentences
    if rest and answer.rstrip(".!").lower() in vocabulary.INTERJECTIONS and _completes(rest[0], predict):
        answer = f"{answer} {rest.pop(0)}"
    answer = before_its_question(answer[:LONGEST_SENTENCE])
    if len(answer) > _LONGEST_ANSWER or "?" in answer or _speaks_for_itself(answer, predict):
        return "", sentences
    return answer, rest


def _completes(sentence: str, predict: Predict) -> bool:
    """Whether it completes a bare "Yes.", as "Penicillin." does and "What can I take?" does not."""
    is_a_phrase = len(sentence) <= _LONGEST_ANSWER and "?" not in sentence and not is_a_clause(sentence)
    return is_a_phrase and predict(sentence).asks < _SURE


def _speaks_for_itself(answer: str, predict: Predict) -> bool:
    """Whether it makes sense without its question, which "I quit last year" does not."""
    stated = without_lead_in(answer)
    if REQUEST_TO_REMEMBER.match(stated):
        return True
    if predict(stated).instruction > _SURE:
        return True
    is_whole = is_a_clause(stated) and stands_alone(stated, a_verb_will_do=False)
    return is_whole and worth_keeping(stated, predict, by_itself=True) is not None


def _asks_for_a_secret(question: str) -> bool:
    """A bare answer to such a question must not be kept, since masking cannot tell that it is a secret."""
    return any(word.strip("?,.") in vocabulary.SECRETS for word in question.lower().split())


def _is_put_to(turn: Turn, question: str, earlier: Sequence[Turn]) -> bool:
    """In a group, a question is for whom it names, or else for whom the assistant was replying to."""
    if addressed := _addressees(question):
        return not _own_names(turn).isdisjoint(addressed)
    speaker = turn.speaker_id or turn.speaker_name
    return bool(speaker and earlier) and speaker == (earlier[-1].speaker_id or earlier[-1].speaker_name)


def _own_names(turn: Turn) -> set[str]:
    return {name.lower() for name in [*(turn.speaker_name or "").split(), turn.speaker_id or ""]}


def _addressees(question: str) -> set[str]:
    """Mentions, and names that a comma sets off: "Ben, are you vegan?", "And you, Ben?"."""
    mentioned = [word.strip("<@>,:?") for word in question.split() if word.startswith(("@", "<@"))]
    parts = [part.split() for part in question.rstrip("?").replace(":", ",").split(",")]
    set_off = [part[-1] for part in parts if len(parts) > 1 and 1 <= len(part) <= 2 and part[-1].istitle()]
    return {name.lower() for name in mentioned + set_off} - vocabulary.INTERJECTIONS
