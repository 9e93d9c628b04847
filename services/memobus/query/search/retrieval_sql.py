"""The statements that retrieve a space's items: `KEYWORDS` and `VECTORS`.

LATERAL and OFFSET 0 fix each join's order, so that one plan suits spaces of every size.
"""

from typing import NamedTuple

from memobus.query.search.conversation import NEIGHBOURS
from memobus.query.search.filters import MEMORY_IS_VISIBLE, MESSAGE_IS_VISIBLE, SUMMARY_IS_VISIBLE
from memobus.query.shown_memories import subject_name_of
from memobus.store.statements import Statement

_SUMMARIES, _DATED = 2, 24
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
    SELECT p.*, t.role FROM passages p, LATERAL (
        SELECT role FROM messages t WHERE space_id = :space AND id = p.message_id AND {MESSAGE_IS_VISIBLE}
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
            LIMIT least({_DATED}, :passages)) in_order) nearest"""

# The plans and events of each period, the most exact first, and the most important memories about each
# entity.
_PLANS = f"""
    SELECT plan.* FROM unnest(:firsts::date[], :lasts::date[]) AS period (first, last), LATERAL (
        SELECT * FROM memories t
        WHERE space_id = :space AND happens_to >= period.first AND happens_from <= period.last
          AND {MEMORY_IS_VISIBLE}
        ORDER BY happens_to - happens_from, importance DESC, id LIMIT 2 * :memories) plan"""
_ABOUT_ENTITIES = f"""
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


def _terms(owner: str) -> str:
    return f"""array_to_string(ARRAY(
    SELECT term FROM {owner}_terms WHERE space_id = :space AND {owner}_id = t.id), ' ')"""


def _ordinal(day: str) -> str:
    return f"coalesce({day} - DATE '0001-01-01' + 1, 0)"


_PASSAGE_FIELDS = f"""
    terms, id, message_id, thread_id, date_part('epoch', sent_at),
    role IN ('user', 'episode', 'document'),
    first_person, names, numbers, text LIKE '%?', {_ordinal("first_day")}, {_ordinal("last_day")}"""
_MEMORY_FIELDS = f"""
    {_terms("memory")}, id, date_part('epoch', valid_from),
    {_ordinal("happens_from")}, {_ordinal("happens_to")},
    CASE WHEN :names_speaker THEN coalesce({subject_name_of("t")}, subject) END,
    status, importance, confidence, permanence, confirmed_at,
    ARRAY(SELECT (id, is_topic) FROM unnest(:entities::uuid[]) AS entity (id), LATERAL (
        SELECT is_topic FROM memory_entities
        WHERE (space_id, entity_id, memory_id) = (:space, entity.id, t.id) OFFSET 0) link)"""


def _statement(passages: str, more_passages: str, memories: str, summaries: str, cosines: str) -> Statement:
    """Only the better half of the passages bring their neighbours: the others' add time and no recall."""
    return Statement(f"""
    WITH {passages},
    ranked AS (SELECT id, row_number() OVER () AS place FROM best_passages {more_passages}),
    windows AS (
        SELECT p.id, {_neighbours("<", "DESC")} AS before, {_neighbours(">", "ASC")} AS after
        FROM (SELECT id FROM ranked WHERE place <= :passages / 2
              EXCEPT SELECT unnest(:known_windows::bigint[])) wanted,
            LATERAL (SELECT * FROM passages WHERE space_id = :space AND id = wanted.id OFFSET 0) p),
    new_passages AS (
        SELECT id FROM ranked UNION ALL SELECT unnest(before || after) FROM windows
        EXCEPT SELECT unnest(:known_passages::bigint[])),
    best_memories AS ({memories}),
    best_summaries AS ({summaries})
    SELECT CASE WHEN :passages > 0 THEN (SELECT count(*) FROM shortlist) END,
        ARRAY(SELECT message_id FROM best_passages),
        ARRAY(SELECT shown.fields FROM new_passages wanted, LATERAL (
            SELECT ({_PASSAGE_FIELDS}) AS fields FROM ({_PASSAGE}) passage OFFSET 0) shown),
        ARRAY(SELECT (id, before, after) FROM windows),
        ARRAY(SELECT ({_MEMORY_FIELDS}) FROM best_memories t WHERE id <> ALL (:known_memories::uuid[])),
        ARRAY(SELECT ({_terms("summary")}, id, date_part('epoch', covers_to)) FROM best_summaries t),
        {cosines}""")


# Summaries fill the page where memories do not.
_SUMMARY_COUNT = (
    f"least(:summaries::integer, greatest(:page - (SELECT count(*) FROM best_memories), {_SUMMARIES}))"
)


def _keyword_statement(passages: str) -> Statement:
    memories = _best(_by_keyword("memory"), _MEMORY, ":memories::integer")
    return _statement(
        passages,
        more_passages="",
        memories=f"({memories}) UNION ALL {_PLANS} UNION ALL {_ABOUT_ENTITIES}",
        summaries=_best(_by_keyword("summary"), _SUMMARY, _SUMMARY_COUNT),
        cosines="ARRAY[]::record[]",
    )


def _cosines(owner: str, known: str, new: str) -> str:
    return f"""ARRAY(
    SELECT (id, -{_distance(owner, "compared.id")})
    FROM unnest({known} || ARRAY(SELECT id FROM {new})) compared (id))"""


def _vector_statement(passages: str) -> Statement:
    cosines = [
        _cosines("passage", ":known_passages", "new_passages"),
        _cosines("memory", ":known_memories::uuid[]", "best_memories"),
        _cosines("summary", ":known_summaries::uuid[]", "best_summaries"),
    ]
    return _statement(
        passages,
        more_passages=f"UNION ALL {_DATED_PASSAGES}",
        memories=_best(_by_vector("memory"), _MEMORY, ":memories::integer"),
        summaries=_best(_by_vector("summary"), _SUMMARY, _SUMMARY_COUNT),
        cosines=", ".join(cosines),
    )


class Variants(NamedTuple):
    """`thorough` runs only if `quick` has found too few.

    Both return the shortlist's length, the best passages' message ids, and then the fields of `Retrieved`.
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
