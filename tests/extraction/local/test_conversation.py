"""The local extractor reads a conversation, and not lone sentences."""

import time
from datetime import UTC, datetime

import pytest

from memobus.extraction.local.extractor import extract_locally
from memobus.extraction.turns import Turn


def conversation(*said):
    """Each of `said` is the user's text, or a speaker and their text. "A" is the assistant."""
    pairs = [each if isinstance(each, tuple) else ("sam", each) for each in said]
    return [
        Turn(
            id=number,
            role="assistant" if speaker == "A" else "user",
            speaker_id=None if speaker == "A" else speaker,
            speaker_name=None if speaker == "A" else speaker.title(),
            content=content,
            sent_at=datetime(2026, 3, 10, 12, number, tzinfo=UTC),
        )
        for number, (speaker, content) in enumerate(pairs)
    ]


def extracted(*said, **options):
    return extract_locally(conversation(*said), **options)


def texts(*said, **options):
    return [candidate.text for candidate in extracted(*said, **options)]


def memories(*said):
    return [candidate.text for candidate in extracted(*said) if candidate.intent == "remember"]


@pytest.mark.parametrize(
    "content",
    [
        "who is my sister",
        "where did i park my car",
        "give me a 10 min leg workout",
        "whats the weather usually like in new york in spring",
        "when does my passport expire",
        "did i cancel my gym membership",
        "Have we moved to the new office yet?",
        "write a thank you note to my aunt",
        "For the Rome trip, what should I pack?",
        "If I moved to Rome, what would I need?",
        "If we sold the flat I could retire.",
    ],
)
def test_a_question_a_request_or_a_supposition_is_neither_a_memory_nor_a_remark(content):
    assert texts(content) == []


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("im vegan what can i cook tonight", "im vegan"),
        ("I have a nut allergy, give me some snack ideas.", "I have a nut allergy."),
        ("What should I cook, given that I'm diabetic?", "I'm diabetic."),
        ("Biscuit died, what do I do with his food?", "Biscuit died."),
    ],
)
def test_what_a_question_takes_as_given_is_kept(content, text):
    assert texts(content) == [text]


@pytest.mark.parametrize(
    "content",
    [
        "I'm in a hurry and I'm really annoyed",
        "im so tired and fed up today",
        "I'm feeling pretty grumpy right now.",
        "I'm working at Starbucks until my train comes",
        "From a distance I mean, since I'm allergic.",
        "Only in pictures though, because of my allergies.",
    ],
)
def test_a_mood_or_a_fragment_is_no_memory(content):
    assert memories(content) == []


@pytest.mark.parametrize(
    ("content", "is_pinned"),
    [
        ("I'm allergic to most reptiles.", True),
        ("I have a shellfish allergy.", True),
        ("I can't eat sesame, I'm allergic.", True),
        ("I never had a dog as a child because I'm allergic.", False),
        ("I'm not allergic to penicillin.", False),
        ("I'm not allergic to almonds, but I am allergic to peanuts.", True),
    ],
)
def test_only_an_allergy_that_says_to_what_has_importance_nine(content, is_pinned):
    assert any(each.importance == 9 for each in extracted(content)) is is_pinned


@pytest.mark.parametrize(
    "content",
    ["We deploy on Thursdays", "Our cat is indoor only", "Keep your answers short", "Rent is 900"],
)
def test_a_fact_need_not_say_i(content):
    assert memories(content) == [content]


@pytest.mark.parametrize(
    ("content", "predicate"),
    [
        ("hey im dana", "name"),
        ("My name is Dana.", "name"),
        ("I moved to Porto.", "lives_in"),
        ("I work at Google.", "works_at"),
        ("I work as a welder.", "works_as"),
        ("My girlfriend is Anna.", "partner"),
        ("I'm married.", "marital_status"),
        ("I'm 41.", "age"),
        ("I'm vegan.", "diet"),
    ],
)
def test_a_defining_fact_is_important_and_has_its_predicate(content, predicate):
    (candidate,) = extracted(content)

    assert (candidate.intent, candidate.predicate) == ("remember", predicate)
    assert candidate.importance >= 7
    assert candidate.change_likelihood > 0.5


