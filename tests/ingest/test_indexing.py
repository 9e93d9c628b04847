async def keyword_hits(tenant, query):
    reply = await tenant.call("search", user_id="ines", query=query, mode="keyword")
    return sorted(result["type"] for result in reply["results"])


async def test_a_change_of_language_stems_what_is_already_stored(tenant, monkeypatch):
    monkeypatch.setattr("memobus.indexing.store._REINDEX_BATCH", 2)
    await tenant.say(*({"content": f"Die {count} Häuser", "extract": False} for count in range(5)))
    await tenant.call("memories.add", user_id="ines", text="Besitzt zwei Häuser")
    assert await keyword_hits(tenant, "Haus") == []
    await tenant.call("settings.update", user_id="ines", language="de")
    await tenant.flush()
    assert await keyword_hits(tenant, "Haus") == ["memory"] + ["message"] * 5
    assert not await tenant.installation.sql("SELECT FROM passage_terms WHERE term = 'hauser'")


async def test_postings_go_with_their_message_and_with_their_space(tenant):
    async def postings():
        return len(await tenant.installation.sql("SELECT FROM passage_terms WHERE term = 'zyzzyva'"))

    await tenant.say({"id": "1", "content": "A zyzzyva!"}, {"id": "2", "content": "One more zyzzyva!"})
    assert await postings() == 2
    await tenant.call("messages.delete", user_id="ines", thread_id="default", message_id="1")
    assert await postings() == 1
    await tenant.call("erase", user_id="ines")
    assert await postings() == 0


async def test_the_results_of_parallel_tool_calls_are_found_but_never_as_a_persons_words(tenant):
    def result(text):
        return {"type": "tool_result", "tool_use_id": text, "content": text}

    await tenant.say(
        {"content": [result("Sunny"), result("Ferry delayed")]},
        {"content": [result("Ferry cancelled"), {"type": "text", "text": "Thanks"}]},
    )

    found = await tenant.call("search", user_id="ines", query="ferry", mode="keyword")

    assert [hit["text"] for hit in found["results"]] == ["Ferry delayed"]
