"""Applies the SQL files of `migrations/` in order, and checks that a database matches them."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import asyncpg

from memobus.settings import SetupError
from memobus.store.connection import Connection

_LEDGER = """
CREATE TABLE IF NOT EXISTS schema_migrations (
    name text PRIMARY KEY, checksum text NOT NULL, applied_at timestamptz NOT NULL DEFAULT now())
"""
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


@dataclass(frozen=True)
class Migration:
    name: str
    sql: str

    @property
    def checksum(self) -> str:
        return hashlib.sha256(self.sql.encode()).hexdigest()


def known_migrations() -> list[Migration]:
    package = Path(__file__).parents[1]
    in_checkout = package.parents[1] / "migrations"
    folder = (
        in_checkout if package.parent.name == "shared" and in_checkout.is_dir() else package / "migrations"
    )
    return [Migration(path.stem, path.read_text(encoding="utf-8")) for path in sorted(folder.glob("*.sql"))]


async def migrate(connection: Connection) -> list[str]:
    """Apply what is missing, all or nothing, and return its names."""
    async with connection.transaction():
        await connection.execute(_TAKE_TURN)
        await connection.execute(_LEDGER)
        missing = await _missing(connection)
        for migration in missing:
            await connection.execute(migration.sql)
            await connection.execute(
                "INSERT INTO schema_migrations VALUES ($1, $2)", migration.name, migration.checksum
            )
    return [migration.name for migration in missing]


async def check_fit_to_serve(connection: Connection) -> None:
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


async def _missing(connection: Connection) -> list[Migration]:
    known = {migration.name: migration for migration in known_migrations()}
    for name, checksum in await connection.fetch(
        "SELECT name, checksum FROM schema_migrations ORDER BY name"
    ):
        if name not in known:
            raise SetupError(f"the database schema has migration {name}, which is newer; upgrade memobus")
        if known.pop(name).checksum != checksum:
            raise SetupError(
                f"the database schema has another migration {name}; use the memobus that made it"
            )
    return list(known.values())
