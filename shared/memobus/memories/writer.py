"""Writes memories, each time with their history, keyword terms, redactions and notification.

The caller holds the space's lock. `direct` means that the pipeline did not make the change, so the memory is
queued for embedding and consolidation.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby
from typing import Any
from uuid import UUID, uuid4

from pydantic_core import to_jsonable_python

from memobus.indexing.postings import index_memories
from memobus.memories.rows import MEMORY_FIELDS, StoredMemory
from memobus.memories.statements import statement_key
from memobus.redaction.redacting import Redacted, sync_redactions
from memobus.redaction.store import drop as drop_redactions
from memobus.store.database import Transaction
from memobus.store.job_kinds import EMBED_MEMORIES

# The actor, in history, of changes that no caller asked for.
CONSOLIDATION = "consolidation"
UNTRIED_RULE: Mapping[str, Any] = {"maturity": "candidate", "helpful_count": 0, "harmful_count": 0}

_INSERT = f"""
INSERT INTO memories (space_id, {", ".join(MEMORY_FIELDS)})
SELECT $1, {", ".join(MEMORY_FIELDS)} FROM jsonb_populate_recordset(NULL::memories, $2)
"""

# Only the columns that change are named, so that triggers on the other columns do not fire.
_UPDATE = """
UPDATE memories SET {assignments}
FROM jsonb_populate_recordset(NULL::memories, $2) AS changed
WHERE memories.space_id = $1 AND memories.id = changed.id
RETURNING memories.id, memories.text, memories.keywords
"""

# Adds a version to each memory's history, with the memory as it now is.
_ADD_HISTORY = """
INSERT INTO memory_history
    (space_id, memory_id, change, text, status, importance, confidence, actor, reason, at)
SELECT $1, id, change, text, status, importance,
       decayed_confidence(confidence, permanence, confirmed_at, $3), $2, entry.reason, $3
FROM unnest($4::uuid[], $5::text[], $6::text[]) WITH ORDINALITY AS entry (id, change, reason, position)
JOIN memories USING (id) WHERE space_id = $1
ORDER BY position
"""

# After an edit, retires a memory's candidates unless one of them has the new text.
_RETIRE_REWORDED = """
UPDATE candidates SET state = 'retired' WHERE space_id = $1 AND memory_id = ANY (ARRAY(
    SELECT id FROM memories m WHERE space_id = $1 AND id = ANY ($2) AND NOT EXISTS (
        SELECT FROM candidates WHERE (space_id, memory_id, state, text) = ($1, m.id, 'settled',
            m.text) OFFSET 0)))
"""

# A forgotten memory's text is never sent to an embedding model, so a restored one needs a new vector.
_EMBED_ANEW = """
UPDATE memory_vectors SET revision = revision + 1, model = NULL, embedding = NULL
WHERE space_id = $1 AND memory_id = ANY (ARRAY(
    SELECT id FROM memories WHERE space_id = $1 AND id = ANY ($2) AND status = 'forgotten'))
RETURNING memory_id
"""

# Finds the successors that repeat these memories' words. Such a successor shares a source message with them.
_RESTATING = """
SELECT DISTINCT superseded_by FROM memories old WHERE space_id = $1 AND id = ANY ($2)
  AND (SELECT status FROM memories WHERE (space_id, id) = ($1, old.superseded_by)) <> 'forgotten'
  AND ARRAY(SELECT message_id FROM memory_sources WHERE (space_id, memory_id) = ($1, old.id))
    && ARRAY(SELECT message_id FROM memory_sources WHERE (space_id, memory_id) = ($1, old.superseded_by))
