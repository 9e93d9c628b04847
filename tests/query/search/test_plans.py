"""One plan serves every space, so it must not read a whole space to find one row, however small most are."""

import json
import re
from contextlib import asynccontextmanager

from memobus.query.search.retrieval import cache
from memobus.store.database import Database
from memobus.store.work import Purpose, current_work

LOOKED_UP_BY = {
    "passage_terms": ["term"],
    "memory_terms": ["term", "memory_id"],
    "memory_sources": ["memory_id", "message_id"],
    "passages": ["id", "thread_id", "message_id", "first_day"],
    "messages": ["id", "sent_at", "thread_id"],
    "passage_vectors": ["passage_id", "model"],
    "item_changes": ["written_by"],
}

# A driver cannot send parameters unbound, and a function can.
GENERAL_PLAN = """
CREATE FUNCTION general_plan(statement text, OUT plan json) LANGUAGE plpgsql AS
$$ BEGIN EXECUTE 'EXPLAIN (GENERIC_PLAN, FORMAT JSON) ' || statement INTO plan; END $$
"""
# For each index, its first column other than the space.
LEADING_COLUMNS = """
SELECT indexrelid::regclass::text, coalesce(
    nullif(pg_get_indexdef(indexrelid, 1, false), 'space_id'), pg_get_indexdef(indexrelid, 2, false))
FROM pg_index
"""


class Explaining:
    """Stands in for a connection, and notes the plan of each statement that it runs."""

    def __init__(self, connection, plans):
        self.connection = connection
        self.plans = plans

    def __getattr__(self, method):
        return getattr(self.connection, method)

    async def fetch(self, sql, *arguments):
        plan = await self.connection.fetchval("SELECT general_plan($1)", sql)
        self.plans[sql] = json.loads(plan)[0]["Plan"]
        return await self.connection.fetch(sql, *arguments)


def scans_in(node):
    own = [node] if node.get("Relation Name") in LOOKED_UP_BY else []
    return own + [scan for child in node.get("Plans", []) for scan in scans_in(child)]


def is_keyed(scan, leading_columns):
    condition, key = scan.get("Index Cond", ""), leading_columns.get(scan.get("Index Name"))
    is_known_key = key in LOOKED_UP_BY[scan["Relation Name"]]
    return is_known_key and "space_id" in condition and re.search(rf"\({key} [<>=]", condition)


def described(scan):
    return scan.get("Index Name", scan["Relation Name"]), scan.get("Index Cond"), scan.get("Filter")


async def test_each_row_is_reached_by_its_own_key_inside_one_space(install, monkeypatch):
    installation = await install()
    tenant = await installation.new_tenant()
    for user in ("ines", "tomas", "sam"):
        said = [{"content": f"Kayak {number} left yesterday.", "role": "tool"} for number in range(60)]
        await tenant.say("I love my kayak.", "I live in Tartu.", "I play the viola.", *said, user_id=user)
        await tenant.flush(user_id=user)
    # Unless it is vacuumed too, the plan depends on whether autovacuum has come by.
    await installation.sql("VACUUM ANALYZE")
    await installation.sql(GENERAL_PLAN)
    plans, connect = {}, Database._connection

    @asynccontextmanager
    async def explained(database, *arguments):
        async with connect(database, *arguments) as connection:
            yield Explaining(connection, plans) if current_work.get().purpose is Purpose.READ else connection

    monkeypatch.setattr(Database, "_connection", explained)
    request = {"user_id": "ines", "query": "Which kayak left yesterday at dawn?", "agent_id": "pip"}
    for said in ("The kayak is back.", "The kayak has left again."):
        await tenant.say(said)
        await tenant.call("context", **request)
    monkeypatch.setattr(cache, "_is_slow_to_filter", lambda *_: True)
    await tenant.call("context", **request)
    scans = [scan for plan in plans.values() for scan in scans_in(plan)]
    leading_columns = dict(await installation.sql(LEADING_COLUMNS))
    assert {scan["Relation Name"] for scan in scans} == set(LOOKED_UP_BY)
    unkeyed = [scan for scan in scans if not is_keyed(scan, leading_columns)]
    # These read a whole space on purpose: two to size it, and one to apply the filter to its index.
    assert sorted(scan["Relation Name"] for scan in unkeyed) == ["messages", "passages", "passages"], [
        *map(described, unkeyed)
    ]
