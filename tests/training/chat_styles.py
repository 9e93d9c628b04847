"""Rewrites a tidy chat in the styles that real ones also come in, so that the weights suit those too."""

import random
from dataclasses import replace
from datetime import timedelta

from memobus.text.sentences import split_sentences
from memobus.text.terms import terms
from tests.benchmarks.datasets import Chat, Question, Turn

NOTES = 120


def in_bursts(chat: Chat) -> Chat:
    """Every sentence is a message of its own, as on a phone."""
    parts = {
        turn.id: [
            replace(turn, id=f"{turn.id}/{number}", text=sentence)
            for number, sentence in enumerate(split_sentences(turn.text))
        ]
        for turn in chat.turns
    }
    questions = [
        replace(each, evidence=frozenset(_closest(parts[turn_id], each).id for turn_id in each.evidence))
        for each in chat.questions
    ]
    return Chat(
        f"{chat.name}-bursts", chat.is_group, [part for each in parts.values() for part in each], questions
    )


def as_notes(chat: Chat) -> Chat:
    """One person's unconnected statements in one thread, where a neighbour says nothing about a message."""
    speaker = chat.turns[0].speaker
    own = [turn for turn in chat.turns if turn.speaker == speaker]
    started = own[0].sent_at
    turns = [
        replace(turn, thread_id="notes", sent_at=started + timedelta(seconds=place))
        for place, turn in enumerate(random.Random(0).sample(own, min(NOTES, len(own))))
    ]
    kept = {turn.id for turn in turns}
    questions = [
        replace(each, evidence=each.evidence & kept) for each in chat.questions if each.evidence & kept
    ]
    return Chat(f"{chat.name}-notes", chat.is_group, turns, questions)


def _closest(sentences: list[Turn], question: Question) -> Turn:
    answer, asked = set(terms(question.answer)), set(terms(question.text))

    def overlap(sentence: Turn) -> tuple[int, int]:
        said = set(terms(sentence.text))
        return 2 * len(said & answer) + len(said & asked), len(sentence.text)

    return max(sentences, key=overlap)
