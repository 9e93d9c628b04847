"""A request, read against its space."""

from dataclasses import dataclass, replace
from datetime import datetime

from memobus.bus.embedding import QueryVector
from memobus.contracts.search import Mode, Search
from memobus.offloading import off_loop_if_long
from memobus.query.search import store
from memobus.query.search.question import Question, TermCounts, read_question, terms_to_count
from memobus.store.database import Transaction
from memobus.store.spaces import Space
from memobus.text.cleaning import clean
from memobus.text.secrets import mask_secrets


@dataclass(frozen=True)
class Asked:
    request: Search
    space: Space
    query: str
    now: datetime
    counts: TermCounts
    question: Question
    vector: QueryVector | None = None

    @property
    def mode(self) -> Mode:
        return self.request.mode if self.vector else "keyword"

    def with_vector(self, vector: QueryVector | None) -> "Asked":
        """Without one, even a semantic search goes by its words."""
        by_meaning_alone = vector and self.request.mode == "semantic"
        question = replace(self.question, weights={}) if by_meaning_alone else self.question
        return replace(self, question=question, vector=vector)


async def read_request(tx: Transaction, request: Search) -> Asked | None:
    """None if there is nothing to recall, or nothing to look for."""
    space, settings = tx.space, tx.space.settings
    query = mask_secrets(clean(request.query)) if settings.mask_secrets else clean(request.query)
    if not (space.exists and settings.memory_enabled and query):
        return None
    counts = await store.count_terms(tx, terms_to_count(query, settings.language))
    now = space.time(request.now or request.as_of) or tx.now
    today = now.astimezone(settings.zone)
    question = await off_loop_if_long(len(query), read_question, query, today, settings.language, counts)
    return Asked(request, space, query, now, counts, question)
