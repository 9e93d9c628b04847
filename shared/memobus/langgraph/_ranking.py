"""Orders a namespace's items by memobus's search."""

from datetime import UTC, datetime, timedelta

from memobus.client import Space
from memobus.contracts import limits
from memobus.contracts.memories import Memory
from memobus.langgraph._items import SEARCHABLE

_JUST_WRITTEN = timedelta(seconds=5)
_FLUSH_SECONDS = 2
_LIMIT_GROWTH = 8


def scores_of(space: Space, query: str, memories: list[Memory], count: int) -> dict[str, float]:
    """Return search scores by memory id, for at least the best `count` of the searchable memories."""
    wanted = {str(memory.id) for memory in memories if SEARCHABLE in memory.tags}
    if not (wanted and count):
        return {}
    if any(datetime.now(UTC) - memory.updated_at < _JUST_WRITTEN for memory in memories):
        # Until it is embedded, an item is found only by its words.
        space.flush(timeout=_FLUSH_SECONDS)
    limit = min(count, limits.MAX_PAGE)
    # Search knows no namespaces or filters, so items that are not wanted can fill its page.
    while True:
        hits = space.search(query, types=["memory"], tags=[SEARCHABLE], limit=limit).results
        scores = {hit.id: hit.score for hit in hits if hit.id in wanted}
        if len(scores) >= min(count, len(wanted)) or len(hits) < limit or limit == limits.MAX_PAGE:
            return scores
        limit = min(limit * _LIMIT_GROWTH, limits.MAX_PAGE)
