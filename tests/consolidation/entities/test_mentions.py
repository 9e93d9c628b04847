import random

import pytest

from memobus.consolidation.entities.mentions import mentions_in
from memobus.consolidation.entities.resolution import EntityResolver, ParsedStatement
from memobus.memories.entities import display_names


def sure(text):
    return [
        (each.name or each.speaker_id, each.relation) for each in mentions_in(text, "ines") if each.is_sure
    ]


def entities_after(*texts):
    """Each entity's name and relation, with the numbers of the statements that are linked to it."""
    directory, found = EntityResolver([]), {}
    for number, text in enumerate(texts):
        for link in directory.resolve(
            ParsedStatement(subject=None, agent_id=None, mentions=mentions_in(text))
        ):
            found.setdefault(link.entity.id, (link.entity, []))[1].append(number)
    return [(*display_names(entity.labels)[:2], numbers) for entity, numbers in found.values()]


@pytest.mark.parametrize(
    "text",
    [
        "My brother Dan lives in Leeds.",
        "My brother is called Dan.",
        "my brother's name is Dan",
        "Dan is my brother.",
        "Dan, my brother, is a nurse.",
        "I have a brother. His name is Dan.",
        "The user's brother Dan likes tea.",
        "Ines's brother Dan likes tea.",
        "Has a brother named Dan",
        'Asked "Who\'s Dan?", I said: my brother',
        'Asked "What is your brother\'s name?", I said: Dan',
    ],
)
def test_a_name_and_a_relation_are_read_together(text):
    assert sure(text) == [("Dan", "brother")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I have two cats, Miso and Udon.", [("Miso", "cat"), ("Udon", "cat")]),
        ("I have a dog called Rex and a cat called Miso.", [("Rex", "dog"), ("Miso", "cat")]),
        ("my sister hana is getting married", [("hana", "sister")]),
        ("My daughter April is six.", [("April", "daughter")]),
        ("My dentist is Dr. Patel.", [("Dr. Patel", "dentist")]),
        ("My boat is called Wanda.", [("Wanda", "boat")]),
        ("Oscar, our beagle, is 3.", [("Oscar", "beagle")]),
        ("Mum has diabetes.", [(None, "mum")]),
        ("My wife is French.", [(None, "wife")]),
        ("My brother's wife Ana is a vet.", [(None, "brother"), ("Ana", "brother's wife")]),
        ("Dan has a dog named Rex.", [("Dan", None), ("Rex", None)]),
        ("I had lunch with Priya.", [("Priya", None)]),
        ("<@U123> is our treasurer", [("U123", None)]),
    ],
)
def test_pets_things_and_other_peoples_relatives_are_told_apart(text, expected):
    assert sure(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "I work with Python at Google in London.",
        "London is expensive.",
        "Work moved to Friday.",
        "I am a dentist.",
        "I don't have a dog.",
        "My friend is getting married.",
        "My name is Ines.",
        "Ines likes tea.",
        "I love the film My Neighbor Totoro.",
        'Asked "Do you have a dog?", I said: no',
    ],
)
def test_a_capital_letter_or_a_passing_word_makes_no_entity(text):
    assert sure(text) == []


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["My brother Dan sails.", "Dan is tall.", "my brother snores"], [("Dan", "brother", [0, 1, 2])]),
        (["My mum gardens.", "My mother is called Eve.", "eve is 70"], [("Eve", "mum", [0, 1, 2])]),
        (
            ["Dan moved to York.", "My brother Dan Okoro sails."],
            [("Dan", None, [0]), ("Dan Okoro", "brother", [1])],
        ),
        (["My girlfriend Ana paints.", "My wife Ana is 30."], [("Ana", "girlfriend", [0, 1])]),
        (
            ["My sister Sam skis.", "Sam from work has twins.", "Sam likes jazz.", "My colleague Sam left."],
            [("Sam", "sister", [0]), ("Sam", "from work", [1, 3])],
        ),
        (
            ["Sam Lee lives here.", "Sam Patel lives there."],
            [("Sam Lee", None, [0]), ("Sam Patel", None, [1])],
        ),
        (
            ["My brother Dan sails.", "My brother Tom skis.", "My brother snores."],
            [("Dan", "brother", [0]), ("Tom", "brother", [1])],
        ),
        (
            ["My older brother sails.", "My little brother skis.", "My big brother snores."],
            [(None, "brother", [0, 2]), (None, "brother", [1])],
        ),
        (
            ["My friend Sam skis.", "Sam in accounting is slow.", "Python in production is slow."],
            [("Sam", "friend", [0]), ("Sam", "from accounting", [1])],
        ),
        (
            ["My sister Sam skis.", "Sam from my running club has a bad knee.", "Sam in my class is loud."],
            [("Sam", "sister", [0]), ("Sam", "from club", [1]), ("Sam", "from class", [2])],
        ),
        (["My friend Jo sails.", "My friend is ill."], [("Jo", "friend", [0])]),
        (["My daughter Paris is six.", "I was in Paris."], [("Paris", "daughter", [0])]),
    ],
)
def test_mentions_are_joined_only_where_there_is_no_doubt(texts, expected):
    assert entities_after(*texts) == expected


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("Bob, my mother has dementia.", ["mother"]),
        ("Thanks Bob, but I'm diabetic.", []),
        ("Bob I got the job", []),
        ("Bob, Kai is vegan.", ["Kai"]),
        ("Bob, Kai and Ana are vegan.", ["Bob", "Kai", "Ana"]),
        ("Bob, our treasurer, has diabetes.", ["Bob"]),
        ("Bob owes me money.", ["Bob"]),
    ],
)
def test_a_statement_is_not_about_whoever_it_is_said_to(text, topics):
    named = [each for each in mentions_in(text) if each.relation or each.name.istitle()]
    assert [each.name or each.relation for each in named if each.is_topic] == topics


def test_any_row_of_words_is_read_and_each_mention_stands_in_it():
    words = """my our a the two I we he his is are called name 's , . ? : and from in with has lives brother
        cats dentist older Dan Sam zed Dr. <@U1> @kai user Mum work April 李 - ( Asked " said not My"""
    pieces, chance = [*words.split(), '", I said:'], random.Random(0)
    directory = EntityResolver([])
    for _ in range(1_500):
        text = " ".join(chance.choices(pieces, k=chance.randint(0, 9)))
        mentions = mentions_in(text, "sam")
        assert all(0 <= each.start < each.end <= len(text) for each in mentions), text
        assert all(each.name is None or each.name in text for each in mentions), text
        links = directory.resolve(ParsedStatement(subject=None, agent_id=None, mentions=mentions))
        assert len(links) <= len(mentions)


def test_every_wording_of_many_names_stays_within_bounds():
    assert len(mentions_in("My kids are " + ", ".join(f"Zo{'a' * n}" for n in range(1, 40)) * 500)) == 30
