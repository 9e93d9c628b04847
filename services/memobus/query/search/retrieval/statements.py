"""The statements that retrieve a space's items without an index: `KEYWORDS` and `VECTORS`.

LATERAL and OFFSET 0 fix each join's order, so that one plan suits spaces of every size.
"""

from typing import Any, NamedTuple

from memobus.query.search.filters import MEMORY_IS_VISIBLE, MESSAGE_IS_VISIBLE, SUMMARY_IS_VISIBLE
from memobus.query.search.parsing import ParsedSearch
from memobus.query.search.retrieval.index import NEIGHBOURS
from memobus.query.search.retrieval.items import item_arrays
from memobus.query.search.retrieval.quotas import MIN_SUMMARIES, PASSAGES_PER_PERIOD, quotas_of
from memobus.store.statements import Statement

_MAX_IN_PERIOD, _MAX_LINKS = 1_000, 100
_SAMPLE = 3_000


# Each way to score gives (id, distance). Vectors have length 1, so <#> orders by cosine.
def _by_keyword(owner: str) -> str:
    return f"""
    SELECT posting.id, -sum(posting.weight * wanted.weight) AS distance
    FROM unnest(:terms::text[], :weights::real[]) AS wanted (term, weight), LATERAL (
        SELECT {owner}_id AS id, weight FROM {owner}_terms
        WHERE space_id = :space AND term = wanted.term OFFSET 0) posting
    GROUP BY posting.id"""


def _by_vector(owner: str) -> str:
    return f"""
    SELECT {owner}_id AS id, embedding <#> :vector AS distance FROM {owner}_vectors
    WHERE space_id = :space AND model = :model"""


def _distance(owner: str, row_id: str) -> str:
    return f"""(
    SELECT CASE WHEN model = :model THEN embedding <#> :vector END FROM {owner}_vectors
    WHERE space_id = :space AND {owner}_id = {row_id})"""


# A binary-quantised vector is a sixteenth of the size, and is read from an index alone. In a huge space, most
# are dropped before the sort: what would miss the shortlist of a sample must also miss that of the space.
_HAMMING = "bits <~> (SELECT substring(binary_quantize(:vector::halfvec)::varbit FOR 1024))"
_WITH_VECTORS = "passage_vectors WHERE space_id = :space AND model = :model"
_BY_QUANTIZED_VECTOR = f"""
    SELECT near.id, {_distance("passage", "near.id")} AS distance FROM (
        SELECT passage_id AS id FROM {_WITH_VECTORS} AND (NOT :is_huge OR {_HAMMING} <= coalesce((
            SELECT apart FROM (SELECT {_HAMMING} AS apart FROM {_WITH_VECTORS} LIMIT {_SAMPLE}) sample
            ORDER BY apart OFFSET :shortlist LIMIT 1), 'Infinity'))
        ORDER BY {_HAMMING}, passage_id LIMIT :shortlist) near"""

# Each of these selects the row with the id `wanted.id`, if the caller may see it.
_PASSAGE = f"""
    SELECT p.* FROM passages p, LATERAL (
        SELECT FROM messages t WHERE space_id = :space AND id = p.message_id AND {MESSAGE_IS_VISIBLE}
        OFFSET 0) t
    WHERE p.space_id = :space AND p.id = wanted.id"""
_MEMORY = f"SELECT * FROM memories t WHERE space_id = :space AND id = wanted.id AND {MEMORY_IS_VISIBLE}"
_SUMMARY = f"SELECT * FROM summaries t WHERE space_id = :space AND id = wanted.id AND {SUMMARY_IS_VISIBLE}"


def _best(scored: str, row: str, count: str) -> str:
    """The best `count` visible rows. The second sort runs only if too few of the shortlist are visible."""
    return f"""
    SELECT shown.* FROM (
        ({scored} ORDER BY distance, id LIMIT :shortlist)
        UNION ALL ({scored} ORDER BY distance, id OFFSET :shortlist)
    ) wanted, LATERAL ({row} OFFSET 0) shown LIMIT {count}"""


def _shortlisted(scored: str) -> str:
    """Scores first and filters only the best, which is quick while the filters let a fair share through."""
    return f"""
    shortlist AS MATERIALIZED ({scored} ORDER BY distance, id LIMIT :shortlist),
    best_passages AS (
        SELECT shown.id, shown.message_id FROM shortlist wanted, LATERAL (
            SELECT id, message_id FROM ({_PASSAGE}) passage OFFSET 0) shown LIMIT :passages)"""


def _filtered(scored: str) -> str:
    """Filters everything, and takes only the best passage of each message."""
    return f"""
    shortlist AS (SELECT WHERE false),
    best_passages AS (
        SELECT id, message_id FROM (
            SELECT DISTINCT ON (message_id) * FROM ({scored}) scored ORDER BY message_id, distance) best
        WHERE distance IS NOT NULL ORDER BY distance, id LIMIT :passages)"""


_VISIBLE_BY_KEYWORD = f"""
    SELECT wanted.*, shown.message_id FROM ({_by_keyword("passage")}) wanted, LATERAL (
        SELECT message_id FROM ({_PASSAGE}) passage OFFSET 0) shown"""
_VISIBLE_BY_VECTOR = f"""
    SELECT p.id, t.id AS message_id, {_distance("passage", "p.id")} AS distance FROM (
        SELECT * FROM messages WHERE space_id = :space AND thread_id = :thread::bigint
        UNION ALL SELECT * FROM messages WHERE space_id = :space AND :thread IS NULL
    ) t, LATERAL (SELECT id FROM passages WHERE space_id = :space AND message_id = t.id OFFSET 0) p
    WHERE {MESSAGE_IS_VISIBLE} OFFSET 0"""

