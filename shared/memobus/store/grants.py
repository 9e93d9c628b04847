"""The roles and rights that a migration cannot see to, since they depend on the host."""

from memobus.store.connection import Connection
from memobus.store.hosts import quoted

# The first migration does the same, but with a `GRANT ... TO CURRENT_USER`, which crashes Supabase's server.
_ADD_ROLES = """
DO $$
DECLARE
    role_name text;
BEGIN
    FOREACH role_name IN ARRAY ARRAY['memobus_service', 'memobus_sweeper'] LOOP
        BEGIN
            IF to_regrole(role_name) IS NULL THEN
                EXECUTE format('CREATE ROLE %I NOLOGIN', role_name);
            END IF;
        EXCEPTION WHEN duplicate_object OR unique_violation THEN
            NULL;  -- Roles belong to the whole cluster, and another database got there first.
        END;
    END LOOP;
    IF NOT pg_has_role('memobus_sweeper', 'USAGE') THEN
        EXECUTE format('GRANT memobus_sweeper TO %I', current_user);
    END IF;
END $$
"""

# Postgres itself quotes the name and the password, since these statements take no parameters.
_LOGIN_STATEMENTS = """
SELECT format('CREATE ROLE %I LOGIN PASSWORD %L', $1::text, $2::text)
WHERE NOT EXISTS (SELECT FROM pg_roles WHERE rolname = $1)
UNION ALL
SELECT format('GRANT memobus_service TO %I', $1::text)
WHERE NOT EXISTS (SELECT FROM pg_roles WHERE rolname = $1 AND pg_has_role(oid, 'memobus_service', 'USAGE'))
"""

# The database may hold an application's tables too, so ours are told by their policy. A role that gets no
# more than SELECT by default, such as one for backups, keeps it.
_REVOKE_STATEMENTS = """
WITH stranger AS (
    SELECT grantee FROM pg_default_acl, aclexplode(defaclacl)
    WHERE defaclrole = quote_ident(current_user)::regrole AND defaclnamespace IN (0, 'public'::regnamespace)
      AND privilege_type <> 'SELECT'
      AND grantee NOT IN (defaclrole, 'memobus_service'::regrole, 'memobus_sweeper'::regrole)
), our_table AS (
    SELECT polrelid AS oid FROM pg_policy WHERE 'memobus_service'::regrole = ANY (polroles)
    UNION SELECT 'schema_migrations'::regclass
), our_relation AS (
    SELECT oid FROM our_table
    UNION SELECT objid FROM pg_depend JOIN our_table ON our_table.oid = refobjid
    WHERE classid = 'pg_class'::regclass AND deptype = 'i'
), our_object AS (
    SELECT 'TABLE ' || oid::regclass AS name, relacl AS rights FROM pg_class JOIN our_relation USING (oid)
    UNION ALL
    SELECT 'FUNCTION ' || oid::regprocedure, proacl FROM pg_proc WHERE proowner = 'memobus_sweeper'::regrole
)
SELECT DISTINCT
    format('REVOKE ALL ON %s FROM %s', name, coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'))
FROM our_object, aclexplode(rights) WHERE grantee IN (SELECT grantee FROM stranger)
"""


async def add_roles(connection: Connection, vector_schema: str) -> None:
    await connection.execute(_ADD_ROLES)
    if not await connection.fetchval(
        "SELECT has_schema_privilege('memobus_service', $1, 'USAGE')", vector_schema
    ):
        await connection.execute(f"GRANT USAGE ON SCHEMA {quoted(vector_schema)} TO memobus_service")


async def add_login(connection: Connection, role: str, password: str | None) -> None:
    for (statement,) in await connection.fetch(_LOGIN_STATEMENTS, role, password):
        await connection.execute(statement)


async def revoke_default_grants(connection: Connection) -> None:
    """Supabase gives each new table and function to the roles of its public API, such as `anon`."""
    if statements := [statement for (statement,) in await connection.fetch(_REVOKE_STATEMENTS)]:
        await connection.execute(";".join(statements))
