"""The SQL that reads standing prompts, and what a prompt needs of its thread."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from memobus.contracts.context import BuildPrompt
from memobus.contracts.documents import StandingPrompt
from memobus.contracts.messages import Message
from memobus.contracts.threads import Summary
from memobus.memories.personas import current_persona
from memobus.memories.rows import sources_of
from memobus.memories.visibility import Visibility
from memobus.query.context.inputs import KnownMemory
from memobus.query.context.store import with_result
from memobus.query.conversations.recalled import RECALLED_COLUMNS, as_recalled
from memobus.query.documents.days import Day, read_day
from memobus.query.summaries.store import latest_summaries
from memobus.redaction.outdated import Outdated
from memobus.store.connection import Connection
from memobus.store.database import Transaction
from memobus.store.messages import RECALLABLE

# Real text takes no more bytes per token than this, so messages further back cannot fit and are not read.
_MAX_BYTES_PER_TOKEN = 12
_FEWEST_TOKENS_PER_MESSAGE = 5
_ALWAYS_READ = 50
_MAX_LEARNED = 50

_PROMPT = "name, text, priority, enabled, updated_at"
_TENANT_PROMPTS = (
    f"SELECT {_PROMPT} FROM tenant_prompts WHERE tenant = current_tenant() ORDER BY priority DESC, name"
)
_THREAD_PROMPTS = f"""
SELECT {_PROMPT}, external_id AS thread_id FROM thread_prompts
JOIN threads ON (threads.space_id, threads.id) = ($1, thread_id)
WHERE thread_prompts.space_id = $1 AND external_id = $2 ORDER BY priority DESC, name
"""

_THREAD = "SELECT id FROM threads WHERE space_id = $1 AND external_id = $2"

# A stored system message is no turn: anyone in the space could have written it.
_TURNS = """FROM recallable_messages
    WHERE space_id = $1 AND thread_id = $2 AND role IN ('user', 'assistant', 'tool')
    AND ($3::text IS NULL OR agent_id IS NULL OR agent_id = $3)
    AND (speaker_id IS NULL OR speaker_id <> ALL ($4))"""

# The thread's end, in order: at most $5 messages and about $6 bytes.
_LATEST_MESSAGES = f"""
SELECT {RECALLED_COLUMNS} FROM {RECALLABLE} WHERE space_id = $1 AND id = ANY (ARRAY(
    SELECT id FROM (
        SELECT id, row_number() OVER back AS place, sum(octet_length(content)) OVER back AS bytes {_TURNS}
        WINDOW back AS (ORDER BY sent_at DESC, arrival DESC)
        ORDER BY sent_at DESC, arrival DESC LIMIT $5) AS latest
    WHERE bytes <= $6 OR place <= {_ALWAYS_READ}))
ORDER BY sent_at, arrival
"""


@dataclass(frozen=True)
class PromptInputs:
    """All that a prompt is built from, apart from what context gathers."""

    # The standing prompts, highest priority first, and then the persona.
    instructions: list[str]
    thread_row: int | None = None
    messages: list[Message] = field(default_factory=list)
    # How many earlier messages of the thread were not read.
    unread: int = 0
    summary: Summary | None = None
    outdated_in_summary: list[Outdated] = field(default_factory=list)
    # Today, then yesterday.
    days: list[Day] = field(default_factory=list)
    # Their memories that are still current, latest first.
    learned_lately: list[KnownMemory] = field(default_factory=list)


async def tenant_prompts(connection: Connection) -> list[StandingPrompt]:
    return [StandingPrompt(**row) for row in await connection.fetch(_TENANT_PROMPTS)]


async def thread_prompts(tx: Transaction, thread: str) -> list[StandingPrompt]:
    return [StandingPrompt(**row) for row in await tx.conn.fetch(_THREAD_PROMPTS, tx.space.id, thread)]


async def read_inputs(tx: Transaction, request: BuildPrompt, budget: int) -> PromptInputs:
    prompts = await tenant_prompts(tx.conn) + await thread_prompts(tx, request.thread_id)
    persona = await current_persona(tx, request.agent_id)
    texts = [prompt.text for prompt in prompts if prompt.enabled] + [persona.text]
    stored = PromptInputs([text.strip() for text in texts if text.strip()])
    if not (tx.space.exists and tx.space.settings.memory_enabled):
        return stored
    visibility = Visibility(tx.space.id, tx.space.reader(request.agent_id), False, [*tx.space.muted])
    # A day's log cannot be filtered by metadata, so a request with `where` gets none.
    if not request.where:
        stored = await _with_days(tx, visibility, stored, tx.space.time(request.now) or tx.now)
    thread = await tx.conn.fetchval(_THREAD, tx.space.id, request.thread_id)
    if thread is None:
        return stored
    messages, unread = await _latest_messages(tx, visibility, thread, request.thread_id, budget)
    stored = replace(stored, thread_row=thread, messages=messages, unread=unread)
    for summary, outdated in (await latest_summaries(tx, thread, visibility.reader))[:1]:
        stored = replace(stored, summary=summary, outdated_in_summary=outdated)
    return stored


async def _with_days(
    tx: Transaction, visibility: Visibility, stored: PromptInputs, now: datetime
) -> PromptInputs:
    today = now.astimezone(tx.space.settings.zone).date()
    days = [await read_day(tx, visibility, day) for day in (today, today - timedelta(days=1))]
    learned = [each for day in days for each in reversed(day.memories) if each.memory.is_current]
    learned = [each for each in learned if not each.memory.has_expired(tx.now)][:_MAX_LEARNED]
    sources = await sources_of(tx, [each.memory.id for each in learned]) if learned else {}
    known = [with_result(each, sources[each.memory.id], tx.space, now) for each in learned]
    return replace(stored, days=days, learned_lately=known)


async def _latest_messages(
    tx: Transaction, visibility: Visibility, thread: int, name: str, budget: int
) -> tuple[list[Message], int]:
    scope = tx.space.id, thread, visibility.reader, visibility.hidden_subjects
    limits = _ALWAYS_READ + budget // _FEWEST_TOKENS_PER_MESSAGE, budget * _MAX_BYTES_PER_TOKEN
    rows = await tx.conn.fetch(_LATEST_MESSAGES, *scope, *limits)
    messages = [as_recalled(row, tx.space).public(name) for row in rows]
    if len(messages) < _ALWAYS_READ:
        return messages, 0
    return messages, max(0, await tx.conn.fetchval(f"SELECT count(*) {_TURNS}", *scope) - len(messages))
