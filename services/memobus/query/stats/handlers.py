"""A space in figures."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar, get_args

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import limits
from memobus.contracts import operations as ops
from memobus.contracts.access import Caller
from memobus.contracts.base import AgentRequest
from memobus.contracts.memories import Status
from memobus.contracts.upkeep import AgentCount, DayCount, Stats
from memobus.memories.rows import published
from memobus.memories.visibility import visibility_of
from memobus.query.stats import store
from memobus.query.stats.store import MemoryGroup
from memobus.store.paging import that_fit

router: Router[Runtime] = Router()

Key = TypeVar("Key")

_MAX_RECALLED = 10
_MAX_AGENTS = 200
_MAX_DAYS = 3660


@router.operation(ops.STATS)
async def stats(runtime: Runtime, caller: Caller, request: AgentRequest) -> Stats:
    async with runtime.db.space(caller.tenant, request) as tx:
        visibility = visibility_of(tx, caller, request)
        groups = await store.memory_groups(tx, visibility)
        conversations = await store.conversations(tx, visibility)
        pending_proposals = await store.pending_proposals(tx, visibility)
        most_recalled = await published(tx, await store.most_recalled(tx, visibility, _MAX_RECALLED))
        days = await store.memories_by_day(tx, visibility)
    current = [group for group in groups if group.status in ("active", "stale")]
    by_agent = _totals(current, lambda group: group.agent_id).most_common(_MAX_AGENTS)
    return Stats(
        memories=sum(group.count for group in current),
        by_status=dict.fromkeys(get_args(Status), 0) | _totals(groups, lambda group: group.status),
        by_kind=_totals(current, lambda group: group.kind),
        by_category=_totals(current, lambda group: group.category),
        by_agent=[AgentCount(agent_id=agent_id, count=count) for agent_id, count in by_agent],
        messages=conversations.messages,
        threads=conversations.threads,
        pending_proposals=pending_proposals,
        storage_bytes=conversations.text_bytes + sum(group.text_bytes for group in groups),
        most_recalled=that_fit(most_recalled, limits.MAX_BODY_BYTES // 2),
        timeline=[DayCount(day=day, count=days[day]) for day in sorted(days)[-_MAX_DAYS:]],
    )


def _totals(groups: Iterable[MemoryGroup], key: Callable[[MemoryGroup], Key]) -> Counter[Key]:
    totals: Counter[Key] = Counter()
    for group in groups:
        totals[key(group)] += group.count
    return totals
