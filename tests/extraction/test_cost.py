# Copies each memory and its assertion, without the triggers that would have them all embedded.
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


async def prompts_for_thirty_messages(tenant, model, user):
    model.reset()
    await tenant.say(*(f"I own stamp {3000000 + n}" for n in range(30)), user_id=user)
    await tenant.flush(user_id=user)
    return sorted((request.task, len(str(request.body["messages"]))) for request in model.requests)


async def test_calls_and_prompt_sizes_are_the_same_for_ten_memories_and_ten_thousand(llm_tenant, model):
    await store_of_ten(llm_tenant, "small")
    await store_of_ten(llm_tenant, "large")
    async with llm_tenant.space(user_id="large") as tx:
        await llm_tenant.installation.sql(MULTIPLY.format(space=tx.space.id))
    assert (await llm_tenant.call("memories.list", user_id="large", limit=1))["total"] == 10_000

    small = await prompts_for_thirty_messages(llm_tenant, model, "small")
    large = await prompts_for_thirty_messages(llm_tenant, model, "large")

    assert {task for task, _ in small} == {"extraction", "judgement", "summary"}
    assert small == large
