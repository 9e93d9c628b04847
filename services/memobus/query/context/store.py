"""What context reads before it searches: the thread's last turns, and the memories that need no query."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from memobus.contracts.limits import MAX_EARLIER_TURNS
from memobus.contracts.memories import Source
from memobus.contracts.messages import Speaker
from memobus.contracts.search import Result
from memobus.memories.rows import MEMORY_COLUMNS, sources_in, text_as_of
from memobus.memories.updates import said_by
from memobus.query.context.inputs import KnownMemory
from memobus.query.remembered import Remembered, as_remembered, remembered_columns
from memobus.query.search.filters import MEMORY_IS_VISIBLE, MESSAGE_IS_VISIBLE, UPDATE_IS_VISIBLE
from memobus.store.database import Transaction
from memobus.store.spaces import Space
from memobus.store.statements import Statement
from memobus.text.periods import Period

_SOON = timedelta(days=7)
_MOST_COMING_UP, _MOST_IN_A_PERIOD = 8, 40
# "This summer" is on no particular day, so it is not listed under one.
_LONGEST_PLAN_DAYS = 31

_LAST_TURNS = Statement(f"""
SELECT content FROM recallable_messages t
WHERE space_id = :space AND role IN ('user', 'assistant') AND is_spoken AND {MESSAGE_IS_VISIBLE}
  AND thread_id = (SELECT id FROM threads WHERE space_id = :space AND external_id = :thread_name)
ORDER BY sent_at DESC, arrival DESC LIMIT {MAX_EARLIER_TURNS + 1}
""")

# An instruction is not about any one order or topic, so only metadata that says otherwise keeps it out.
_DIRECTIVE_IS_VISIBLE = MEMORY_IS_VISIBLE.replace("t.tags", "(t.tags || :tags)").replace(
    "t.metadata", "(:where || t.metadata)"
)

# A plan whose days have passed is left to the query, unless that asks for everything.
_IS_NOT_OVER = """(:least_importance > 0 AND kind IN ('event', 'context') AND permanence <> 'permanent'
    AND happens_to >= valid_from::date AND happens_to < :today) IS NOT TRUE"""


def _known(indexed: str) -> Statement:
    """`indexed` is a condition that lets the index of current memories be used."""
    visible = f"FROM memories t WHERE space_id = :space AND {MEMORY_IS_VISIBLE}"
    pinned = f"{visible} AND {_IS_NOT_OVER}"
    facts = f"{pinned} AND {indexed} AND importance >= :least_importance"
    return Statement(f"""
    WITH standing AS (
        (SELECT id FROM memories t
         WHERE space_id = :space AND {_DIRECTIVE_IS_VISIBLE} AND kind IN ('instruction', 'rule')
         ORDER BY subject <> :asker IS TRUE,
                  array_position('{{warning,proven,established,candidate}}', maturity) NULLS FIRST,
                  importance DESC, confirmed_at DESC, statement LIMIT :critical)
        UNION (SELECT id {pinned} AND (importance >= 9 OR importance >= 7 AND permanence = 'permanent')
               ORDER BY subject <> :asker IS TRUE, permanence <> 'permanent', importance DESC,
                        confirmed_at DESC, statement LIMIT :critical)
        UNION (SELECT id {facts} ORDER BY importance DESC, confirmed_at DESC, statement LIMIT :others)
        UNION (SELECT id {facts} AND :asker::text IS NOT NULL AND subject = :asker
               ORDER BY importance DESC, confirmed_at DESC, statement LIMIT :others)),
    chosen AS (
        SELECT id, 0 AS period FROM standing UNION ALL
        SELECT plan.id, period.number
        FROM unnest(:firsts::date[], :lasts::date[], :counts::integer[])
            WITH ORDINALITY AS period (first, last, count, number), LATERAL (
            SELECT id {visible} AND happens_to >= period.first AND happens_from <= period.last
              AND happens_to - happens_from <= greatest({_LONGEST_PLAN_DAYS}, period.last - period.first)
            ORDER BY happens_to, happens_from DESC, statement LIMIT period.count) plan)
    SELECT period, {sources_in("memories")}, {remembered_columns(UPDATE_IS_VISIBLE)},
        {text_as_of("memories", ":as_of")}, {MEMORY_COLUMNS}
    FROM chosen, LATERAL (SELECT * FROM memories WHERE space_id = :space AND id = chosen.id OFFSET 0) memories
    ORDER BY period, happens_from, happens_to, statement""")


_KNOWN_NOW, _KNOWN_THEN = _known("status IN ('active', 'stale')"), _known("true")


class StandingLimits(NamedTuple):
    critical: int
    others: int
    least_importance: int
    asker: str | None


class Known(NamedTuple):
    standing: list[KnownMemory]
    coming_up: list[KnownMemory]
    in_period: list[KnownMemory]


async def last_turns(tx: Transaction, filters: Mapping[str, Any], thread: str) -> list[str]:
    """In the order said. One more than is needed, since the last may be the query itself."""
    unfiltered = {**filters, "tags": None, "where": None, "thread_name": thread}
    return [content for (content,) in reversed(await _LAST_TURNS.fetch(tx.conn, unfiltered))]


async def known_memories(
    tx: Transaction,
    filters: Mapping[str, Any],
    limits: StandingLimits,
    periods: Sequence[Period],
    now: datetime,
) -> Known:
    """`now` is in the space's time zone."""
    spans: list[tuple[date, date, int]] = [(now.date(), now.date() + _SOON, _MOST_COMING_UP)]
    spans += [(each.first, each.last, _MOST_IN_A_PERIOD) for each in periods]
    days = dict(zip(("firsts", "lasts", "counts"), zip(*spans, strict=True), strict=True))
    statement = _KNOWN_THEN if filters["as_of"] else _KNOWN_NOW
    rows = await statement.fetch(tx.conn, {**filters, **limits._asdict(), **days, "today": now.date()})
    found: defaultdict[int, list[KnownMemory]] = defaultdict(list)
    for row, each in zip(rows, await as_remembered(tx, [row[2:] for row in rows]), strict=True):
        sources = [Source(thread_id=thread, message_id=message) for thread, message in row[1]]
        found[min(row[0], 2)].append(with_result(each, sources, tx.space, now, filters["as_of"]))
    return Known(found[0], found[1], found[2])


def with_result(
    remembered: Remembered, sources: list[Source], space: Space, now: datetime, as_of: datetime | None = None
) -> KnownMemory:
    """No query was matched, so its score is 0."""
    memory = remembered.memory
    result = Result(
        type="memory",
        id=str(memory.id),
        text=remembered.text,
        score=0,
        at=memory.valid_from,
        group_id=space.group_id,
        thread_id=sources[-1].thread_id if sources else None,
        speaker=Speaker(id=memory.subject, name=remembered.subject_name) if memory.subject else None,
        sources=sources,
        tags=memory.tags,
        metadata=memory.metadata,
        happens_from=memory.happens_from,
        happens_to=memory.happens_to,
        kind=memory.kind,
        status=memory.status if memory.is_current else "active",  # as it stood at `as_of`
        confidence=round(memory.confidence_at(now), 4),
        said_since=said_by(remembered.updates, as_of),
    )
    return KnownMemory(memory, result)
