"""What a request to forget does besides forgetting the memories that a judge found it to name."""

from collections.abc import Sequence
from uuid import UUID, uuid4

from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.contracts.limits import MAX_MEMORY_CHARS
from memobus.memories.rows import memories_by_id
from memobus.memories.writer import (
    CONSOLIDATION,
    add_memories,
    forget_answers,
    forget_memories,
    new_memory,
    propagate,
)
from memobus.redaction.facts import Fact, sentences_of
from memobus.redaction.mentions import Wording
from memobus.redaction.redacting import Redacted, redact
from memobus.redaction.store import messages_by_id
from memobus.store.database import Transaction
from memobus.text.dates import without_resolved_dates
from memobus.text.terms import terms

_REASON = "They asked in a chat to have this forgotten."
_UNIMPORTANT = {"kind": "context", "category": "personal", "permanence": "volatile", "importance": 1}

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

# Stops the requests that forgot these memories from doing so again. What else they forgot stays forgotten.
_DISABLE_REQUESTS = """
UPDATE candidates SET change_likelihood = 0 WHERE space_id = $1 AND statement = ANY (ARRAY(
    SELECT later FROM decisions WHERE space_id = $1 AND effect = 'forgets' AND decided_by <> 'rules'
      AND earlier = ANY (ARRAY(SELECT statement FROM candidates
          WHERE space_id = $1 AND memory_id = ANY ($2)))))
"""


async def apply_forget_request(tx: Transaction, request: StoredCandidate, forgotten: Sequence[UUID]) -> None:
    """Hides the request, which may repeat the fact, and what it refers to, even if that is no memory."""
    if request.is_uncertain_request and not forgotten:
        return
    await _forget_retellings(tx, request, forgotten)
    meant = await _messages_meant(tx, request)
    if request.intent != "forget" and not meant:
        return
    derived = [row[0] for row in await tx.conn.fetch(_MEMORIES_FROM, tx.space.id, meant)] if meant else []
    await forget_memories(tx, derived, _REASON)
    # The redactions belong to a memory, so that restoring it undoes the request. Two requests in one message
    # share that memory.
    owner = next(iter([*forgotten, *derived]), None)
    owner = owner or await tx.conn.fetchval(_ALREADY_HIDDEN_FOR, tx.space.id, request.sources)
    memory_id = owner or uuid4()
    redacted = await redact(tx, [await _fact_to_hide(tx, request, meant, memory_id)])
    await forget_answers(tx, redacted)
    if not owner:
        await _add_forgotten_memory(tx, memory_id, request, redacted)


async def _fact_to_hide(tx: Transaction, request: StoredCandidate, meant: list[int], memory_id: UUID) -> Fact:
    messages = (await messages_by_id(tx, meant)).values()
    return Fact(
        cause="forgotten",
        since=tx.now,
        memory_id=memory_id,
        texts=[one for each in messages for one in sentences_of(each.content)] if meant else [request.text],
        quotes=[request.quote] if request.quote else [],
        sources=meant or request.sources,
        subject=request.subject,
        agent_id=request.agent_id,
        names_a_topic=True,
        is_whole_message=bool(meant),
    )


async def undo_forget_requests(tx: Transaction, memory_ids: Sequence[UUID]) -> None:
    """Call it when these memories are restored. Only a new request will forget them again."""
    await tx.conn.execute(_DISABLE_REQUESTS, tx.space.id, memory_ids)


async def _forget_retellings(tx: Transaction, request: StoredCandidate, forgotten: Sequence[UUID]) -> None:
    """Forgets what was extracted from the request's own message, where that repeats a forgotten fact."""
    derived = await tx.conn.fetch(_MEMORIES_FROM, tx.space.id, request.sources) if forgotten else []
    language = tx.space.settings.language
    memories = (await memories_by_id(tx, forgotten)).values() if derived else ()
    lookup_terms = {term for each in memories for term in Wording.of(each.text, language).lookup_terms}
    if retellings := [
        memory_id for memory_id, text in derived if lookup_terms.intersection(terms(text, language))
    ]:
        await forget_memories(tx, retellings, _REASON)
        # Words that a current memory has are not hidden, so the search must run again without those.
        await propagate(tx, forgotten)


async def _messages_meant(tx: Transaction, request: StoredCandidate) -> list[int]:
    """Returns the message that "forget this" or "forget that" refers to."""
    if request.intent == "forget_previous":
        any_speaker, any_agent = tx.space.kind == "user", tx.space.reader(request.agent_id) is None
        rows = await tx.conn.fetch(_PREVIOUS, tx.space.id, max(request.sources), any_speaker, any_agent)
        return [row[0] for row in rows]
    return list(request.sources) if request.intent == "forget_this" else []


async def _add_forgotten_memory(
    tx: Transaction, memory_id: UUID, request: StoredCandidate, redacted: Redacted
) -> None:
    """Stores the first hidden words as a forgotten memory, which the person can see, restore or purge."""
    messages = await messages_by_id(tx, {each.message_id for each in redacted.mentions})
    own = [each for each in redacted.mentions if messages[each.message_id].role == "user" and not each.part]
    first = min(own, key=lambda each: (each.message_id, each.start), default=None)
    # Words that were hidden before may have been purged, and must not become a memory again.
    if first is None or first.message_id not in redacted.changed:
        return
    message = messages[first.message_id]
    text = message.content if first.part is None else message.content[first.start : first.stop]
    is_the_request = request.intent == "forget" and without_resolved_dates(request.text) in message.content
    if is_the_request or not text.strip():
        return
    about = {"subject": request.subject, "agent_id": request.agent_id, "valid_from": message.sent_at}
    memory = new_memory(
        tx.now, id=memory_id, text=text[:MAX_MEMORY_CHARS], origin="extracted", **about, **_UNIMPORTANT
    )
    await add_memories(tx, [memory], CONSOLIDATION, direct=False)
    await tx.conn.execute(_CITE, tx.space.id, memory_id, message.id)
    await forget_memories(tx, [memory_id], _REASON)
