"""Takes back the summaries and titles that rest on words which are gone. Extraction writes them again."""

from collections.abc import Collection, Sequence
from uuid import UUID

from memobus.redaction.facts import Sought
from memobus.redaction.mentions import Text
from memobus.redaction.search import Index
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
SELECT id, title, drawn_title FROM threads WHERE space_id = $1 AND id = ANY (ARRAY(
    SELECT DISTINCT thread_id FROM messages WHERE space_id = $1 AND id = ANY ($2)))
"""
_HIDE_TITLES = "UPDATE threads SET is_title_redacted = true WHERE space_id = $1 AND id = ANY ($2)"
_SHOW_TITLES = """
UPDATE threads t SET is_title_redacted = false WHERE space_id = $1 AND is_title_redacted
  AND NOT EXISTS (SELECT FROM redactions WHERE (thread_id, space_id, cause) = (t.id, $1, 'forgotten'))
"""


async def withdraw_covering(
    tx: Transaction, message_ids: Collection[int], speaker: str | None = None
) -> None:
    """Those that cover these messages, or any of a speaker's."""
    rows = await tx.conn.fetch(_COVERING, tx.space.id, list(message_ids))
    rows += await tx.conn.fetch(_OF_SPEAKER, tx.space.id, speaker) if speaker else []
    await _withdraw(tx, [row[0] for row in rows], message_ids=message_ids, speaker=speaker)


async def withdraw_echoing(tx: Transaction, sought: Sequence[Sought], message_ids: Collection[int]) -> None:
    """Those that have a forgotten fact's words, whatever they drew them from. `message_ids` mention it."""
    index = Index(sought)

    def echoes(words: str | None) -> bool:
        text = Text(words or "", tx.space.settings.language)
        return any(each.is_echoed_by(text) for each in index.suspects([text]))

    anchors = {term for each in sought for wording in each.wordings for term in wording.anchors}
    summaries = await tx.conn.fetch(_HOLDING, tx.space.id, list(anchors))
    threads = await tx.conn.fetch(_TITLES, tx.space.id, list(message_ids))
    titled = [thread_id for thread_id, _, drawn_title in threads if echoes(drawn_title)]
    await _withdraw(tx, [summary_id for summary_id, text in summaries if echoes(text)], titled=titled)
    if named := [thread_id for thread_id, title, _ in threads if echoes(title)]:
        await tx.conn.execute(_HIDE_TITLES, tx.space.id, named)


async def show_titles_again(tx: Transaction) -> None:
    await tx.conn.execute(_SHOW_TITLES, tx.space.id)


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
