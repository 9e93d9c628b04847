"""Parses a query into what search needs: its terms, the people and dates that it names, and what it asks."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from uuid import UUID

from memobus.query.search.entities import Entity, named_entities
from memobus.text.dates import DateMention, guess_dates
from memobus.text.english import STOP_WORDS
from memobus.text.periods import Period
from memobus.text.terms import SPEAKER_MARK, search_terms, speaker_terms, terms

# A very long query has only this many distinct terms counted, and only the rarest of those matched.
_MAX_COUNTED = 200
_MAX_MATCHED = 32
# Retrieval uses terms from the rarest on, until it would read more than this many postings.
_MAX_POSTINGS = 6_000
_MAX_PERIODS = 2
# A speaker's name and a date mostly say who spoke and when, and seldom stand in the answer's own words.
_CIRCUMSTANCE_SHARE = 0.15
_MAX_WORDS_OF_KEYWORD_QUERY = 4

# The main term of a query such as "what's on next week?". Whatever tells of those days counts as holding it,
# since the words "next week" meant other days when they were said.
IN_PERIOD = "#period"
# Words that ask what there is, of a period or a person, without saying what.
_GENERIC_WORDS = frozenset(
    terms(
        "plan planned happening going got coming up upcoming schedule calendar diary agenda event appointment"
        " reminder remind due anything something busy free will need know remember tell show list look like"
    )
)

_ASKS = re.compile(r"[?？]|\b(?:what|which|who|when|where|why|how)\b", re.IGNORECASE)
_NAME = re.compile(r"\b([^\W\d_]+)(?:['’]s)?\b")
_ASKS_WHEN = re.compile(
    r"\b(?:when|how long|ago|first|(?:what|which) (?:year|month|day|date)"
    r"|how many (?:days|weeks|months|years))\b",
    re.IGNORECASE,
)
_ASKS_NAME = re.compile(r"\b(?:where|who|which|names?|called)\b", re.IGNORECASE)
_ASKS_ASSISTANT = re.compile(
    r"\b(?:you(?:['’]ve| have| had)? (?:\w+[^\We]ed|said|told|gave|wrote|made|sent|found)|did you|your"
    r"|remind me|we (?:discussed|talked|decided)|our (?:\w+ )?(?:chat|conversation|discussion)"
    r"|the (?:assistant|agent|bot))\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class TermCounts:
    """How many of a space's `total` texts hold each term."""

    total: int
    frequencies: Mapping[str, int]

    def idf(self, term: str) -> float:
        """BM25's inverse document frequency, smoothed so that it is steady in a new space."""
        frequency = self.frequencies.get(term, 0)
        return math.log((max(self.total, frequency) + 20) / (frequency + 1))


@dataclass(frozen=True)
class ParsedQuery:
    topic: str
    """The query without its speakers and dates, which is what gets embedded."""
    weights: dict[str, float]
    """Each term, in the query's order, with how much a match on it counts."""
    retrieval_weights: dict[str, float]
    """The terms that retrieval looks up: the rarest of `weights`, and the synonyms."""
    synonyms: dict[str, str]
    """Maps the terms of a named entity's other names to the query's own term for that entity."""
    entities: dict[UUID, list[str]]
    """The entities that it names, each with the terms that a linked memory counts as holding."""
    asked_about: list[UUID]
    """The entities whose memories are retrieved. A speaker has too many, unless the query has no topic."""
    speakers: tuple[str, ...]
    """The marked terms of the speakers whom it names, in order."""
    periods: tuple[Period, ...]
    language: str
    texts_in_space: int
    is_keyword_query: bool
    """Whether it is a few words as typed into a search box, so that the text with all of them is best."""
    asks_when: bool
    asks_name: bool
    asks_assistant: bool

    def literal(self) -> "ParsedQuery":
        """The query as keyword mode reads it: without synonyms, entities or the term for a period."""
        own = {term: weight for term, weight in self.retrieval_weights.items() if term in self.weights}
        weights = {term: weight for term, weight in self.weights.items() if term != IN_PERIOD}
        return replace(self, weights=weights, retrieval_weights=own, synonyms={}, entities={}, asked_about=[])

    def without_terms(self) -> "ParsedQuery":
        return replace(self.literal(), weights={})


