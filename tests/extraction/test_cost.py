from collections import Counter

from memobus.extraction.candidates.background_store import MAX_KNOWN
from tests.support.stacks import eventually
from tests.support.telling import texts

# Copies each memory and its candidate, without the triggers that would have them all embedded.
MULTIPLY = """
DO $$ BEGIN
    SET LOCAL session_replication_role = replica;
    CREATE TEMP TABLE copies ON COMMIT DROP AS
    SELECT m, c, gen_random_uuid() AS id, 'I own stamp ' || (1000000 + row_number() OVER ()) AS text
    FROM memories m JOIN candidates c ON c.memory_id = m.id, generate_series(1, 999)
    WHERE m.space_id = {space};
    INSERT INTO memories
    SELECT copy.* FROM copies, jsonb_populate_record(m, jsonb_build_object(
        'id', id, 'text', text, 'statement', text)) copy;
    INSERT INTO candidates OVERRIDING SYSTEM VALUE
    SELECT copy.* FROM copies, hashtextextended(text, 0) hash, jsonb_populate_record(c, jsonb_build_object(
        'id', -abs(hash), 'memory_id', id, 'text', text,
        'fingerprint', hash, 'wording', hash, 'statement', hash)) copy;
    ANALYZE memories, candidates;
END $$
"""


async def store_of_ten(tenant, user):
    await tenant.call("settings.update", user_id=user, max_memories=20_000)
    await tenant.say(*(f"I own stamp {2000000 + n}" for n in range(10)), user_id=user, thread_id="stamps")
    await tenant.flush(user_id=user)


async def test_among_ten_thousand_memories_few_are_shown_and_the_related_one_is_among_them(llm_tenant, model):
    await store_of_ten(llm_tenant, "large")
    async with llm_tenant.space(user_id="large") as tx:
        await llm_tenant.installation.sql(MULTIPLY.format(space=tx.space.id))
    assert (await llm_tenant.call("memories.list", user_id="large", limit=1))["total"] == 10_000
    await llm_tenant.say("I live in Tartu.", *(f"I like bird {n}." for n in range(39)), user_id="large")
    await llm_tenant.flush(user_id="large")
    model.reset()

    await llm_tenant.say("I live in Porto.", user_id="large", thread_id="later")
    await llm_tenant.flush(user_id="large")

    [request] = model.requests
    assert len(request.data["known"]) == MAX_KNOWN
    [ended] = (await llm_tenant.call("memories.list", user_id="large", status="superseded"))["items"]
    assert ended["text"] == "I live in Tartu."


async def test_a_live_chat_costs_three_calls_for_twenty_messages(llm_tenant, model):
    """A person writes once a minute, and every job that falls due in between runs."""
    installation = llm_tenant.installation

    async def nothing_is_due():
        async with llm_tenant.space() as tx:
            due = "SELECT FROM jobs WHERE space_id = $1 AND (not_before > $2) IS NOT TRUE"
            return not await tx.conn.fetch(due, tx.space.id, tx.now)

    for number in range(10):
        await llm_tenant.say(f"I live in Town{number}." if number % 5 == 0 else f"What is {number} squared?")
        await llm_tenant.say({"role": "assistant", "content": "I see."})
        installation.clock.advance(seconds=60)
        await eventually(nothing_is_due)
    await llm_tenant.call("threads.close", user_id="ines")

    assert await texts(llm_tenant) == ["I live in Town5."]
    assert Counter(request.task for request in model.requests) == {"extraction": 2, "summary": 1}
