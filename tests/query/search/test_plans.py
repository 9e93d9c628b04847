import json

from memobus.contracts.search import Search
from memobus.query.search.finder import Searching, begin_search
from memobus.query.search.retrieval.cache import IndexCache

LOOKED_UP_BY = {
    "passage_terms": ["term"],
    "memory_terms": ["term", "memory_id"],
    "passages": ["id", "thread_id", "message_id", "first_day"],
    "messages": ["id", "sent_at"],
    "passage_vectors": ["passage_id", "model"],
}

# A driver cannot send parameters unbound, and a function can.
GENERAL_PLAN = """
CREATE FUNCTION general_plan(statement text, OUT plan json) LANGUAGE plpgsql AS
$$ BEGIN EXECUTE 'EXPLAIN (GENERIC_PLAN, FORMAT JSON) ' || statement INTO plan; END $$
"""


class Explaining:
    """Stands in for a connection, and notes the plan of each statement that it runs."""

    def __init__(self, connection):
        self.connection = connection
        self.scans = []

    async def fetch(self, sql, *arguments):
        plan = await self.connection.fetchval("SELECT general_plan($1)", sql)
        self.scans += scans_in(json.loads(plan)[0]["Plan"])
        return await self.connection.fetch(sql, *arguments)


def scans_in(node):
    own = [node] if node.get("Relation Name") in LOOKED_UP_BY else []
    return own + [scan for child in node.get("Plans", []) for scan in scans_in(child)]


def is_keyed(scan):
    condition = scan.get("Index Cond", "")
    return "space_id" in condition and any(
        f"({key} " in condition for key in LOOKED_UP_BY[scan["Relation Name"]]
    )


def described(scan):
    return scan.get("Index Name", scan["Relation Name"]), scan.get("Index Cond"), scan.get("Filter")


async def test_each_row_is_reached_by_its_own_key_inside_one_space(install, monkeypatch):
    installation = await install()
    tenant = await installation.new_tenant()
    for user in ("ines", "tomas", "sam"):
        said = [{"content": f"Kayak {number} left yesterday.", "role": "tool"} for number in range(60)]
        await tenant.say("I love my kayak.", *said, user_id=user)
        await tenant.flush(user_id=user)
    # Unless it is vacuumed too, the plan depends on whether autovacuum has come by.
    await installation.sql("VACUUM ANALYZE")
    await installation.sql(GENERAL_PLAN)
    request = Search(user_id="ines", query="kayak yesterday", agent_id="pip")
    monkeypatch.setattr("memobus.store.database._HOLD_SECONDS", 60)
    deps = Searching(installation.runtime, None, IndexCache(installation.runtime.db, max_bytes=0))
    async with installation.runtime.db.reader(tenant.name) as reader:
        search = await begin_search(deps, reader, request)
        tx = await reader.enter(request)
        tx.conn = explaining = Explaining(tx.conn)
        await search.finish()
    assert {scan["Relation Name"] for scan in explaining.scans} == set(LOOKED_UP_BY)
    assert {described(scan) for scan in explaining.scans if not is_keyed(scan)} == set()