# The nearest of the passages that were sent in each period, or that tell of it.
_DATED_PASSAGES = f"""
    SELECT nearest.*
    FROM unnest(:starts::timestamptz[], :ends::timestamptz[], :firsts::date[], :lasts::date[])
        AS period (start, stop, first, last), LATERAL (
        SELECT id, row_number() OVER () AS place FROM (
            SELECT id FROM (
                (SELECT p.id FROM messages m, LATERAL (
                     SELECT id FROM passages WHERE space_id = :space AND message_id = m.id OFFSET 0) p
                 WHERE m.space_id = :space AND m.sent_at BETWEEN period.start AND period.stop
                 ORDER BY m.sent_at LIMIT {_MAX_IN_PERIOD})
                UNION
                (SELECT id FROM passages
                 WHERE space_id = :space AND first_day BETWEEN period.first AND period.last
                 ORDER BY first_day LIMIT {_MAX_IN_PERIOD})) dated
            ORDER BY {_distance("passage", "dated.id")}, id
            LIMIT least({PASSAGES_PER_PERIOD}, :passages)) in_order) nearest"""

# The plans and events of each period, the most exact first, and the most important memories about each
# entity.
NAMED_MEMORIES = f"""
    SELECT plan.* FROM unnest(:firsts::date[], :lasts::date[]) AS period (first, last), LATERAL (
        SELECT * FROM memories t
        WHERE space_id = :space AND happens_to >= period.first AND happens_from <= period.last
          AND {MEMORY_IS_VISIBLE}
        ORDER BY happens_to - happens_from, importance DESC, id LIMIT 2 * :memories) plan
    UNION ALL
    SELECT about.* FROM unnest(:asked_about::uuid[]) AS entity (id), LATERAL (
        SELECT shown.* FROM (
            SELECT memory_id AS id, is_topic FROM memory_entities
            WHERE space_id = :space AND entity_id = entity.id ORDER BY is_topic DESC LIMIT {_MAX_LINKS}
        ) wanted, LATERAL ({_MEMORY} OFFSET 0) shown
        ORDER BY is_topic DESC, importance DESC, confirmed_at DESC, id LIMIT :memories) about"""


def _neighbours(side: str, order: str) -> str:
    return f"""ARRAY(
    SELECT id FROM passages WHERE space_id = :space AND thread_id = p.thread_id
        AND (sent_at, arrival, position) {side} (p.sent_at, p.arrival, p.position)
    ORDER BY sent_at {order}, arrival {order}, position {order} LIMIT {NEIGHBOURS})"""


_NEW_PASSAGES = f"SELECT shown.* FROM new_passages wanted, LATERAL ({_PASSAGE} OFFSET 0) shown"
_SUMMARY_COUNT = (
    f"least(:summaries::integer, greatest(:page - (SELECT count(*) FROM best_memories), {MIN_SUMMARIES}))"
)


def _statement(passages: str, more_passages: str, memories: str, summaries: str) -> Statement:
    return Statement(f"""
    WITH {passages},
    ranked AS (SELECT id, row_number() OVER () AS place FROM best_passages {more_passages}),
    windows AS (
        SELECT p.id, {_neighbours("<", "DESC")} AS before, {_neighbours(">", "ASC")} AS after
        FROM (SELECT DISTINCT id FROM ranked WHERE place <= :passages / 2) wanted,
            LATERAL (SELECT * FROM passages WHERE space_id = :space AND id = wanted.id OFFSET 0) p),
    new_passages AS (
        SELECT id FROM ranked UNION ALL SELECT unnest(before || after) FROM windows
        EXCEPT SELECT unnest(:known_passages::bigint[])),
    best_memories AS ({memories})
    SELECT CASE WHEN :passages > 0 THEN (SELECT count(*) FROM shortlist) END,
        ARRAY(SELECT message_id FROM best_passages),
        ARRAY(SELECT (id, before, after) FROM windows),
        {item_arrays(_NEW_PASSAGES, "TABLE best_memories", summaries)}""")


def _keyword_statement(passages: str) -> Statement:
    memories = _best(_by_keyword("memory"), _MEMORY, ":memories::integer")
    return _statement(
        passages,
        more_passages="",
        memories=f"({memories}) UNION ALL {NAMED_MEMORIES}",
        summaries=_best(_by_keyword("summary"), _SUMMARY, _SUMMARY_COUNT),
    )


def _vector_statement(passages: str) -> Statement:
    return _statement(
        passages,
        more_passages=f"UNION ALL {_DATED_PASSAGES}",
        memories=_best(_by_vector("memory"), _MEMORY, ":memories::integer"),
        summaries=_best(_by_vector("summary"), _SUMMARY, _SUMMARY_COUNT),
    )


def values_for(search: ParsedSearch) -> dict[str, Any]:
    """The parameters that all statements of retrieval share."""
    return {
        **search.filters,
        **quotas_of(search)._asdict(),
        "firsts": [each.first for each in search.query.periods],
        "lasts": [each.last for each in search.query.periods],
        "asked_about": search.query.asked_about,
    }


class Variants(NamedTuple):
    """`thorough` runs only if `quick` has found too few.

    Both return the shortlist's length, the best passages' message ids, their windows, and `item_arrays`.
    """

    quick: Statement
    thorough: Statement


KEYWORDS = Variants(
    _keyword_statement(_shortlisted(_by_keyword("passage"))),
    _keyword_statement(_filtered(_VISIBLE_BY_KEYWORD)),
)
VECTORS = Variants(
    _vector_statement(_shortlisted(_BY_QUANTIZED_VECTOR)), _vector_statement(_filtered(_VISIBLE_BY_VECTOR))
)
