"""Deletes the summaries and titles that rest on removed words, and has extraction write them again."""

from collections.abc import Collection, Sequence
from functools import partial
from uuid import UUID, uuid4

from memobus.redaction.matching import MatcherIndex
from memobus.redaction.store import like_any
from memobus.store.database import Transaction
from memobus.store.job_kinds import EXTRACT, SUMMARIZE

_COVERING = """
SELECT DISTINCT summary_id FROM messages WHERE space_id = $1 AND id = ANY ($2) AND summary_id IS NOT NULL
"""

_HOLDING = """
SELECT id, concat_ws(E'\\n', text, array_to_string(topics || decisions || action_items, E'\\n'))
FROM summaries
WHERE space_id = $1 AND id = ANY (ARRAY(
    SELECT summary_id FROM summary_terms WHERE space_id = $1 AND term = ANY ($2)))
"""

# Later versions go by cascade, and each series goes on from its last surviving one.
_WITHDRAW = "DELETE FROM summaries WHERE space_id = $1 AND id = ANY ($2) RETURNING thread_id, previous_id"
_GO_ON_FROM = "UPDATE summaries SET latest = true WHERE space_id = $1 AND id = ANY ($2)"

# A title that quotes no message is a summary's, or came in with an export whose message had expired.
_WITHDRAW_TITLES = """
UPDATE threads SET drawn_title = NULL, titled_from = NULL, titled_by = NULL
WHERE space_id = $1 AND drawn_title IS NOT NULL AND (titled_from = ANY ($2) OR titled_by = $4 OR id = ANY ($5)
    OR titled_from IS NULL AND id = ANY ($3::bigint[] || ARRAY(
        SELECT DISTINCT thread_id FROM messages WHERE space_id = $1 AND id = ANY ($2) AND expired)))
RETURNING id
"""

_OF_SPEAKER = "SELECT id FROM summaries WHERE space_id = $1 AND $2 = ANY (speakers)"

_TITLES = """
SELECT id, title, drawn_title FROM threads
WHERE space_id = $1 AND concat(title, ' ', drawn_title) ILIKE ANY ($2)
"""
_HIDE_TITLE = (
    "UPDATE threads SET title_redacted_for = title_redacted_for || $3::uuid[] WHERE (space_id, id) = ($1, $2)"
)
_SHOW_TITLES = """
UPDATE threads SET title_redacted_for =
    ARRAY(SELECT unnest(title_redacted_for) EXCEPT SELECT unnest($2::uuid[]))
WHERE space_id = $1 AND title_redacted_for && $2
"""


async def withdraw_covering(
    tx: Transaction, message_ids: Collection[int], speaker: str | None = None
) -> None:
    """Withdraws the summaries and titles that cover these messages, or any message of `speaker`."""
    rows = await tx.conn.fetch(_COVERING, tx.space.id, list(message_ids))
    rows += await tx.conn.fetch(_OF_SPEAKER, tx.space.id, speaker) if speaker else []
    await _withdraw(tx, [row[0] for row in rows], message_ids=message_ids, speaker=speaker)


async def withdraw_echoing(tx: Transaction, forgotten: MatcherIndex) -> None:
    """Withdraws the summaries and titles that repeat a forgotten fact, whatever messages they cover."""
    echoed = partial(forgotten.echoed_by, language=tx.space.settings.language)
    summaries = await tx.conn.fetch(_HOLDING, tx.space.id, list(forgotten.lookup_terms))
    threads = await tx.conn.fetch(_TITLES, tx.space.id, like_any(forgotten.lookup_terms.values()))
    titled = [thread_id for thread_id, _, drawn_title in threads if echoed(drawn_title)]
    await _withdraw(tx, [summary_id for summary_id, text in summaries if echoed(text)], titled=titled)
    given_away = {
        thread_id: [fact.memory_id or uuid4() for fact in echoed(title)] for thread_id, title, _ in threads
    }
    await tx.conn.executemany(_HIDE_TITLE, [(tx.space.id, *each) for each in given_away.items() if each[1]])


async def show_titles_again(tx: Transaction, memory_ids: Sequence[UUID]) -> None:
    await tx.conn.execute(_SHOW_TITLES, tx.space.id, memory_ids)


async def _withdraw(
    tx: Transaction,
    summary_ids: Sequence[UUID],
    *,
    message_ids: Collection[int] = (),
    speaker: str | None = None,
    titled: Sequence[int] = (),
) -> None:
    gone = await tx.conn.fetch(_WITHDRAW, tx.space.id, summary_ids) if summary_ids else []
    if gone:
        await tx.conn.execute(_GO_ON_FROM, tx.space.id, [previous_id for _, previous_id in gone])
    threads = list({thread_id for thread_id, _ in gone})
    for thread_id in threads:
        tx.enqueue(SUMMARIZE, thread_id)
    for (thread_id,) in await tx.conn.fetch(
        _WITHDRAW_TITLES, tx.space.id, [*message_ids], threads, speaker, titled
    ):
        tx.enqueue(EXTRACT, thread_id)
