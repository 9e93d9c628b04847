"""What counts as a near-duplicate."""

import pytest

from memobus.consolidation.housekeeping.duplicates import gist


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("I like green tea.", "Ines likes green tea"),
        ("The user enjoys hiking", "I like hiking very much!"),
        ("I have a dog named Rex", "User has a dog called Rex."),
        ("My sister is a vet", "Ines's sister is a vet."),
        ("On Sundays, I row.", "I row on Sundays"),
        ("I always take the tram", "Ines always takes a tram"),
        ("I'm allergic to peanuts", "Ines is allergic to peanuts"),
    ],
)
def test_wordings_that_say_the_same_have_one_gist(one, other):
    assert gist(one, "ines") == gist(other, "ines")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Locker 14 has my skis", "Locker 15 has my tent"),
        ("Locker 14 has my skis", "Locker 15 has my skis"),
        ("I like green tea", "I do not like green tea"),
        ("I am not very tall", "I am not tall"),
        ("I have a dog named Rex", "I have a dog named Max"),
        ("I have a cat", "I have cats"),
        ("Tomas likes green tea", "I like green tea"),
        ("Anna owes Ben money", "Ben owes Anna money"),
        ("I fly from Oslo to Riga", "I fly from Riga to Oslo"),
        ("I work at Fernhill", "I worked at Fernhill"),
        ("I am a nurse", "I was a nurse"),
        ("I like Anna", "I love Anna"),
        ("I have a few friends", "I have few friends"),
        ("I take vitamin A daily", "I take vitamin daily"),
        ("I write C++", "I write C#"),
        ("我的猫叫团子", "我的狗叫团子"),
    ],
)
def test_a_number_name_negation_tense_or_direction_sets_memories_apart(one, other):
    assert gist(one, "ines") != gist(other, "ines")
