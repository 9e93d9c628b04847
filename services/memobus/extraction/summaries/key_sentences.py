"""Summaries and titles with no LLM, made of the thread's own sentences."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from memobus.extraction.summaries.summary import Summary, TokenBudget, as_title, fit
from memobus.extraction.turns import Turn
from memobus.text.sentences import split_sentences
from memobus.text.small_talk import is_small_talk
from memobus.text.terms import terms
from memobus.text.tokens import count_tokens

_CHARACTERS_PER_MESSAGE = 4000
_TERMS_OF_SUBSTANCE = 2
_MAX_TOPICS = 5
_LARGEST_EARLIER_SHARE = 0.75
_WORD = re.compile(r"[^\W\d_]{3,24}")
_DECISION = re.compile(
    r"\b(?:(?:I|we)(?:['’]ve| have)? (?:decided|agreed|chose|chosen|settled on)"
    r"|(?:let['’]?s|(?:I|we)(?:['’]ll| will|['’]re|['’]m)) (?:go(?:ing)? with|stick with|use)"
    r"|decision(?: is|:))",
    re.IGNORECASE,
)
_ACTION = re.compile(
    r"\b(?<!that )(?:(?:I|we)(?:['’]ll| will| (?:still )?(?:need|have) to| must)|remind me to"
    r"|don['’]t forget to|to-?do:|action item)(?! (?:be|say|admit|never|always|just)\b)",
    re.IGNORECASE,
)
_FILLER_WORDS = """
    yes yeah yep no okay ok hey hi hello wow oh thanks thank please sorry sure glad great good nice cool
    awesome amazing really actually definitely totally always never still even well much many more most lot
    all one other thing something anything way time day today now like love want need know think feel say
    tell get go make take see look sound seem help try keep let use come give find mean hope will may out up
    down over back new last next after before around through right since both bit
    meet talk seen while long chat
"""
_FILLER = frozenset(terms(_FILLER_WORDS))


@dataclass(frozen=True)
class _Line:
    text: str
    terms: frozenset[str]
    weight: float = 1


def summarize_locally(
    before: Summary | None, turns: Sequence[Turn], *, earlier_share: float, budget: TokenBudget
) -> Summary:
    """Rolls `turns` into the summary so far, which covers `earlier_share` of the thread's tokens."""
    before = before or Summary(text="")
    ignored = _FILLER | set(terms(" ".join(turn.speaker_name or "" for turn in turns)))
    earlier = [_Line(text, frozenset(terms(text)) - ignored) for text in split_sentences(before.text)]
    new = [line for turn in turns for line in _lines(turn, ignored)]
    frequency = Counter(term for line in [*earlier, *new] for term in line.terms)
    weights = {term: 1 + math.log(count) for term, count in frequency.items()}

    share = min(earlier_share, _LARGEST_EARLIER_SHARE) if new else 1
    kept = _choose(earlier, weights, int(budget.text * share))
    added = _choose(new, weights, budget.text - _size(kept))
    # Where no sentence fits whole, `fit` cuts the fullest one short.
    chosen = [*kept, *added] or sorted([*earlier, *new], key=lambda line: -len(line.terms))[:1]
    statements = [line.text for line in reversed(new) if not _is_question(line.text)]
    decisions = [text for text in statements if _DECISION.search(text)]
    action_items = [text for text in statements if _ACTION.search(text) and text not in decisions]
    summary = Summary(
        text="\n".join(line.text for line in chosen) or before.text or turns[0].content,
        topics=_topics(before.topics, turns, frequency),
        decisions=decisions + before.decisions,
        action_items=action_items + before.action_items,
    )
    return fit(summary, budget)


def opening_title(turns: Sequence[Turn]) -> tuple[str, Turn] | None:
    """Returns the first sentence of substance, by a person if possible, and the turn that has it."""
    options = [(sentence, turn) for turn in turns for sentence in _sentences(turn)]

    def merit(option: tuple[str, Turn]) -> tuple[int, bool]:
        sentence, turn = option
        return min(len(set(terms(sentence)) - _FILLER), _TERMS_OF_SUBSTANCE), turn.role == "user"

    if not turns:
        return None
    sentence, turn = max(options, key=merit, default=(turns[0].content, turns[0]))
    return as_title(sentence), turn


def _sentences(turn: Turn) -> list[str]:
    sentences = split_sentences(turn.content[:_CHARACTERS_PER_MESSAGE])
    return [sentence for sentence in sentences if not is_small_talk(sentence)]


def _lines(turn: Turn, ignored: frozenset[str]) -> list[_Line]:
    speaker = " ".join((turn.speaker_name or turn.role.capitalize()).split())
    weight = 0.6 if turn.role == "assistant" else 1
    return [
        _Line(f"{speaker}: {text}", frozenset(terms(text)) - ignored, weight / (1 + _is_question(text)))
        for text in _sentences(turn)
    ]


def _is_question(sentence: str) -> bool:
    return sentence.endswith(("?", "？"))


def _size(lines: Sequence[_Line]) -> int:
    return sum(count_tokens(line.text) + 1 for line in lines)


def _choose(lines: Sequence[_Line], weights: dict[str, float], room: int) -> list[_Line]:
    """Greedily covers the weightiest terms. Covered terms leave `weights`, so nothing is said twice."""
    sizes = {line: _size([line]) for line in lines if len(line.terms) > _TERMS_OF_SUBSTANCE}

    def worth(line: _Line) -> float:
        return line.weight * math.fsum(weights.get(term, 0) for term in line.terms) / math.sqrt(sizes[line])

    chosen = set()
    while fitting := [line for line in sizes if sizes[line] <= room and not line.terms.isdisjoint(weights)]:
        best = max(fitting, key=worth)
        chosen.add(best)
        room -= sizes[best]
        for term in best.terms:
            weights.pop(term, None)
    return [line for line in sizes if line in chosen]


def _topics(earlier: Sequence[str], turns: Sequence[Turn], frequency: Counter[str]) -> list[str]:
    """The words that recur most, as they were first written. An earlier topic has a head start."""
    words = [*earlier, *(word for turn in turns for text in _sentences(turn) for word in _WORD.findall(text))]
    spelling: dict[str, str] = {}
    for word in dict.fromkeys(words):
        if len(stems := terms(word)) == 1:
            spelling.setdefault(stems[0], word)
    counts = Counter({term: frequency[term] + 2 * (word in earlier) for term, word in spelling.items()})
    return [spelling[term] for term, count in counts.most_common(_MAX_TOPICS) if count > 1]
