"""The SQL that changes settings. A row holds only what was chosen."""

from memobus.contracts.settings import SpaceSettings, UpdateDefaults
from memobus.store.connection import Connection
from memobus.store.database import Transaction
from memobus.store.job_kinds import JobKind

_LOCK = """
SELECT defaults || settings FROM spaces JOIN tenants USING (tenant) WHERE id = $1 FOR NO KEY UPDATE OF spaces
"""
_UPDATE_SPACE = """
UPDATE spaces SET settings = (settings - $2::text[]) || $3::jsonb FROM tenants
WHERE id = $1 AND tenants.tenant = spaces.tenant RETURNING defaults || settings
"""
_UPDATE_DEFAULTS = """
UPDATE tenants SET defaults = (defaults - $1::text[]) || $2::jsonb WHERE tenant = current_tenant()
"""


async def lock_settings(tx: Transaction) -> SpaceSettings:
    """The settings in force, which no one else can change until the commit."""
    return SpaceSettings(**await tx.conn.fetchval(_LOCK, tx.space.id))


async def update_space(tx: Transaction, update: UpdateDefaults) -> SpaceSettings:
    return SpaceSettings(**await tx.conn.fetchval(_UPDATE_SPACE, tx.space.id, update.reset, update.changes()))


async def update_defaults(connection: Connection, update: UpdateDefaults) -> None:
    await connection.execute(_UPDATE_DEFAULTS, update.reset, update.changes())


async def enqueue_where_inherited(connection: Connection, kind: JobKind, setting: str) -> None:
    await connection.execute("SELECT enqueue_where_inherited($1, $2)", kind.name, setting)