"""

_DELETE = "DELETE FROM memories WHERE space_id = $1 AND id = ANY ($2)"
_BULK_ABOVE = 50


@dataclass(frozen=True)
class Change:
    memory_id: UUID
    # What history and subscribers call it, such as "reinforced".
    name: str
    columns: Mapping[str, Any] = field(default_factory=dict)
    reason: str | None = None


def new_memory(now: datetime, *, text: str, **columns: Any) -> StoredMemory:
    """A memory for `add_memories`. Unless `columns` say otherwise, it was said `now`."""
    said_at = columns.get("valid_from", now)
    implied: dict[str, Any] = {
        "id": uuid4(),
        "valid_from": said_at,
        "confirmed_at": said_at,
        "created_at": now,
        "updated_at": now,
    }
    if columns["kind"] == "rule":
        implied |= UNTRIED_RULE
    return StoredMemory(text=text, statement=statement_key(text), **implied | columns)


async def add_memories(
    tx: Transaction, memories: Sequence[StoredMemory], actor: str, *, direct: bool = True
) -> None:
    if not memories:
        return
    await tx.conn.execute(_INSERT, tx.space.id, to_jsonable_python([vars(memory) for memory in memories]))
    await index_memories(tx, {memory.id: _searchable(memory.text, memory.keywords) for memory in memories})
    await _add_history(tx, [Change(memory.id, "added") for memory in memories], actor)
    if direct:
        tx.enqueue(EMBED_MEMORIES, bulk=len(memories) > _BULK_ABOVE)
        await unsettle(tx, [memory.id for memory in memories])


async def change_memories(
    tx: Transaction, changes: Sequence[Change], actor: str, *, direct: bool = True
) -> None:
    """Several changes to one memory are made in order, and each is a version in its history."""
    restored = [change.memory_id for change in changes if change.name == "restored"]
    if restored and await tx.conn.fetch(_EMBED_ANEW, tx.space.id, restored):
        tx.enqueue(EMBED_MEMORIES)
    for batch in _one_change_per_memory(changes):
        patches = sorted((_patch(change, tx.now) for change in batch), key=sorted)
        for names, alike in groupby(patches, key=sorted):
            await _update(tx, names, list(alike))
        await _add_history(tx, batch, actor)
    reworded = [change.memory_id for change in changes if "text" in change.columns]
    if direct and reworded:
        await tx.conn.execute(_RETIRE_REWORDED, tx.space.id, reworded)
    if direct:
        await unsettle(tx, [*restored, *reworded])
    forgotten = [change.memory_id for change in changes if change.name == "forgotten"]
    await propagate(tx, {change.memory_id for change in changes}, forgotten)


async def propagate(tx: Transaction, changed: Collection[UUID], newly_forgotten: Sequence[UUID] = ()) -> None:
    """Updates the redactions of changed memories, and forgets other memories that would give them away."""
    rows = await tx.conn.fetch(_RESTATING, tx.space.id, newly_forgotten) if newly_forgotten else []
    await forget_memories(tx, [row[0] for row in rows], "It restates a memory that was forgotten.")
    await forget_answers(tx, await sync_redactions(tx, changed))


async def forget_answers(tx: Transaction, redacted: Redacted) -> None:
    """Forgets the memories that quote a question in which a forgotten fact was repeated."""
    await forget_memories(tx, redacted.answers, "It quotes a question that gave away something forgotten.")


async def forget_memories(tx: Transaction, ids: Sequence[UUID], reason: str) -> None:
    """Forgets memories as a consequence of something else, so their history names no caller."""
    if ids:
        changes = [Change(each, "forgotten", {"status": "forgotten"}, reason) for each in ids]
        await change_memories(tx, changes, CONSOLIDATION, direct=False)


async def delete_memories(tx: Transaction, ids: Sequence[UUID], change: str) -> None:
    """Deletes memories with their history and proposals. What was hidden as forgotten stays hidden."""
    if not ids:
        return
    await drop_redactions(tx, ids, "outdated")
    await tx.conn.execute(_DELETE, tx.space.id, ids)
    for memory_id in ids:
        tx.notify("memory", memory_id, change)
    tx.announce()


async def unsettle(tx: Transaction, ids: Collection[UUID]) -> None:
    """Queues memories for consolidation, which works out their validity again."""
    if ids:
        await tx.conn.execute("SELECT unsettle($1, $2)", tx.space.id, list(ids))
        tx.announce()


async def _add_history(tx: Transaction, changes: Sequence[Change], actor: str) -> None:
    columns = zip(*((change.memory_id, change.name, change.reason) for change in changes), strict=True)
    await tx.conn.execute(_ADD_HISTORY, tx.space.id, actor, tx.now, *columns)
    for change in changes:
        tx.notify("memory", change.memory_id, change.name)
    tx.announce()


def _one_change_per_memory(changes: Sequence[Change]) -> list[list[Change]]:
    batches: dict[int, list[Change]] = {}
    earlier: dict[UUID, int] = {}
    for change in changes:
        turn = earlier[change.memory_id] = earlier.get(change.memory_id, 0) + 1
        batches.setdefault(turn, []).append(change)
    return list(batches.values())


def _patch(change: Change, now: datetime) -> dict[str, Any]:
    implied: dict[str, Any] = {"id": change.memory_id, "updated_at": now}
    if "text" in change.columns:
        implied["statement"] = statement_key(change.columns["text"])
    if "status" in change.columns:
        implied["retired_at"] = now if change.columns["status"] in ("archived", "forgotten") else None
    return {**implied, **change.columns}


async def _update(tx: Transaction, names: list[str], patches: list[dict[str, Any]]) -> None:
    assignments = ", ".join(f"{name} = changed.{name}" for name in names if name != "id")
    rows = await tx.conn.fetch(
        _UPDATE.format(assignments=assignments), tx.space.id, to_jsonable_python(patches)
    )
    if "text" in names or "keywords" in names:
        await index_memories(tx, {row["id"]: _searchable(row["text"], row["keywords"]) for row in rows})


def _searchable(text: str, keywords: Sequence[str]) -> str:
    return " ".join([text, *keywords])
