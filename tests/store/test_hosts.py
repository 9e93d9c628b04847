"""Poolers and managed hosts. PgBouncer is the real one, and the hosts are imitated on plain Postgres."""

import subprocess
from urllib.parse import urlsplit

import pytest

from memobus.launcher.prepare import prepare
from memobus.settings import SetupError
from memobus.store.addresses import connect_arguments, role_in
from memobus.store.connection import connect, open_pool
from memobus.store.migrations import check_login_and_schema, migrate
from tests.support.databases import (
    connected,
    execute,
    hand_to_an_ordinary_owner,
    migrated_database,
    new_database,
)
from tests.support.pgbouncer import needs_pgbouncer, pgbouncer
from tests.support.servers import scratch_folder
from tests.support.stacks import prepared_on, started

# Supabase's server dies of the first migration's own GRANT, which is skipped if the role is held already.
INSIST_ON_THE_GRANT = """
CREATE FUNCTION extensions.insist() RETURNS event_trigger LANGUAGE plpgsql AS $$
BEGIN ASSERT pg_has_role('memobus_sweeper', 'USAGE'); END $$;
CREATE EVENT TRIGGER insist ON ddl_command_start WHEN TAG IN ('CREATE EXTENSION')
EXECUTE FUNCTION extensions.insist()
"""
OPEN_TO = """
SELECT relname::text FROM pg_class WHERE relnamespace = 'public'::regnamespace AND CASE relkind
    WHEN 'r' THEN has_table_privilege($1, oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE')
    WHEN 'S' THEN has_sequence_privilege($1, oid, 'USAGE, UPDATE') END
UNION ALL
SELECT proname::text FROM pg_proc WHERE prosecdef AND has_function_privilege($1, oid, 'EXECUTE')
"""


async def like_supabase(postgres_url):
    """A database with pgvector in `extensions`, which gives everything new to a role of its public API."""
    await migrated_database(postgres_url)  # which makes the cluster's roles
    superuser_url, service_url = await new_database(postgres_url)
    owner_url = await hand_to_an_ordinary_owner(superuser_url)
    owner = urlsplit(owner_url).username
    await execute(
        superuser_url,
        f"CREATE SCHEMA extensions AUTHORIZATION {owner}; ALTER EXTENSION vector SET SCHEMA extensions",
        f"CREATE ROLE anon_{owner}; CREATE ROLE backup_{owner}",
        INSIST_ON_THE_GRANT,
    )
    by_default = "ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT"
    await execute(
        owner_url,
        *(f"{by_default} ALL ON {kind} TO anon_{owner}" for kind in ("TABLES", "SEQUENCES", "FUNCTIONS")),
        f"{by_default} SELECT ON TABLES TO backup_{owner}",
        "CREATE TABLE todos (id int)",
    )
    return owner_url, service_url


@needs_pgbouncer
async def test_everything_works_behind_a_pooler_with_pgvector_in_another_schema(servers):
    with pgbouncer(*await like_supabase(servers.postgres_url), suffix=".project") as urls:
        async with prepared_on(*urls) as settings, started(settings) as pooled:
            tenant = await pooled.new_tenant()
            await tenant.say("I have a dog called Biscuit.", "I am allergic to penicillin.")
            await tenant.flush()

            found = await tenant.call("search", user_id="ines", query="any pets?")
            assert "Biscuit" in found["results"][0]["text"]
            assert found["degraded"] == []
            assert "penicillin" in (await tenant.call("context", user_id="ines", query="medicine"))["text"]
            assert (await tenant.call("export", user_id="ines"))["items"][-1] == {"type": "end"}
            await tenant.call("erase", user_id="ines")
            assert await prepare(settings) == []

            for _ in range(10):
                async with tenant.space() as tx:
                    assert await tx.conn.fetchval("SHOW jit") == "off"
                    assert await tx.conn.fetch("SELECT name FROM pg_prepared_statements") == []


async def test_a_hosts_default_grants_are_taken_back_from_our_own_tables_only(servers):
    owner_url, _ = await like_supabase(servers.postgres_url)
    owner = urlsplit(owner_url).username
    async with connected(owner_url) as connection:
        await migrate(connection)

        assert [name for (name,) in await connection.fetch(OPEN_TO, f"anon_{owner}")] == ["todos"]
        assert ("messages",) in map(tuple, await connection.fetch(OPEN_TO, f"backup_{owner}"))

    pool = await open_pool(owner_url, 2)
    try:
        assert await pool.fetchval("SELECT $1::halfvec <#> $1", [1.0, 0.0]) == -1
    finally:
        await pool.close()


async def test_a_login_that_may_not_use_pgvectors_schema_is_told_the_remedy(servers):
    superuser_url, _ = await migrated_database(servers.postgres_url)
    await execute(superuser_url, "CREATE SCHEMA closed; ALTER EXTENSION vector SET SCHEMA closed")
    async with connected(superuser_url) as connection:
        await connection.execute("SET ROLE memobus_service")
        with pytest.raises(SetupError, match="GRANT USAGE ON SCHEMA closed"):
            await check_login_and_schema(connection)


@needs_pgbouncer
async def test_an_address_that_asks_for_channel_binding_gets_a_checked_certificate(servers, monkeypatch):
    with scratch_folder() as folder:
        tls = self_signed(folder)
        with pgbouncer(servers.postgres_url, client_tls_sslmode="require", **tls) as [url]:
            url += "?sslmode=require&channel_binding=require"
            with pytest.raises(SetupError, match="certificate"):
                await connect(url, "URL")

            await (await connect(f"{url}&sslrootcert={tls['client_tls_cert_file']}", "URL")).close()
            monkeypatch.setenv("SSL_CERT_FILE", str(tls["client_tls_cert_file"]))
            await (await connect(url, "URL")).close()


def self_signed(folder):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=pooler"
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run(["openssl", *request.split(), *files], check=True, capture_output=True)
    folder.chmod(0o755)
    key.chmod(0o644)
    return {"client_tls_key_file": key, "client_tls_cert_file": certificate}


def test_options_for_other_drivers_are_left_out_of_an_address():
    url = "postgres://a:b@db/c?pgbouncer=true&connect_timeout=15&sslmode=require&supa=base-pooler.x"
    assert connect_arguments(url) == {"dsn": "postgres://a:b@db/c?sslmode=require"}
    assert connect_arguments("postgresql:///c?host=/run") == {"dsn": "postgresql:///c?host=%2Frun"}


@pytest.mark.parametrize(
    ("login", "owner_login", "role"),
    [
        ("memobus.ref@pooler", "postgres.ref@pooler", "memobus"),
        ("memobus.ref@aws-0-eu-west-2.pooler.supabase.com", "postgres@db", "memobus"),
        ("memobus.prod@db", "postgres@db", "memobus.prod"),
        ("db", "postgres@db", None),
    ],
)
def test_a_poolers_suffix_is_no_part_of_a_roles_name(login, owner_login, role):
    assert (
        role_in(f"postgres://{login}", owner_url=f"postgres://{owner_login}", owner_role="postgres") == role
    )
