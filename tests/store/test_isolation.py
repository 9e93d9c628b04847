import asyncpg
import pytest

from tests.support.memories import Memories
from tests.support.telling import said

TABLES = """
SELECT relname, relrowsecurity AND relforcerowsecurity AS forced,
       EXISTS (SELECT FROM pg_attribute WHERE attrelid = pg_class.oid AND attname = 'tenant') AS of_tenant,
       (SELECT attname FROM pg_index JOIN pg_attribute ON attrelid = indrelid AND attnum = indkey[0]
        WHERE indrelid = pg_class.oid AND indisprimary) AS first_key
FROM pg_class
WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p') AND relname <> 'schema_migrations'
"""


@pytest.fixture
async def tables(installation):
    return await installation.sql(TABLES)


# What is otherwise there only while work is under way, or only with a remote model. $1 is the space.
PLANTED = [
    "SELECT enqueue_job($1, 'extraction.extract', '0', false, '2999-01-01')",
    "INSERT INTO unsettled_memories SELECT space_id, id FROM memories WHERE space_id = $1",
    "INSERT INTO message_images SELECT $1, min(id), 0, 'image/png', '' FROM messages WHERE space_id = $1",
    "INSERT INTO awaited_links SELECT $1, gen_random_uuid(), min(id) FROM messages WHERE space_id = $1",
    "INSERT INTO candidate_vectors (space_id, candidate_id, model) SELECT $1, id, 'none' FROM candidates"
    " WHERE space_id = $1 ON CONFLICT DO NOTHING",
    "INSERT INTO unlinked_memories SELECT $1, id, valid_from FROM memories WHERE space_id = $1",
    "INSERT INTO group_speakers VALUES ($1, 'ines')",
    "INSERT INTO model_pace SELECT tenant, now() FROM spaces WHERE id = $1",
]


@pytest.fixture(scope="module")
async def filled(installation):
    """A tenant with a row in every table, all of them in Ines's space where they belong to one."""
    tenant = await installation.new_tenant()
    ines = Memories(tenant)
    await ines.hear(said(1, "My daughter is called Wren."), said(2, "I live in Tartu."))
    await ines.hear(said(3, "I've moved to Porto."))
    await ines.call("threads.close")
    memory, *_ = await ines.listed()
    await ines.do("update", memory, importance=3)
    await ines.call("memories.bulk", ids=[memory["id"]], action="update", importance=4)
    await (await ines.as_agent()).do("forget", memory)
    await ines.call("messages.delete", message_id="never")
    await ines.call("personas.update", text="Be brief.")
    await ines.call("prompts.set", thread_id="default", text="Be kind.")
    await ines.call("documents.put", name="help.md", text="Parcels have 30 days.")
    await ines.call("tokens.revoke")
    await tenant.call("prompts.set", text="Be fair.")
    await tenant.call("personas.set_base", text="Be calm.")
    await tenant.call("erase", user_id="gone")
    await tenant.publish("messages", {"user_id": "ines", "messages": []})
    await ines.call("flush")
    async with tenant.space() as tx:
        space = tx.space.id
    for statement in PLANTED:
        await installation.sql(statement, space)
    yield tenant
    await installation.admin.call("tenants.erase", name=tenant.name)


async def rows_by_table(connection, names):
    return {
        name: count for name in names if (count := await connection.fetchval(f"SELECT count(*) FROM {name}"))
    }


async def test_every_table_has_forced_row_level_security(tables):
    assert len(tables) > 10
    assert [table["relname"] for table in tables if not table["forced"]] == []


async def test_every_table_of_a_space_can_be_sharded_by_it(tables):
    assert {table["first_key"] for table in tables if not table["of_tenant"]} == {"space_id"}


async def test_the_tenant_that_these_tests_look_for_has_a_row_in_every_table(filled, tables):
    names = {table["relname"] for table in tables}
    async with filled.space() as tx:
        assert names - (await rows_by_table(tx.conn, names)).keys() == set()


async def test_a_query_with_no_filter_and_no_scope_finds_nothing(filled, installation, tables):
    connection = await asyncpg.connect(installation.settings.database_url)
    assert await rows_by_table(connection, [table["relname"] for table in tables]) == {}
    await connection.close()


async def test_a_query_with_no_filter_finds_nothing_of_other_spaces_or_tenants(filled, installation, tables):
    names = [table["relname"] for table in tables if not table["of_tenant"]]
    async with filled.space() as tx:
        assert (await rows_by_table(tx.conn, names))["messages"] == 4  # with the document's one part
        ines = tx.space.id
    async with filled.space(user_id="tomas") as tx:
        assert await rows_by_table(tx.conn, names) == {}
    for outsider in ((await installation.new_tenant()).name, "_system"):
        async with installation.runtime.db.tenant(outsider) as connection:
            await connection.execute("SELECT set_config('memobus.space', $1, true)", str(ines))
            assert await rows_by_table(connection, names) == {}


async def test_no_view_and_no_table_of_a_tenant_shows_its_rows_to_another(filled, installation, tables):
    views = [
        row[0] for row in await installation.sql("SELECT viewname FROM pg_views WHERE schemaname = 'public'")
    ]
    async with installation.runtime.db.tenant((await installation.new_tenant()).name) as connection:
        assert await rows_by_table(connection, views) == {}
        for name in (table["relname"] for table in tables if table["of_tenant"]):
            assert not await connection.fetch(f"SELECT FROM {name} WHERE tenant = $1", filled.name), name


async def test_a_row_cannot_be_written_into_another_space(filled):
    async with filled.space() as tx:
        ines = tx.space.id
    with pytest.raises(asyncpg.InsufficientPrivilegeError):
        async with filled.space(user_id="tomas") as tx:
            await tx.conn.execute("INSERT INTO threads (space_id, external_id) VALUES ($1, 'x')", ines)