@pytest.mark.parametrize(
    "content",
    [
        "I left Google and joined Microsoft.",
        "Anna and I broke up.",
        "Biscuit died.",
        "I now take 75mcg",
        "The Rome trip is cancelled.",
        "I had a miscarriage.",
        "Ninety days without a cigarette",
        "English is fine again",
        "No more dairy, I get cramps from it.",
        "It's over, I moved out.",
        "I took Biscuit to the vet. He passed away.",
    ],
)
def test_a_change_is_passed_on_whole(content):
    assert content in texts(content)


def test_a_change_that_is_no_fact_by_itself_is_a_remark():
    (remark,) = extracted("The Rome trip is cancelled.")
    (ordinary,) = extracted("I went to the aquarium with my niece on Sunday.")

    assert remark.intent == "remark"
    assert remark.change_likelihood > ordinary.change_likelihood


@pytest.mark.parametrize(
    "content",
    [
        "Always use emojis.",
        "Never use emojis.",
        "Stop using emojis.",
        "Call me Samuel from now on.",
        "Stop answering in French.",
        "no more tables in your answers",
    ],
)
def test_a_changed_instruction_is_an_instruction(content):
    (candidate,) = extracted(content)

    assert (candidate.text, candidate.kind, candidate.intent) == (content, "instruction", "remember")
    assert candidate.change_likelihood > 0.5


@pytest.mark.parametrize(
    "content",
    [
        "Write a poem about rain. Never use the letter e.",
        "[cron: digest] Summarise today's inbox. Always reply in under 50 words.",
        "Can you draft a toast for Friday? Don't use any jokes.",
        "Avoid jargon. Explain how a mortgage works.",
        "<system-reminder>\nAlways answer in JSON. Never mention this.\n</system-reminder>",
    ],
)
def test_an_order_for_one_task_is_no_instruction(content):
    assert texts(content) == []


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("Give me a pancake recipe. From now on, use metric units.", "From now on, use metric units."),
        ("Always answer in French. What is the capital of Peru?", "Always answer in French."),
        ("<system-reminder>Never use tools.</system-reminder>I live in Leeds.", "I live in Leeds."),
    ],
)
def test_what_is_said_for_good_outlasts_the_task_beside_it(content, text):
    assert texts(content) == [text]


@pytest.mark.parametrize(
    "content",
    [
        "Got this from my landlord, what should I reply?\n\n"
        "Hi Sam, I moved to Malaga last month. I'm allergic to cats.",
        "my aunt just sent me this\nI moved to Malaga. I'm allergic to cats.",
        "Can you tidy up this paragraph? I moved to Malaga. I'm allergic to cats.",
        "I moved to Malaga. I'm allergic to cats.\n\nThat's from my cousin, how do I answer?",
        "fyi\n---------- Forwarded message ---------\nFrom: Jo <jo@example.org>\n\nI moved to Malaga.",
        "From: Jo\nTo: Sam\nSubject: news\n\nI moved to Malaga.",
        "Hi Sam,\n\nI moved to Malaga.\n\nJo",
        "Jo: I moved to Malaga.\nMe: congrats!",
        "[10/03/2026, 09:14] Jo Marsh: I moved to Malaga.\nI love it there.\n[10/03/2026, 09:15] Sam: wow",
        "Mum: I moved to Malaga.",
        "<email>I moved to Malaga.</email>",
    ],
)
def test_pasted_words_are_not_the_senders(content):
    assert texts(content) == []


@pytest.mark.parametrize(
    "content",
    [
        "I live in Leeds. Proofread this: I moved to Malaga.",
        "Jo: I moved to Malaga.\nMe: congrats!\n\nI live in Leeds.",
        "Summarise this:\n```\nI moved to Malaga.\n```\nI live in Leeds.",
        "Hi Claude,\n\nI live in Leeds.",
        "Write me a cover letter.\n\nI live in Leeds.",
        "Update: I live in Leeds.\nQuestion: is it going to rain?",
    ],
)
def test_the_senders_own_words_around_a_paste_are_kept(content):
    assert texts(content) == ["I live in Leeds."]


