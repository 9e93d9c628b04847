"""Search's SQL. LATERAL and OFFSET 0 fix each join's order, so that one plan suits spaces of every size."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, NamedTuple

from memobus.memories.rows import text_as_of
from memobus.memories.updates import updates_of
from memobus.query.search.candidates import Memory, Passage, Summary, Window
from memobus.query.search.question import TermCounts
from memobus.query.search.scope import MEMORIES, PASSAGES, SUMMARIES, Shelf
from memobus.query.search.shelves import Shelves
from memobus.redaction.outdated import outdated_in_message, outdated_in_summary
from memobus.store.database import Transaction
from memobus.text.terms import SPEAKER_MARK

# Counting stops here: a term this common says little, however much commoner it is.
_MOST_COUNTED = 10_000
_MOST_IN_PERIOD = 1_000
_NEIGHBOURS = 2

# The size of the space, and how many of its texts hold each term. For a speaker, one is enough.
_COUNT_TERMS = f"""
SELECT greatest(
           (SELECT count(*) FROM (SELECT FROM passages WHERE space_id = $1 LIMIT 1000) few),
           (SELECT count(*) * 64 FROM passages WHERE space_id = $1 AND hashint8(id) & 63 = 0))
       + (SELECT count(*) FROM (SELECT FROM memories WHERE space_id = $1 LIMIT 1000) few),
       ARRAY(
           SELECT (SELECT count(*) FROM (
               SELECT FROM passage_terms WHERE space_id = $1 AND term = wanted UNION ALL
               SELECT FROM memory_terms WHERE space_id = $1 AND term = wanted
               LIMIT CASE WHEN starts_with(wanted, '{SPEAKER_MARK}') THEN 1 ELSE {_MOST_COUNTED} END) holding)
           FROM unnest($2::text[]) AS wanted)
"""

# Three ways to score a shelf, each giving (id, distance). Vectors have length 1, so <#> orders by cosine.
_BY_KEYWORD = """
SELECT posting.id, -sum(posting.weight * wanted.weight) AS distance
FROM unnest(:terms::text[], :weights::real[]) AS wanted (term, weight), LATERAL (
    SELECT {owner}_id AS id, weight FROM {owner}_terms
    WHERE space_id = :space AND term = wanted.term OFFSET 0) posting
GROUP BY posting.id
"""
_BY_VECTOR = """
SELECT {owner}_id AS id, embedding <#> :vector AS distance FROM {owner}_vectors
WHERE space_id = :space AND model = :model
"""
_DISTANCE = """(
    SELECT CASE WHEN model = :model THEN embedding <#> :vector END FROM {owner}_vectors
    WHERE space_id = :space AND {owner}_id = t.id)"""
# The signs of a vector are a sixteenth of its size, and are read from an index alone.
_BY_SIGNS_THEN_VECTOR = f"""
SELECT t.id, {_DISTANCE} AS distance FROM (
    SELECT passage_id AS id FROM passage_vectors WHERE space_id = :space AND model = :model
    ORDER BY bits <~> (SELECT substring(binary_quantize(:vector::halfvec)::varbit FOR 1024))
    LIMIT :shortlist) t
"""

# Scores first and filters only the best, which is quick while the filters let a fair share through.
_BEST_OF_SHORTLIST = """
WITH shortlist AS MATERIALIZED ({scored} ORDER BY distance, id LIMIT :shortlist)
SELECT (SELECT count(*) FROM shortlist), array_agg(id ORDER BY distance, id), count(DISTINCT result_id) FROM (
    SELECT shortlist.*, result_id FROM shortlist, LATERAL (
        SELECT {{result_id}} AS result_id FROM {{tables}}
        WHERE t.id = shortlist.id AND {{visible}} OFFSET 0) shown
    LIMIT :wanted) best
"""

# Filters everything, and takes each result's best passage only.
_BEST_OF_ALL = """
SELECT id FROM (
    SELECT DISTINCT ON (result_id) id, distance FROM ({scored}) scored ORDER BY result_id, distance) best
WHERE distance IS NOT NULL ORDER BY distance, id LIMIT :wanted
"""
_VISIBLE_BY_KEYWORD = f"""
SELECT * FROM ({_BY_KEYWORD}) matching, LATERAL (
    SELECT {{result_id}} AS result_id FROM {{tables}} WHERE t.id = matching.id AND {{visible}} OFFSET 0) shown
"""
_VISIBLE_BY_VECTOR = f"""
SELECT t.id, {{result_id}} AS result_id, {_DISTANCE} AS distance FROM {{tables}} WHERE {{visible}} OFFSET 0
"""

# The passages that were sent in a period, or that tell of it.
_OF_PERIOD = f"""
SELECT ARRAY(
    (SELECT p.id FROM messages m, LATERAL (
         SELECT id FROM passages WHERE space_id = :space AND message_id = m.id OFFSET 0) p
     WHERE m.space_id = :space AND m.sent_at BETWEEN :start AND :end
     ORDER BY m.sent_at LIMIT {_MOST_IN_PERIOD})
    UNION
    (SELECT id FROM passages WHERE space_id = :space AND first_day BETWEEN :first_day AND :last_day
     ORDER BY first_day LIMIT {_MOST_IN_PERIOD}))
