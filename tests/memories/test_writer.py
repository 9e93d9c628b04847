"""The shared writer, and the decay curve that Python and Postgres both know."""

from datetime import timedelta

import pytest

from memobus.memories.decay import RATE_PER_DAY, decayed
from memobus.memories.proposals import propose
from memobus.memories.rows import memories_by_id
from memobus.memories.writer import Change, add_memories, change_memories, new_memory

PLAIN = {"kind": "fact", "category": "personal", "permanence": "stable", "origin": "manual"}


async def test_a_memory_reads_back_as_it_was_written(tenant):
    async with tenant.space() as tx:
        memory = new_memory(tx.now, text='Zoë\'s "cat"', tags=["a,b", "{c}"], metadata={"n": [1]}, **PLAIN)
        await add_memories(tx, [memory], "user")
        assert await memories_by_id(tx, [memory.id]) == {memory.id: memory}


async def test_one_batch_changes_different_columns_and_keeps_each_version(tenant):
    async with tenant.space() as tx:
        skis, tent = (new_memory(tx.now, text=text, **PLAIN) for text in ("I own skis", "I own a tent"))
        await add_memories(tx, [skis, tent], "user")
        changes = [
            Change(skis.id, "edited", {"importance": 9}),
            Change(tent.id, "archived", {"status": "archived"}),
            Change(skis.id, "edited", {"text": "I own a sledge"}),
        ]
        await change_memories(tx, changes, "user")
        stored = await memories_by_id(tx, [skis.id, tent.id])
        versions = await tx.conn.fetch(
            "SELECT text, importance FROM memory_history WHERE memory_id = $1 ORDER BY id", skis.id
        )
    assert [tuple(row) for row in versions] == [("I own skis", 5), ("I own skis", 9), ("I own a sledge", 9)]
    assert stored[skis.id].statement != skis.statement
    assert (stored[tent.id].importance, stored[tent.id].retired_at) == (5, tx.now)


async def test_a_contradiction_is_proposed_once_even_after_its_rejection(tenant):
    async with tenant.space() as tx:
        memory = new_memory(tx.now, text="I live in Tartu", **PLAIN)
        await add_memories(tx, [memory], "user")
        first = await propose(tx, memory, "I live in Porto", "a later message says otherwise")
        await tx.conn.execute("UPDATE proposals SET status = 'rejected'")
        assert (await propose(tx, memory, "I live in Porto", "again")).id == first.id


@pytest.mark.parametrize("permanence", RATE_PER_DAY)
async def test_postgres_decays_confidence_as_python_does(tenant, permanence):
    async with tenant.space() as tx:
        for days in (-5, 0, 0.5, 90, 300_000):
            then = tx.now - timedelta(days=days)
            in_sql = await tx.conn.fetchval(
                "SELECT decayed_confidence(0.8, $1, $2, $3)", permanence, then, tx.now
            )
            assert in_sql == pytest.approx(decayed(0.8, permanence, then, tx.now))
