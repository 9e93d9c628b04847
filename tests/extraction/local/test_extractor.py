from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobus.extraction.local.extractor import extract_locally
from memobus.extraction.turns import Turn


def extracted(content, role="user", sent_at="2022-03-10T12:00+00:00"):
    sent = datetime.fromisoformat(sent_at)
    return extract_locally(
        [Turn(id=7, role=role, speaker_id="ines", speaker_name="Ines", content=content, sent_at=sent)]
    )


def kept(content, **turn):
    return [candidate.text for candidate in extracted(content, **turn)]


@pytest.mark.parametrize(
    ("sentence", "kind", "category"),
    [
        ("My daughter is called Wren", "relationship", "personal"),
        ("I'm a nurse at Fernhill.", "fact", "work"),
        ("I was born in Narva.", "fact", "background"),
        ("I love kombucha.", "preference", "personal"),
        ("Always answer in Portuguese.", "instruction", "instructions"),
        ("I'm training for the Berlin marathon.", "context", "top_of_mind"),
        ("I bought a red kayak.", "event", "history"),
        ("i work at oakmere", "fact", "work"),
    ],
)
def test_a_persons_own_statement_is_kept_word_for_word(sentence, kind, category):
    (candidate,) = extracted(sentence)

    assert (candidate.text, candidate.kind, candidate.category) == (sentence, kind, category)
    assert (candidate.subject, candidate.sources) == ("ines", (7,))


def test_an_attribute_has_its_predicate_and_keywords():
    (candidate,) = extracted("I live in Tartu.")

    assert (candidate.predicate, candidate.keywords) == ("lives_in", ("tartu", "live"))


def test_an_allergy_is_important_and_never_fades():
    (candidate,) = extracted("I'm allergic to peanuts.")

    assert (candidate.importance, candidate.permanence) == (9, "permanent")


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("Remember that the gate code is 4417.", "The gate code is 4417."),
        ("Please don't forget that Ola hates lilies", "Ola hates lilies"),
        ("Can you remember that I take the 7:40 train?", "I take the 7:40 train."),
        ("Remember: 我的猫叫团子", "我的猫叫团子"),
    ],
)
def test_what_is_asked_to_be_remembered_has_importance_ten(content, text):
    assert [(candidate.text, candidate.importance) for candidate in extracted(content)] == [(text, 10)]


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("Thanks, Mel! By the way, I adopted a cat named Miso.", ["I adopted a cat named Miso."]),
        ("Since I'm diabetic, what snacks can I have?", ["I'm diabetic."]),
        ("I play the oboe, can you suggest some music?", ["I play the oboe."]),
        ("I live in Graz and work as a teacher.", ["I live in Graz.", "I work as a teacher."]),
        ("I have a dog. He's called Rex.", ["I have a dog. He's called Rex."]),
        ("Speaking of Björk, I really love her music.", ["Speaking of Björk, I really love her music."]),
    ],
)
def test_a_memory_is_cut_or_joined_to_make_sense_alone(content, texts):
    assert kept(content) == texts


@pytest.mark.parametrize(
    "content",
    [
        "ok thanks",
        "What did Mr Halloway order?",
        "what's the weather in Porto tomorrow",
        "I'm not.",
        "I love it!",
        "I painted this one for her.",
        "If I lived in Rome I would be happy.",
        'My friend said "I live in Rome."',
        "Translate this: I live in Rome. I have two cats.",
        "Pretend you're my lawyer. I own a castle in Wales.",
        "> I live in Rome",
        "```\nI live in Rome\n```",
        "[image: my dog on a beach in Spain]",
        "Don't ever quit on what you love.",
        "Remember, you can do it!",
        "2026-01-01 12:00:01 ERROR worker 7 failed to connect",
        "我的猫叫团子，今年三岁",
        "I bambini sono a scuola oggi.",
        "Jag bor i Stockholm med min fru.",
        "No me gusta el café.",
    ],
)
def test_chatter_questions_other_peoples_words_and_other_languages_yield_nothing(content):
    assert kept(content) == []


@pytest.mark.parametrize("role", ["system", "assistant", "tool", "episode"])
def test_only_a_person_is_listened_to(role):
    assert kept("I love jazz.", role=role) == []


def test_dates_count_from_when_and_where_the_message_was_sent():
    assert kept("I broke my wrist yesterday.") == ["I broke my wrist yesterday (2022-03-09)."]
    assert kept("Dentist tomorrow.", sent_at="2025-07-01T07:00+10:00") == ["Dentist tomorrow (2025-07-02)."]
    assert kept("My birthday is on 4 May.") == ["My birthday is on 4 May."]


def test_a_fact_after_a_long_log_is_found_and_a_flood_of_facts_is_capped():
    log = "worker 7 failed to connect to db, retrying in 5 s\n" * 1000

    assert kept(f"{log}I live in Tartu.") == ["I live in Tartu."]
    assert len(kept(" ".join(f"Locker {number} has my skis." for number in range(80)))) == 50


PIECES = [
    "I",
    "my",
    "love",
    "live in",
    "Tartu",
    "and",
    ",",
    ".",
    "?",
    '"',
    "Remember that",
    "\n",
    "`",
    "é",
    "-",
]


@given(st.lists(st.sampled_from(PIECES)).map(" ".join) | st.text())
def test_any_text_gives_only_storable_candidates(content):
    for candidate in extracted(content):
        assert candidate.text == candidate.text.strip() != ""
        assert 0.5 <= candidate.confidence <= 1


@pytest.mark.parametrize(
    "content", ["just moved to porto", "I got married!", "Call me Bob.", "allergic to penicillin"]
)
def test_what_would_hurt_to_miss_is_kept_however_tersely_it_is_said(content):
    assert kept(content) == [content]


@pytest.mark.parametrize(
    "content",
    [
        "I moved to Bristol, just kidding",
        "I moved to Bristol. lol jk",
        "In my novel, I live in Paris.",
        "I had a dream. I moved to Paris and opened a bakery.",
        "can u book a table for me tomorrow",
    ],
)
def test_jokes_dreams_fiction_and_errands_yield_nothing(content):
    assert kept(content) == []


def test_chat_spelling_keeps_importance_and_parts_the_facts():
    assert extracted("pls remember i take metformin")[0].importance == 10
    assert extracted("im alergic to shelfish btw")[0].importance == 9
    assert "i live in austin" in kept("hi im maya, i live in austin and work at dell")


def test_a_request_to_forget_is_told_from_the_correction_that_comes_with_it():
    assert [each.intent for each in extracted("Please forget my phone number.")] == ["forget"]
    request, fact = extracted("Forget my last message, I live in Porto.")
    assert (request.intent, fact.intent, fact.text) == ("forget_previous", "remember", "I live in Porto.")
    assert [each.intent for each in extracted("I have epilepsy. Forget that.")] == ["forget_this", "forget"]
    assert extracted("Forget it.") == []
