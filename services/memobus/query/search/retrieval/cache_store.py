"""What has changed in a space since its index was read, what one search may not see, and the items to load.

Postgres applies the filters, so they are written only once, and an index knows nothing of who may see what.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from memobus.indexing.changes import CHANGES_COMPLETE_FOR
from memobus.query.search.filters import (
    MEMORY_IS_VISIBLE,
    MESSAGE_IS_VISIBLE,
    SUMMARY_IS_VISIBLE,
    filters_set_in,
)
from memobus.query.search.parsing import ParsedSearch
from memobus.query.search.retrieval.index import Records
from memobus.query.search.retrieval.items import ItemId, digest_of, item_arrays
from memobus.query.search.retrieval.statements import NAMED_MEMORIES, values_for
from memobus.store.connection import Connection
from memobus.store.database import Transaction
from memobus.store.statements import Statement

MAX_CHANGES = 2_000
# Of each kind. Adding a page to an index holds up the event loop for some 10 ms.
_PAGE_SIZE = 1_000

_ID_TYPES = {"passages": "bigint", "memories": "uuid", "summaries": "uuid"}
_VERSION = "(pg_current_snapshot()::text, now(), pg_postmaster_start_time())"


def _hidden(table: str, is_visible: str, is_wanted: str) -> str:
    return f"SELECT id FROM {table} t WHERE {is_wanted} AND space_id = :space AND ({is_visible}) IS NOT TRUE"


# A restored dump can hold transactions' numbers from the future.
_SURVEY = Statement(f"""
SELECT {_VERSION},
    ARRAY(SELECT item FROM item_changes, unnest(passages, memories, summaries) AS item
          WHERE space_id = :space AND written_by >= pg_snapshot_xmin(:snapshot::text::pg_snapshot)
            AND written_by < pg_snapshot_xmax(pg_current_snapshot())
            AND NOT pg_visible_in_snapshot(written_by, :snapshot::pg_snapshot)
          LIMIT :most::integer),
    ARRAY({_hidden("messages", MESSAGE_IS_VISIBLE, ":filters_messages")}),
    ARRAY(SELECT {digest_of("text")} FROM unnest(:excluded_texts) AS text),
    ARRAY({_hidden("memories", MEMORY_IS_VISIBLE, ":memories::integer > 0")}
          UNION ALL {_hidden("summaries", SUMMARY_IS_VISIBLE, ":summaries::integer > 0")}),
    ARRAY(SELECT id FROM ({NAMED_MEMORIES}) named)
""")


def _by_id(table: str) -> str:
    return f"""
    SELECT t.* FROM unnest(:{table}::{_ID_TYPES[table]}[]) AS wanted (id),
        LATERAL (SELECT * FROM {table} WHERE space_id = :space AND id = wanted.id OFFSET 0) t"""


def _page(table: str) -> str:
    return f"SELECT * FROM {table} WHERE space_id = :space AND id > :{table} ORDER BY id LIMIT :size"


_BY_ID = Statement(f"SELECT {item_arrays(*map(_by_id, _ID_TYPES))}")
_PAGE = Statement(f"SELECT {item_arrays(*map(_page, _ID_TYPES))}")


class Version(NamedTuple):
    snapshot: str
    taken_at: datetime
    server_started_at: datetime

    def follows(self, earlier: "Version | None") -> bool:
        """After a restart or a failover, Postgres may have lost commits and be using their numbers again."""
        if earlier is None or earlier.server_started_at != self.server_started_at:
            return False
        return self.taken_at - earlier.taken_at < CHANGES_COMPLETE_FOR


class Page(NamedTuple):
    """The id after which each kind goes on, or None for a kind that is finished."""

    passages: int | None
    memories: UUID | None
    summaries: UUID | None

    @property
    def is_past_the_end(self) -> bool:
        return all(after is None for after in self)


FIRST_PAGE = Page(0, UUID(int=0), UUID(int=0))


class Survey(NamedTuple):
    version: Version
    changes: list[tuple[Any, ...]]
    """A passage's, a memory's and a summary's id, or None. Some are left out beyond `MAX_CHANGES`."""
    hidden_messages: list[int]
    hidden_digests: list[int]
    hidden_items: list[UUID]
    named: list[UUID]
    """The plans in the query's periods, and the memories about its entities."""


async def survey(connection: Connection, search: ParsedSearch, since: Version | None) -> Survey:
    values = {
        **values_for(search),
        "snapshot": since and since.snapshot,
        "most": MAX_CHANGES + 1,
        "filters_messages": "message" in search.types
        and bool(filters_set_in(MESSAGE_IS_VISIBLE, search.filters)),
    }
    version, *rest = await _SURVEY.fetch_one(connection, values)
    return Survey(Version(*version), *rest)


async def current_version(connection: Connection) -> Version:
    return Version(*await connection.fetchval(f"SELECT {_VERSION}"))


async def items_by_id(tx: Transaction, ids: Sequence[list[ItemId]]) -> list[Records]:
    """`ids` has a list for each kind. Items that no longer exist are left out."""
    return list(await _BY_ID.fetch_one(tx.conn, dict(zip(_ID_TYPES, ids, strict=True), space=tx.space.id)))


async def page_of_items(tx: Transaction, page: Page) -> tuple[list[Records], Page]:
    """Also returns the page that follows."""
    items = list(await _PAGE.fetch_one(tx.conn, {**page._asdict(), "space": tx.space.id, "size": _PAGE_SIZE}))
    lasts = (max(each[0] for each in records) if len(records) == _PAGE_SIZE else None for records in items)
    return items, Page._make(lasts)
