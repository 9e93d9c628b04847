"""Applies the SQL files of `migrations/` in order, and checks that a database matches them."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import asyncpg

from memobus.settings import SetupError
from memobus.store import grants
from memobus.store.connection import Connection
from memobus.store.hosts import DirectConnection, inspect_host

_LEDGER = """
CREATE TABLE IF NOT EXISTS schema_migrations (
    name text PRIMARY KEY, checksum text NOT NULL, applied_at timestamptz NOT NULL DEFAULT now());
ALTER TABLE schema_migrations ADD COLUMN IF NOT EXISTS allows_older boolean NOT NULL DEFAULT false
"""
_RECORD = "INSERT INTO schema_migrations (name, checksum, allows_older) VALUES ($1, $2, $3)"
_ALLOWS_OLDER = "-- Older services can run on this schema."
# A second runner waits here, and then finds the work done.
_TAKE_TURN = "SELECT pg_advisory_xact_lock(hashtextextended('memobus migrations', 0))"

# Whether this login escapes row-level security, as itself or through a role that it can become.
_BYPASSES_ISOLATION = """
SELECT EXISTS (
    SELECT FROM pg_roles
    WHERE pg_has_role(oid, 'MEMBER') AND (
        rolsuper OR rolbypassrls OR rolname = 'memobus_sweeper'
        OR oid = (SELECT relowner FROM pg_class WHERE oid = to_regclass('schema_migrations'))))
"""
_CLOSED_VECTOR_SCHEMA = """
SELECT extnamespace::regnamespace::text FROM pg_extension
WHERE extname = 'vector' AND NOT has_schema_privilege(extnamespace, 'USAGE')
"""


@dataclass(frozen=True)
class Migration:
    name: str
    sql: str

    @property
    def checksum(self) -> str:
        return hashlib.sha256(self.sql.encode()).hexdigest()

    @property
    def allows_older(self) -> bool:
        """Whether services that do not know it may still start, as they must during a rolling upgrade."""
        return _ALLOWS_OLDER in self.sql.splitlines()


def known_migrations() -> list[Migration]:
    package = Path(__file__).parents[1]
    in_checkout = package.parents[1] / "migrations"
    folder = (
        in_checkout if package.parent.name == "shared" and in_checkout.is_dir() else package / "migrations"
    )
    return [Migration(path.stem, path.read_text(encoding="utf-8")) for path in sorted(folder.glob("*.sql"))]


async def migrate(connection: DirectConnection) -> list[str]:
    """Apply what is missing, all or nothing, and return its names."""
    async with connection.transaction():
        await connection.execute(_TAKE_TURN)
        host = await inspect_host(connection)
        await connection.execute("SELECT set_config('search_path', $1, true)", host.search_path)
        await grants.add_roles(connection, host.vector_schema)
        await connection.execute(_LEDGER)
        missing = await _missing(connection)
        for migration in missing:
            await connection.execute(migration.sql)
            await connection.execute(_RECORD, migration.name, migration.checksum, migration.allows_older)
        await grants.revoke_default_grants(connection)
    return [migration.name for migration in missing]


async def check_login_and_schema(connection: Connection) -> None:
    if await connection.fetchval(_BYPASSES_ISOLATION):
        raise SetupError(
            "the login in MEMOBUS_DATABASE_URL bypasses row-level security; name a new one there, "
            "move this one to MEMOBUS_MIGRATION_DATABASE_URL and run `memobus migrate`"
        )
    try:
        missing = await _missing(connection)
    except (asyncpg.UndefinedTableError, asyncpg.InsufficientPrivilegeError):
        raise SetupError("the database has no memobus schema for this login; run `memobus migrate`") from None
    if missing:
        raise SetupError(f"the database schema lacks migration {missing[0].name}; run `memobus migrate`")
    if schema := await connection.fetchval(_CLOSED_VECTOR_SCHEMA):
        remedy = f"GRANT USAGE ON SCHEMA {schema} TO memobus_service"
        raise SetupError(f"the login may not use pgvector's schema; have its owner run {remedy}")


async def _missing(connection: Connection) -> list[Migration]:
    known = {migration.name: migration for migration in known_migrations()}
    # Every column, since a ledger that has yet to be migrated lacks `allows_older`.
    for row in await connection.fetch("SELECT * FROM schema_migrations ORDER BY name"):
        name = row["name"]
        if name not in known:
            if not row.get("allows_older"):
                raise SetupError(f"the database schema has migration {name}, which is newer; upgrade memobus")
        elif known.pop(name).checksum != row["checksum"]:
            raise SetupError(
                f"the database schema has another migration {name}; use the memobus that made it"
            )
    return list(known.values())
