"""The SQL that writes standing prompts."""

from datetime import datetime

from memobus.contracts.documents import SetPrompt
from memobus.store.connection import Connection
from memobus.store.database import Transaction

_REPLACE = """DO UPDATE SET
    text = excluded.text, priority = excluded.priority, enabled = excluded.enabled,
    updated_at = excluded.updated_at
"""
_SET_FOR_TENANT = f"""
INSERT INTO tenant_prompts SELECT tenant, $1, $2, $3, $4, $5 FROM tenants WHERE tenant = current_tenant()
ON CONFLICT (tenant, name) {_REPLACE} RETURNING true
"""
_SET_FOR_THREAD = f"""
INSERT INTO thread_prompts VALUES ($1, $2, $3, $4, $5, $6, $7)
ON CONFLICT (space_id, thread_id, name) {_REPLACE}
"""

_DELETE_FOR_TENANT = "DELETE FROM tenant_prompts WHERE tenant = current_tenant() AND name = $1 RETURNING true"
_DELETE_FOR_THREAD = """
DELETE FROM thread_prompts
WHERE space_id = $1 AND thread_id = (SELECT id FROM threads WHERE space_id = $1 AND external_id = $2)
  AND name = $3
RETURNING true
"""


async def set_for_tenant(connection: Connection, prompt: SetPrompt, at: datetime) -> bool:
    """False when there is no such tenant."""
    return bool(await connection.fetchval(_SET_FOR_TENANT, *_columns(prompt), at))


async def set_for_thread(tx: Transaction, thread: int, prompt: SetPrompt) -> None:
    await tx.conn.execute(_SET_FOR_THREAD, tx.space.id, thread, *_columns(prompt), tx.now)


async def delete_for_tenant(connection: Connection, name: str) -> int:
    return len(await connection.fetch(_DELETE_FOR_TENANT, name))


async def delete_for_thread(tx: Transaction, thread: str, name: str) -> int:
    return len(await tx.conn.fetch(_DELETE_FOR_THREAD, tx.space.id, thread, name))


def _columns(prompt: SetPrompt) -> tuple[str, str, int, bool]:
    return prompt.name, prompt.text, prompt.priority, prompt.enabled
