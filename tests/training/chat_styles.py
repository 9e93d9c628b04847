"""Rewrites a tidy chat in the styles that real ones also come in, so that the weights suit those too."""

import random
from collections import Counter
from dataclasses import replace
from datetime import timedelta

from memobus.text.sentences import split_sentences
from memobus.text.terms import terms
from tests.benchmarks.datasets import Chat, Question, Turn

NOTES, LOOK_UPS = 10, 80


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


def as_notes(chat: Chat) -> list[Chat]:
    """New spaces, each with a few unconnected statements, where a neighbour says nothing about a message."""
    chance = random.Random(0)
    by_id = {turn.id: turn for turn in chat.turns}
    plain = [(each, by_id[min(each.evidence)]) for each in chat.questions if len(each.evidence) == 1]
    chance.shuffle(plain)
    batches = [plain[start : start + NOTES] for start in range(0, len(plain), NOTES)]
    return [_notes(f"{chat.name}/notes/{number}", batch) for number, batch in enumerate(batches)]


def looked_up(chat: Chat) -> Chat:
    """Queries as they are typed into a search box: one to three uncommon words of any turn."""
    chance = random.Random(0)
    terms_of = {turn.id: set(terms(turn.text)) for turn in chat.turns}
    counts = Counter(term for found in terms_of.values() for term in found)
    questions = []
    for turn in chance.sample(chat.turns, LOOK_UPS):
        words = [word for word in turn.text.split() if word.isalnum() and terms(word)]
        rarest = sorted(dict.fromkeys(words), key=lambda word: counts[terms(word)[0]])[:4]
        query = " ".join(word for word in rarest[:3] if chance.random() < 0.6)
        holders = frozenset(turn_id for turn_id, found in terms_of.items() if found >= set(terms(query)))
        if len(holders) <= 3:
            questions.append(Question(query, "", "look-up", holders, turn.sent_at))
    return replace(chat, turns=[], questions=questions)


def _notes(name: str, answered: list[tuple[Question, Turn]]) -> Chat:
    started = answered[0][1].sent_at
    turns = {
        turn.id: replace(turn, thread_id="notes", speaker=None, sent_at=started + timedelta(seconds=place))
        for place, (_, turn) in enumerate(answered)
    }
    return Chat(name, False, list(turns.values()), [question for question, _ in answered])


def _closest(sentences: list[Turn], question: Question) -> Turn:
    answer, asked = set(terms(question.answer)), set(terms(question.text))

    def overlap(sentence: Turn) -> tuple[int, int]:
        said = set(terms(sentence.text))
        return 2 * len(said & answer) + len(said & asked), len(sentence.text)

    return max(sentences, key=overlap)
