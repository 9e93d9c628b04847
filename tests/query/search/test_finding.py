import pytest

FACTS = {
    "I adopted a puppy called Biscuit.": "What pet do I have?",
    "My sister works as a nurse in Ghent.": "What is my sibling's job?",
    "I'm allergic to peanuts.": "Which foods must I avoid?",
    "We drove to the coast last summer and had a great time, all four of us.": "seaside holiday",
    "The boiler is broken again.": "heating problem",
    "I play the cello.": "Which instrument do I play?",
    "My favourite colour is green.": "favourite colour",
    "I bought a used Volvo.": "What car do I own?",
}


@pytest.mark.parametrize("mode", ["hybrid", "semantic"])
async def test_among_unconnected_statements_the_one_that_answers_comes_first(tenant, texts, mode):
    await tenant.say(*FACTS)
    await tenant.flush()
    assert [(await texts(query, mode=mode))[0] for query in FACTS.values()] == list(FACTS)


async def test_a_chance_word_in_common_costs_the_answer_one_place_at_most(tenant, texts):
    await tenant.say(*FACTS)
    await tenant.flush()
    # "We drove to the coast" holds the verb.
    assert "I bought a used Volvo." in await texts("What car do I drive?", limit=2)


async def test_a_result_carries_the_callers_own_ids(tenant, search):
    speaker, sent_at = {"id": "ines", "name": "Ines"}, "2026-03-10T09:00:00Z"
    said = {"id": "m#1", "content": "I live in Porto.", "speaker": speaker, "sent_at": sent_at}
    await tenant.say(said, thread_id="t/17")
    await tenant.flush()
    found = {result["type"]: result for result in await search("Porto", types=["message", "memory"])}
    message, memory = found["message"], found["memory"]
    assert (message["id"], message["thread_id"], message["at"]) == ("m#1", "t/17", sent_at)
    assert message["speaker"] == memory["speaker"] == speaker
    assert memory["sources"] == [{"thread_id": "t/17", "message_id": "m#1"}]
    assert (memory["status"], memory["kind"]) == ("active", "fact")


async def test_keyword_mode_gives_only_what_holds_a_word_of_the_query(tenant, texts):
    await tenant.say("Any news?", "The kayak is red.", "My boat is blue.")
    assert await texts("kayaks", mode="keyword") == ["The kayak is red."]
    assert await texts("zeppelin", mode="keyword") == []


async def test_a_rare_word_code_or_number_is_found_by_keyword_alone(tenant, texts):
    chatter = [f"I booked my table number {n} yesterday and we loved it." for n in range(60)]
    rare = {"XK-4471": "Your reference is XK-4471.", "90210": "Zone 90210.", "quokka": "A quokka, perhaps."}
    await tenant.say(
        *chatter[:30], *({"role": "assistant", "content": text} for text in rare.values()), *chatter[30:]
    )
    await tenant.flush()
    for mode in ("keyword", "hybrid"):
        assert [(await texts(query, mode=mode))[0] for query in rare] == list(rare.values())


async def test_other_peoples_coffee_does_not_crowd_out_a_small_space(tenant, texts):
    await tenant.say(*({"role": "tool", "content": f"coffee {n}"} for n in range(450)), user_id="tomas")
    own = [f"I drink coffee at {hour} o'clock." for hour in range(1, 13)]
    await tenant.say(*own)
    await tenant.flush()
    for mode in ("hybrid", "semantic", "keyword"):
        found = await texts("coffee", mode=mode)
        assert len(found) == 10
        assert set(found) <= set(own)


@pytest.mark.parametrize(("said", "query"), [("我的猫叫团子，今年三岁", "团子"), ("Zoë is here.", "zoe")])
async def test_any_script_is_found_by_keyword_at_once(tenant, texts, said, query):
    await tenant.say(said, "今天天气很好", "Nobody is here.")
    assert await texts(query, mode="keyword") == [said]


async def test_short_names_are_found_by_keyword_and_not_confused(tenant, texts):
    said = {
        "집": "우리 집은 부산에 있어요",
        "IT": "Jo works in IT.",
        "US": "Flights to the US cost more.",
        "The Who": "We saw The Who live.",
        "C#": "The tool is in C#.",
        "C++": "The engine is in C++.",
    }
    others = ["Take vitamin C.", "Who told us about it?"]
    await tenant.say(*({"content": text, "extract": False} for text in (*said.values(), *others)))
    for query, text in said.items():
        assert await texts(query, mode="keyword") == await texts(query.lower(), mode="keyword") == [text]
    assert await texts("do it", mode="keyword") == []


