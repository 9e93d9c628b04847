"""What context reads before it searches: the thread's last turns, and the memories that need no query."""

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
from memobus.query.context.pinned import CRITICAL, IMPORTANT
from memobus.query.search.filters import MEMORY_IS_VISIBLE, MESSAGE_IS_VISIBLE, UPDATE_IS_VISIBLE
from memobus.query.shown_memories import ShownMemory, as_shown, shown_columns
from memobus.store.database import Transaction
from memobus.store.spaces import Space
from memobus.store.statements import Statement
from memobus.text.periods import Period

_SOON = timedelta(days=7)
_MAX_COMING_UP, _MAX_IN_A_PERIOD = 8, 40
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
_IS_NOT_OVER = """(:min_importance > 0 AND kind IN ('event', 'context') AND permanence <> 'permanent'
    AND happens_to >= valid_from::date AND happens_to < :today) IS NOT TRUE"""


def _known(indexed: str) -> Statement:
    """Selects the pinned memories as period 0, and the plans of each given period under its number.

    `indexed` is a condition that lets the index of current memories be used.
    """
    visible = f"FROM memories t WHERE space_id = :space AND {MEMORY_IS_VISIBLE}"
    not_over = f"{visible} AND {_IS_NOT_OVER}"
    facts = f"{not_over} AND {indexed} AND importance >= :min_importance"
    return Statement(f"""
    WITH pinned AS (
        (SELECT id FROM memories t
         WHERE space_id = :space AND {_DIRECTIVE_IS_VISIBLE} AND kind IN ('instruction', 'rule')
         ORDER BY subject <> :asker IS TRUE,
                  array_position('{{warning,proven,established,candidate}}', maturity) NULLS FIRST,
                  importance DESC, confirmed_at DESC, statement LIMIT :critical)
        UNION (SELECT id {not_over}
               AND (importance >= {CRITICAL} OR importance >= {IMPORTANT} AND permanence = 'permanent')
               ORDER BY subject <> :asker IS TRUE, permanence <> 'permanent', importance DESC,
                        confirmed_at DESC, statement LIMIT :critical)
        UNION (SELECT id {facts} ORDER BY importance DESC, confirmed_at DESC, statement LIMIT :others)
        UNION (SELECT id {facts} AND :asker::text IS NOT NULL AND subject = :asker
               ORDER BY importance DESC, confirmed_at DESC, statement LIMIT :others)),
    chosen AS (
        SELECT id, 0 AS period FROM pinned UNION ALL
        SELECT plan.id, period.number
        FROM unnest(:firsts::date[], :lasts::date[], :counts::integer[])
            WITH ORDINALITY AS period (first, last, count, number), LATERAL (
            SELECT id {visible} AND happens_to >= period.first AND happens_from <= period.last
              AND happens_to - happens_from <= greatest({_LONGEST_PLAN_DAYS}, period.last - period.first)
            ORDER BY happens_to, happens_from DESC, statement LIMIT period.count) plan)
    SELECT period, {sources_in("memories")}, {shown_columns(UPDATE_IS_VISIBLE)},
        {text_as_of("memories", ":as_of")}, {MEMORY_COLUMNS}
    FROM chosen, LATERAL (SELECT * FROM memories WHERE space_id = :space AND id = chosen.id OFFSET 0) memories
    ORDER BY period, happens_from, happens_to, statement""")


_KNOWN_NOW, _KNOWN_THEN = _known("status IN ('active', 'stale')"), _known("true")


class PinnedLimits(NamedTuple):
    critical: int
    others: int
    min_importance: int
    asker: str | None


class Known(NamedTuple):
    pinned: list[KnownMemory]
    coming_up: list[KnownMemory]
    in_period: list[KnownMemory]


async def last_turns(tx: Transaction, filters: Mapping[str, Any], thread: str) -> list[str]:
    """The thread's last turns, oldest first. One extra is fetched, since the last may be the query itself."""
    unfiltered = {**filters, "tags": None, "where": None, "thread_name": thread}
    return [content for (content,) in reversed(await _LAST_TURNS.fetch(tx.conn, unfiltered))]


async def known_memories(
    tx: Transaction,
    filters: Mapping[str, Any],
    limits: PinnedLimits,
    periods: Sequence[Period],
    now: datetime,
) -> Known:
    """`now` is in the space's time zone."""
    spans: list[tuple[date, date, int]] = [(now.date(), now.date() + _SOON, _MAX_COMING_UP)]
    spans += [(each.first, each.last, _MAX_IN_A_PERIOD) for each in periods]
    days = dict(zip(("firsts", "lasts", "counts"), zip(*spans, strict=True), strict=True))
    statement = _KNOWN_THEN if filters["as_of"] else _KNOWN_NOW
    rows = await statement.fetch(tx.conn, {**filters, **limits._asdict(), **days, "today": now.date()})
    known = Known([], [], [])
    for row, each in zip(rows, await as_shown(tx, [row[2:] for row in rows]), strict=True):
        sources = [Source(thread_id=thread, message_id=message) for thread, message in row[1]]
        section = {0: known.pinned, 1: known.coming_up}.get(row["period"], known.in_period)
        section.append(with_result(each, sources, tx.space, now, filters["as_of"]))
    return known


def with_result(
    shown: ShownMemory, sources: list[Source], space: Space, now: datetime, as_of: datetime | None = None
) -> KnownMemory:
    """Pairs the memory with its result, whose score is 0 because no query was matched."""
    memory = shown.memory
    result = Result(
        type="memory",
        id=str(memory.id),
        text=shown.text,
        score=0,
        at=memory.valid_from,
        group_id=space.group_id,
        thread_id=sources[-1].thread_id if sources else None,
        speaker=Speaker(id=memory.subject, name=shown.subject_name) if memory.subject else None,
        sources=sources,
        tags=memory.tags,
        metadata=memory.metadata,
        happens_from=memory.happens_from,
        happens_to=memory.happens_to,
        kind=memory.kind,
        status=memory.status if memory.is_current else "active",  # as it stood at `as_of`
        confidence=round(memory.confidence_at(now), 4),
        said_since=said_by(shown.updates, as_of),
    )
    return KnownMemory(memory, result)
