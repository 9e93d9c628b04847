import asyncpg
import pytest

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


@pytest.fixture
async def filled(tenant):
    await tenant.say("My daughter is called Wren.", "I live in Porto.")
    await tenant.flush()
    return tenant


async def rows_by_table(connection, names):
    return {
        name: count for name in names if (count := await connection.fetchval(f"SELECT count(*) FROM {name}"))
    }


async def test_every_table_has_forced_row_level_security(tables):
    assert len(tables) > 10
    assert [table["relname"] for table in tables if not table["forced"]] == []


async def test_every_table_of_a_space_can_be_sharded_by_it(tables):
    assert {table["first_key"] for table in tables if not table["of_tenant"]} == {"space_id"}


async def test_a_query_with_no_filter_and_no_scope_finds_nothing(filled, installation, tables):
    assert await installation.sql("SELECT FROM messages")
    connection = await asyncpg.connect(installation.settings.database_url)
    assert await rows_by_table(connection, [table["relname"] for table in tables]) == {}
    await connection.close()


async def test_a_query_with_no_filter_finds_nothing_of_other_spaces_or_tenants(filled, installation, tables):
    names = [table["relname"] for table in tables if not table["of_tenant"]]
    async with filled.space() as tx:
        assert (await rows_by_table(tx.conn, names))["messages"] == 2
        ines = tx.space.id
    async with filled.space(user_id="tomas") as tx:
        assert await rows_by_table(tx.conn, names) == {}
    for outsider in ((await installation.new_tenant()).name, "_system"):
        async with installation.runtime.db.tenant(outsider) as connection:
            await connection.execute("SELECT set_config('memobus.space', $1, true)", str(ines))
            assert await rows_by_table(connection, names) == {}


async def test_a_row_cannot_be_written_into_another_space(filled):
    async with filled.space() as tx:
        ines = tx.space.id
    with pytest.raises(asyncpg.InsufficientPrivilegeError):
        async with filled.space(user_id="tomas") as tx:
            await tx.conn.execute("INSERT INTO threads (space_id, external_id) VALUES ($1, 'x')", ines)