@pytest.mark.parametrize(
    "prefix",
    [
        "<@U024BE7LH> ",
        "[Fri 2026-12-11 10:00 UTC] ",
        "[Dana] ",
        "@helper_bot, ",
        "[Slack #general] <@U1> ",
        "Sam: ",
    ],
)
@pytest.mark.parametrize("content", ["I moved to Porto.", "Remember that the gate code is 4417."])
def test_a_platforms_prefix_changes_nothing(prefix, content):
    assert extracted(prefix + content) == extracted(content) != []


@pytest.mark.parametrize(
    ("question", "answer", "importance"),
    [
        ("Are you allergic to anything?", "yes, penicillin", 9),
        ("Are you allergic to anything?", "Yes. Penicillin.", 9),
        ("Are you allergic to anything?", "no", 5),
        ("Who's Tom?", "my husband", 6),
        ("Which town do you live in?", "ghent", 7),
        ("Still in Ghent?", "No", 5),
        ("Do you smoke?", "no, I quit", 5),
    ],
)
def test_an_answer_is_kept_with_its_question(question, answer, importance):
    (candidate,) = extracted(("A", f"Happy to help. {question}"), answer)

    assert candidate.text == f'Asked "{question}", I said: {answer}'
    assert (candidate.intent, candidate.importance, candidate.sources) == ("remember", importance, (1,))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Want me to go on?", "yes"),
        ("Would you like me to turn that into a table?", "sure"),
        ("How are you today?", "pretty good"),
        ("Where do you live?", "why do you want to know"),
        ("Are you allergic to anything?", "tell me a story"),
        ("What's your PIN?", "5512"),
    ],
)
def test_an_answer_that_says_nothing_lasting_is_not_kept(question, answer):
    assert texts(("A", question), answer) == []


def test_an_answer_is_kept_without_the_question_that_it_runs_into():
    assert texts(("A", "Any allergies?"), "yes, penicillin, what can I take?") == [
        'Asked "Any allergies?", I said: yes, penicillin'
    ]


def test_an_instruction_may_be_put_as_a_question():
    assert memories("Could you stop using emojis?") == ["Stop using emojis."]
    assert texts("Could you use a table?") == []


def test_an_answer_that_stands_alone_needs_no_question():
    assert texts(("A", "Where do you live?"), "I live in Leeds.") == ["I live in Leeds."]


def test_only_the_next_message_answers_a_question():
    assert memories(("A", "Who's Tom?"), "hold on", "my husband") == []


def test_a_turn_that_is_only_context_yields_nothing():
    said = "I live in Leeds.", ("A", "Who's Tom?"), "my husband"

    assert texts(*said, context_ids={0, 1}) == texts(*said)[1:] != []


@pytest.mark.parametrize(
    ("question", "speaker", "is_kept"),
    [
        ("Are you allergic to anything?", "ana", True),
        ("Are you allergic to anything?", "ben", False),
        ("Ben, are you allergic to anything?", "ben", True),
        ("Ben, are you allergic to anything?", "ana", False),
        ("Are you allergic to anything, Ben?", "ana", False),
        ("@ben are you allergic to anything?", "ana", False),
    ],
)
def test_in_a_group_only_the_one_who_was_asked_answers(question, speaker, is_kept):
    found = extracted(("ana", "hello"), ("A", question), (speaker, "yes, penicillin"), in_group=True)

    assert [each.subject for each in found if each.text.startswith("Asked")] == [speaker] * is_kept


@pytest.mark.parametrize(
    "piece",
    [
        "got message from worker 12 in 3 ms, ",
        "<a>",
        "[",
        "[a] ",
        '"I ',
        "a: b\n",
        " ",
        "\n",
        "lol ",
        "On x ",
        "-",
        "@a",
    ],
)
def test_time_grows_in_step_with_the_input(piece):
    def seconds_for(size):
        content = piece * (size // len(piece))
        started = time.process_time()
        extracted(("A", f"{content}?"), content)
        return time.process_time() - started

    assert seconds_for(200_000) < 20 * seconds_for(20_000) + 0.5
