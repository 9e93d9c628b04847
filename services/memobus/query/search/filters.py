"""What one search may see in one space: its filters, and what is hidden from its caller."""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any

from memobus.contracts.fields import time_range
from memobus.contracts.search import Search
from memobus.store.spaces import Space
from memobus.store.statements import parameters_in

# Each condition applies to a row aliased `t`. A filter that is not set is NULL. An edited message is hidden
# from an `as_of` before its edit, since the earlier words are gone.
MESSAGE_IS_VISIBLE = """
    (:agent::text IS NULL OR t.agent_id IS NULL OR t.agent_id = :agent)
    AND (t.speaker_id IS NULL OR t.speaker_id <> ALL (:muted::text[]))
    AND (cardinality(:muted) = 0 OR NOT tells_of_any(:space, t.id, :muted))
    AND (:speakers::text[] IS NULL OR t.speaker_id = ANY (:speakers))
    AND (:thread::bigint IS NULL OR t.thread_id = :thread)
    AND (:tags::text[] IS NULL OR t.tags && :tags)
    AND (:where::jsonb IS NULL OR t.metadata ?& :where_keys::text[] AND metadata_matches(t.metadata, :where))
    AND (:since::timestamptz IS NULL OR t.sent_at >= :since)
    AND (:until::timestamptz IS NULL OR t.sent_at <= :until)
    AND (:excluded_texts::text[] IS NULL OR t.content <> ALL (:excluded_texts))
    AND (:as_of::timestamptz IS NULL OR greatest(t.sent_at, t.edited_at) <= :as_of)"""

# Whose memories the caller may see, whatever their status and the other filters.
MEMORY_IS_PERMITTED = """(:agent::text IS NULL OR t.agent_id IS NULL OR t.agent_id = :agent)
    AND (t.subject IS NULL OR t.subject <> ALL (:muted::text[]))
    AND (cardinality(:muted) = 0 OR NOT is_about_any(:space, t.id, :muted))
    AND (:speakers::text[] IS NULL OR t.subject = ANY (:speakers))"""

MEMORY_IS_VISIBLE = f"""
    CASE WHEN :as_of::timestamptz IS NULL
        THEN t.status IN ('active', 'stale') OR t.status = 'archived' AND :archived
        ELSE t.valid_from <= :as_of AND (t.valid_to IS NULL OR t.valid_to > :as_of)
            AND t.status <> 'forgotten' AND (t.status <> 'archived' OR :archived OR t.retired_at > :as_of) END
    AND (t.expires_at IS NULL OR t.expires_at > :moment OR :archived)
    AND {MEMORY_IS_PERMITTED}
    AND (:kinds::text[] IS NULL OR t.kind = ANY (:kinds))
    AND (:categories::text[] IS NULL OR t.category = ANY (:categories))
    AND (:tags::text[] IS NULL OR t.tags && :tags)
    AND (:where::jsonb IS NULL OR t.metadata ?& :where_keys::text[] AND metadata_matches(t.metadata, :where))
    AND (:since::timestamptz IS NULL OR t.valid_from >= :since)
    AND (:until::timestamptz IS NULL OR t.valid_from <= :until)
    AND (:happens_since::date IS NULL OR t.happens_to >= :happens_since)
    AND (:happens_until::date IS NULL OR t.happens_from <= :happens_until)
    AND (:linked::jsonb IS NULL OR :linked ? t.id::text)"""

# In a group, one member may update what another said about a third.
UPDATE_IS_VISIBLE = """(memory_updates.subject = ANY (:muted)) IS NOT TRUE
    AND (:speakers::text[] IS NULL OR memory_updates.subject = ANY (:speakers))"""

SUMMARY_IS_VISIBLE = """
    CASE WHEN :as_of::timestamptz IS NULL THEN t.latest
        ELSE t.covers_to <= :as_of AND NOT EXISTS (
            SELECT FROM summaries later
            WHERE later.space_id = :space AND later.previous_id = t.id
              AND later.covers_to <= :as_of OFFSET 0) END
    AND (:agent::text IS NULL OR t.agent_id IS NULL OR t.agent_id = :agent)
    AND NOT t.speakers && :muted::text[]
    AND (:thread::bigint IS NULL OR t.thread_id = :thread)
    AND (:since::timestamptz IS NULL OR t.covers_to >= :since)
    AND (:until::timestamptz IS NULL OR t.covers_from <= :until)"""


def types_that_can_pass(request: Search, speakers: Collection[str] | None) -> set[str]:
    """The types worth retrieving. A summary has no tags, for example, so a filter on tags rules it out."""
    types: set[str] = set(request.types)
    if request.tags or request.where or speakers:
        types -= {"summary"}
    if any(
        (request.kinds, request.categories, request.entity_id, request.happens_since, request.happens_until)
    ):
        types &= {"memory"}
    return types


def filter_values(request: Search, space: Space, speakers: list[str] | None, now: datetime) -> dict[str, Any]:
    """The conditions' parameters. `thread` and `linked` stay unset until `look_up_links` has run."""
    since, until = time_range(request.since, request.until, space.settings.zone)
    as_of = space.time(request.as_of)
    return {
        "space": space.id,
        "agent": space.reader(request.agent_id),
        "muted": list(space.muted),
        "speakers": speakers,
        "kinds": request.kinds or None,
        "categories": request.categories or None,
        "tags": request.tags or None,
        "where": request.where or None,
        # Looking for the keys first spares most rows the slower comparison.
        "where_keys": [key for key, wanted in (request.where or {}).items() if not _allows_null(wanted)],
        "since": since,
        "until": until,
        "happens_since": request.happens_since,
        "happens_until": request.happens_until,
        "as_of": as_of,
        "moment": as_of or now,
        "archived": request.include_archived,
        "thread": None,
        "linked": None,
        "excluded_texts": None,
    }


def filters_set_in(condition: str, filters: Mapping[str, Any]) -> set[str]:
    """The names of the filters that narrow it. `excluded_texts` is left out, as an index applies it."""
    names = set(parameters_in(condition)) - {"space", "moment", "archived", "excluded_texts"}
    return {name for name in names if filters[name] not in (None, [])}


def _allows_null(wanted: Any) -> bool:
    return None in wanted if isinstance(wanted, list) else wanted is None