"""
_NEAREST_OF = f"SELECT id FROM unnest(:ids::bigint[]) AS t (id) ORDER BY {_DISTANCE}, id LIMIT :wanted"

# What was said just before and just after each passage, nearest first.
_WINDOWS = f"""
SELECT t.id,
    ARRAY(SELECT id FROM passages
          WHERE space_id = :space AND thread_id = t.thread_id
            AND (sent_at, arrival, position) < (t.sent_at, t.arrival, t.position)
          ORDER BY sent_at DESC, arrival DESC, position DESC LIMIT {_NEIGHBOURS}),
    ARRAY(SELECT id FROM passages
          WHERE space_id = :space AND thread_id = t.thread_id
            AND (sent_at, arrival, position) > (t.sent_at, t.arrival, t.position)
          ORDER BY sent_at, arrival, position LIMIT {_NEIGHBOURS})
FROM unnest(:ids::bigint[]) AS wanted (id),
    LATERAL (SELECT * FROM passages WHERE space_id = :space AND id = wanted.id OFFSET 0) t
"""

_THREAD = "(SELECT external_id FROM threads WHERE space_id = :space AND id = t.thread_id)"


def _rows(id_type: str, columns: str) -> str:
    """Of the wanted rows, those that may be seen, each with its cosine last."""
    return f"""
    SELECT shown.* FROM unnest(:ids::{id_type}[]) AS wanted (id), LATERAL (
        SELECT {columns}, -{_DISTANCE} FROM {{tables}} WHERE t.id = wanted.id AND {{visible}} OFFSET 0) shown
    """


_PASSAGES = _rows(
    "bigint",
    f"""t.id, t.message_id, t.position, m.external_id, {_THREAD}, m.role, m.speaker_id, m.speaker_name,
    t.sent_at, t.text, t.terms, t.first_person, t.past_verbs, t.names, t.numbers, t.first_day, t.last_day,
    {outdated_in_message("t.space_id", "t.message_id")}""",
)
_MEMORIES = _rows(
    "uuid",
    f"""t.id, {text_as_of("t", ":as_of_or_null")}, t.keywords, t.valid_from, t.subject,
    (SELECT m.speaker_name FROM memory_sources s, LATERAL (
         SELECT speaker_id, speaker_name FROM messages
         WHERE space_id = :space AND id = s.message_id OFFSET 0) m
     WHERE s.space_id = :space AND s.memory_id = t.id AND m.speaker_id = t.subject LIMIT 1),
    t.kind, t.status, t.importance, t.confidence, t.permanence, t.confirmed_at, {updates_of("t")}""",
)
_SUMMARIES = _rows(
    "uuid",
    f"""t.id, t.text, t.topics || t.decisions || t.action_items, t.covers_to, {_THREAD},
    {outdated_in_summary("t")}""",
)


class Shortlist(NamedTuple):
    scored: int
    """How many rows were on it before the filters."""
    ids: list[Any]
    results: int
    """How many results those are, since a message can have many passages."""


class Scoring(NamedTuple):
    """One way to score a shelf: quickly, and thoroughly."""

    shortlist: str
    everything: str


def _scoring(scored: str, visible: str) -> Scoring:
    return Scoring(_BEST_OF_SHORTLIST.format(scored=scored), _BEST_OF_ALL.format(scored=visible))


KEYWORDS = _scoring(_BY_KEYWORD, _VISIBLE_BY_KEYWORD)
VECTORS = _scoring(_BY_VECTOR, _VISIBLE_BY_VECTOR)
SIGNS = _scoring(_BY_SIGNS_THEN_VECTOR, _VISIBLE_BY_VECTOR)


async def count_terms(tx: Transaction, terms: list[str]) -> TermCounts:
    [(total, holding)] = await tx.conn.fetch(_COUNT_TERMS, tx.space.id, terms)
    return TermCounts(total, dict(zip(terms, holding, strict=True)))


async def best_of_shortlist(
    shelves: Shelves, shelf: Shelf, scoring: Scoring, wanted: int, length: int
) -> Shortlist:
    [(scored, ids, results)] = await shelves.fetch(scoring.shortlist, shelf, wanted=wanted, shortlist=length)
    return Shortlist(scored, ids or [], results)


async def best_of_all(shelves: Shelves, shelf: Shelf, scoring: Scoring, wanted: int) -> list[Any]:
    return [row["id"] for row in await shelves.fetch(scoring.everything, shelf, wanted=wanted)]


async def of_period(shelves: Shelves, sent: tuple[datetime, datetime], told: tuple[date, date]) -> list[int]:
    bounds = {"start": sent[0], "end": sent[1], "first_day": told[0], "last_day": told[1]}
    [(ids,)] = await shelves.fetch(_OF_PERIOD, PASSAGES, **bounds)
    return list(ids)


async def nearest_of(shelves: Shelves, ids: Sequence[int], wanted: int) -> list[int]:
    rows = await shelves.fetch(_NEAREST_OF, PASSAGES, ids=ids, wanted=wanted) if ids else []
    return [row["id"] for row in rows]


async def windows(shelves: Shelves, ids: Sequence[int]) -> list[Window]:
    rows = await shelves.fetch(_WINDOWS, PASSAGES, ids=ids) if ids else []
    return [
        Window([*reversed(before), own, *after], len(before) < _NEIGHBOURS) for own, before, after in rows
    ]


async def passages(shelves: Shelves, ids: Sequence[int]) -> list[Passage]:
    return [Passage(*row) for row in await shelves.fetch(_PASSAGES, PASSAGES, ids=ids)] if ids else []


async def memories(shelves: Shelves, ids: Sequence[Any]) -> list[Memory]:
    return [Memory(*row) for row in await shelves.fetch(_MEMORIES, MEMORIES, ids=ids)] if ids else []


async def summaries(shelves: Shelves, ids: Sequence[Any]) -> list[Summary]:
    return [Summary(*row) for row in await shelves.fetch(_SUMMARIES, SUMMARIES, ids=ids)] if ids else []