def terms_to_count(query: str, language: str) -> list[str]:
    """The terms whose counts `parse_query` needs, each also as it would be marked in a speaker's name."""
    distinct = list(dict.fromkeys(search_terms(query, language) or _bare_stop_words(query)))
    if len(distinct) > _MAX_COUNTED:
        distinct = distinct[: _MAX_COUNTED // 2] + distinct[-_MAX_COUNTED // 2 :]
    return distinct + [SPEAKER_MARK + term for term in distinct]


def parse_query(
    query: str, now: datetime, language: str, counts: TermCounts, entities: Sequence[Entity] = ()
) -> ParsedQuery:
    """`now` is in the space's time zone. `counts` covers `terms_to_count`."""
    speakers = tuple(term for term, count in counts.frequencies.items() if count and term[0] == SPEAKER_MARK)
    # "In June" may look back or ahead, unless the wording settles it.
    dates = guess_dates(query, now, lean="past")
    periods = {mention.period: None for mention in dates + guess_dates(query, now)}
    topic = _without_speakers(_without_dates(query, dates), speakers, language)
    topic_terms = set(search_terms(topic, language))
    asks_agenda = bool(dates) and topic_terms <= _GENERIC_WORDS
    weights = _weights(counts, {IN_PERIOD} if asks_agenda else topic_terms)
    if not all(counts.frequencies.get(word) for word in _bare_stop_words(query)):
        weights = {term: weights[term] for term in search_terms(query, language) if term in weights}
    named = named_entities(query, entities, weights, language)
    other_names = {term: weights[own] for term, own in named.synonyms.items()}
    return ParsedQuery(
        topic=" ".join([topic if topic_terms else query, *named.other_names]),
        weights=weights | {IN_PERIOD: counts.idf(IN_PERIOD)} if asks_agenda else weights,
        retrieval_weights=_within_postings_budget(weights, counts) | other_names,
        synonyms=named.synonyms,
        entities=named.terms_by_entity,
        asked_about=[
            entity_id
            for entity_id, implied in named.terms_by_entity.items()
            if topic_terms <= _GENERIC_WORDS or set(implied).isdisjoint(speakers)
        ],
        speakers=speakers,
        periods=tuple(periods)[:_MAX_PERIODS],
        language=language,
        texts_in_space=counts.total,
        is_keyword_query=len(topic.split()) <= _MAX_WORDS_OF_KEYWORD_QUERY and not _ASKS.search(query),
        asks_when=bool(_ASKS_WHEN.search(query)),
        asks_name=bool(_ASKS_NAME.search(query)),
        asks_assistant=bool(_ASKS_ASSISTANT.search(query)),
    )


def _bare_stop_words(query: str) -> list[str]:
    """A query such as "the who" may be a name, if the space has each of its words as one."""
    words = query.lower().split()
    return words if STOP_WORDS.issuperset(words) else []


def _without_dates(query: str, dates: list[DateMention]) -> str:
    for mention in reversed(dates):
        query = query[: mention.start] + query[mention.end :]
    return query


def _without_speakers(query: str, speakers: tuple[str, ...], language: str) -> str:
    """Only a capital or a possessive shows that "mark" or "coffee" means Mark or the Coffee Bot."""

    def unless_speaker(word: re.Match[str]) -> str:
        looks_like_name = word[1][0].isupper() or word[0] != word[1]
        is_speaker = looks_like_name and not set(speaker_terms(word[1], language)).isdisjoint(speakers)
        return "" if is_speaker else word[0]

    return " ".join((_NAME.sub(unless_speaker, query) if speakers else query).split())


def _weights(counts: TermCounts, topic_terms: set[str]) -> dict[str, float]:
    weights = {
        term: counts.idf(term) * (1 if term in topic_terms or not topic_terms else _CIRCUMSTANCE_SHARE)
        for term in counts.frequencies
        if term[0] != SPEAKER_MARK and (counts.frequencies[term] or term not in STOP_WORDS)
    }
    kept = sorted(weights, key=lambda term: (not counts.frequencies[term], -weights[term]))[:_MAX_MATCHED]
    return {term: weight for term, weight in weights.items() if term in kept}


def _within_postings_budget(weights: dict[str, float], counts: TermCounts) -> dict[str, float]:
    kept: dict[str, float] = {}
    postings = 0
    for term in sorted(weights, key=counts.frequencies.__getitem__):
        if postings and postings + counts.frequencies[term] > _MAX_POSTINGS:
            break
        kept[term] = weights[term]
        postings += counts.frequencies[term]
    return kept
