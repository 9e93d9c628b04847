"""What a request to forget does besides forgetting the memories that a judge found it to name."""

from collections.abc import Sequence
from uuid import UUID, uuid4

from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.contracts.limits import MAX_MEMORY_CHARS
from memobus.memories.rows import memories_by_id
from memobus.memories.writer import (
    add_memories,
    forget_answers,
    forget_memories,
    new_memory,
)
from memobus.redaction.facts import Fact, sentences_of
from memobus.redaction.mentions import Wording
from memobus.redaction.redacting import Redacted, redact, sync_redactions
from memobus.redaction.store import messages_by_id
from memobus.store.database import Transaction
from memobus.text.dates import without_resolved_dates
from memobus.text.terms import terms

_ACTOR = "consolidation"
_REASON = "They asked in a chat to have this forgotten."

# The speaker's message before the request $2.
_PREVIOUS = """
SELECT earlier.id FROM messages own, LATERAL (
    SELECT id FROM messages
    WHERE (space_id, thread_id, role) = ($1, own.thread_id, 'user')
      AND (sent_at, arrival) < (own.sent_at, own.arrival)
      AND ($3 OR speaker_id = own.speaker_id) AND (agent_id IS NULL OR agent_id = own.agent_id OR $4)
    ORDER BY sent_at DESC, arrival DESC LIMIT 1) earlier
WHERE (own.space_id, own.id) = ($1, $2)
"""

_MEMORIES_FROM = """
SELECT id, text FROM memories WHERE space_id = $1 AND status <> 'forgotten' AND id = ANY (ARRAY(
    SELECT memory_id FROM memory_sources WHERE space_id = $1 AND message_id = ANY ($2)))
"""
_ALREADY_HIDDEN_FOR = """
SELECT memory_id FROM redactions
WHERE space_id = $1 AND message_id = ANY ($2) AND cause = 'forgotten' AND part IS NULL LIMIT 1
"""
_CITE = "INSERT INTO memory_sources VALUES ($1, $2, $3)"

# The request stays, for other memories that it has forgotten, but names nothing any more.
_DISABLE_REQUESTS = """
UPDATE candidates SET change_likelihood = 0 WHERE space_id = $1 AND statement = ANY (ARRAY(
    SELECT later FROM decisions WHERE space_id = $1 AND effect = 'forgets' AND decided_by <> 'rules'
      AND earlier = ANY (ARRAY(SELECT statement FROM candidates
          WHERE space_id = $1 AND memory_id = ANY ($2)))))
"""


async def apply_forget_request(tx: Transaction, request: StoredCandidate, forgotten: Sequence[UUID]) -> None:
    """Hides the request, which may repeat the fact, and what it points to, be that a memory or not."""
    if request.is_uncertain_request and not forgotten:
        return
    await _forget_retellings(tx, request, forgotten)
    meant = await _messages_meant(tx, request)
    drawn = [row[0] for row in await tx.conn.fetch(_MEMORIES_FROM, tx.space.id, meant)] if meant else []
    await forget_memories(tx, drawn, _REASON)
    # Restoring this memory undoes the request. One message may make two, which then share it.
    known = next(iter([*forgotten, *drawn]), None) or await tx.conn.fetchval(
        _ALREADY_HIDDEN_FOR, tx.space.id, request.sources
    )
    owner = known or uuid4()
    texts = [one for each in (await messages_by_id(tx, meant)).values() for one in sentences_of(each.content)]
    fact = Fact(
        cause="forgotten",
        since=tx.now,
        memory_id=owner,
        texts=texts if meant else [request.text],
        quotes=[request.quote] if request.quote else [],
        sources=meant or request.sources,
        subject=request.subject,
        agent_id=request.agent_id,
        names_a_topic=True,
        is_whole_message=bool(meant),
    )
    if request.intent == "forget" or meant:
        redacted = await redact(tx, [fact])
        await forget_answers(tx, redacted)
        if not known:
            await _add_forgotten_memory(tx, owner, request, redacted)


async def undo_forget_requests(tx: Transaction, memory_ids: Sequence[UUID]) -> None:
    """Call it when these are restored. Asking again forgets them again."""
    await tx.conn.execute(_DISABLE_REQUESTS, tx.space.id, memory_ids)


async def _forget_retellings(tx: Transaction, request: StoredCandidate, forgotten: Sequence[UUID]) -> None:
    """A request repeats its fact, and may have been taken for a statement of it as well."""
    drawn = await tx.conn.fetch(_MEMORIES_FROM, tx.space.id, request.sources) if forgotten else []
    language = tx.space.settings.language
    memories = (await memories_by_id(tx, forgotten)).values() if drawn else ()
    lookup_terms = {term for each in memories for term in Wording.of(each.text, language).lookup_terms}
    if retellings := [
        memory_id for memory_id, text in drawn if lookup_terms.intersection(terms(text, language))
    ]:
        await forget_memories(tx, retellings, _REASON)
        # While those were current, their words gave nothing away.
        await forget_answers(tx, await sync_redactions(tx, forgotten))


async def _messages_meant(tx: Transaction, request: StoredCandidate) -> list[int]:
    if request.intent == "forget_previous":
        reach = tx.space.kind == "user", tx.space.reader(request.agent_id) is None
        return [row[0] for row in await tx.conn.fetch(_PREVIOUS, tx.space.id, max(request.sources), *reach)]
    return list(request.sources) if request.intent == "forget_this" else []


async def _add_forgotten_memory(
    tx: Transaction, memory_id: UUID, request: StoredCandidate, redacted: Redacted
) -> None:
    """A forgotten memory of the first hidden words lets the person see this, undo it or purge it."""
    messages = await messages_by_id(tx, {each.message_id for each in redacted.mentions})
    own = [each for each in redacted.mentions if messages[each.message_id].role == "user" and not each.part]
    first = min(own, key=lambda each: (each.message_id, each.start), default=None)
    # What was hidden before may have been purged, and must not become a memory again.
    if first and first.message_id in redacted.changed:
        said = messages[first.message_id]
        text = said.content if first.part is None else said.content[first.start : first.stop]
        about = {"subject": request.subject, "agent_id": request.agent_id, "valid_from": said.sent_at}
        labels = {"kind": "context", "category": "personal", "permanence": "volatile", "importance": 1}
        is_only_the_request = (
            request.intent == "forget" and without_resolved_dates(request.text) in said.content
        )
        if text.strip() and not is_only_the_request:
            memory = new_memory(
                tx.now, id=memory_id, text=text[:MAX_MEMORY_CHARS], origin="extracted", **about, **labels
            )
            await add_memories(tx, [memory], _ACTOR, direct=False)
            await tx.conn.execute(_CITE, tx.space.id, memory_id, said.id)
            await forget_memories(tx, [memory_id], _REASON)