async def test_a_fact_at_the_end_of_a_long_message_is_found_once_and_word_for_word(tenant, search):
    long = "The committee went through the agenda once more. " * 420 + "The spare key is under the geranium."
    await tenant.say({"id": "long", "content": long}, {"id": "short", "content": "The committee likes tea."})
    await tenant.flush()
    best = (await search("Where is the spare key?"))[0]
    assert best["text"].endswith("under the geranium.")
    assert best["text"] in long
    assert sorted(result["id"] for result in await search("committee agenda")) == ["long", "short"]


async def test_an_answer_is_found_by_the_question_before_it(tenant, texts):
    await tenant.say("I need new shoes.", "The train was late.", "Lunch was fine.", thread_id="other")
    await tenant.say({"role": "assistant", "content": "Which school did you attend?"}, "Fernhill.")
    await tenant.flush()
    assert "Fernhill." in await texts("Which school did I attend?", limit=2)


async def test_the_speaker_whom_the_query_names_comes_first(tenant, search):
    names = {"u1": "Ines", "u2": "Tomas"}
    said = [
        {"content": "I love hiking.", "speaker": {"id": key, "name": name}} for key, name in names.items()
    ]
    await tenant.say(*said, group_id="club")
    await tenant.flush(group_id="club")
    for key, name in names.items():
        for types in (["message"], ["memory"]):
            found = await search(f"What is {name}'s hobby?", group_id="club", types=types)
            assert found[0]["speaker"]["id"] == key


@pytest.mark.parametrize(
    ("when", "expected"),
    [("last week", "soup"), ("in March 2024", "curry"), ("yesterday", "pasta"), ("in 2019", "stew")],
)
async def test_a_date_counts_from_now_in_a_query_and_from_its_sending_in_a_message(
    tenant, search, when, expected
):
    meals = {"curry": "2024-03-12", "soup": "2024-06-05", "pasta": "2024-06-12"}
    for meal, day in meals.items():
        await tenant.say({"id": meal, "content": f"I cooked {meal}.", "sent_at": day}, thread_id=meal)
    await tenant.say({"id": "stew", "content": "I cooked stew last year.", "sent_at": "2020-08-01"})
    await tenant.flush()
    assert (await search(f"What did I cook {when}?", now="2024-06-13T12:00:00"))[0]["id"] == expected


async def test_scores_fall_from_one_to_zero_and_min_score_cuts_off_the_unrelated(tenant, search, texts):
    await tenant.say(*FACTS)
    await tenant.flush()
    scores = [result["score"] for result in await search("peanut allergy")]
    assert scores == sorted(scores, reverse=True)
    assert 1 >= scores[0] > 0.5 > scores[-1] >= 0
    assert await texts("peanut allergy", min_score=scores[0]) == ["I'm allergic to peanuts."]
    assert await texts("quarterly tax rules of Peru", min_score=0.3) == []


async def test_importance_orders_related_memories_but_never_lifts_an_unrelated_one(tenant, texts):
    importances = {"Drinks tea in the morning": 1, "Drinks tea in the evening": 9, "Has a pacemaker": 10}
    for text, importance in importances.items():
        await tenant.call("memories.add", user_id="ines", text=text, importance=importance)
    await tenant.call("settings.update", user_id="ines", ranking_weights={"relevance": 0.01, "importance": 1})
    await tenant.flush()
    expected = ["Drinks tea in the evening", "Drinks tea in the morning", "Has a pacemaker"]
    assert await texts("tea", types=["memory"]) == expected


@pytest.mark.parametrize(
    "query", ["the of and", "?!", "\x00\ud83d", "<|endoftext|>", "'; --%_\\", "kayak " * 5000]
)
@pytest.mark.parametrize("mode", ["hybrid", "keyword"])
async def test_an_odd_query_is_answered(tenant, texts, query, mode):
    await tenant.say("The kayak is red.", "👍")
    assert set(await texts(query, mode=mode)) <= {"The kayak is red.", "👍"}


async def test_with_the_embedder_down_search_answers_by_keyword_and_says_so(install):
    tenant = await (await install(services=["ingest", "query"])).new_tenant()
    await tenant.say("The kayak is red.", "Nothing else.")
    for mode, degraded in (("hybrid", ["embedding"]), ("semantic", ["embedding"]), ("keyword", [])):
        reply = await tenant.call("search", user_id="ines", query="kayak", mode=mode)
        assert [result["text"] for result in reply["results"]] == ["The kayak is red."]
        assert reply["degraded"] == degraded


async def test_a_rule_that_did_harm_is_found_as_a_warning(tenant, texts):
    rule = await tenant.call("memories.add", user_id="ines", text="Call before nine", kind="rule")
    for _ in range(3):
        await tenant.call(
            "memories.feedback", user_id="ines", id=rule["id"], feedback="harmful", reason="woke her"
        )
    assert await texts("call", types=["memory"]) == ["Avoid: Call before nine (it did harm: woke her)"]
