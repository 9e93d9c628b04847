from datetime import UTC, datetime

import pytest

from memobus.consolidation.pipeline.neighbours import Said
from memobus.consolidation.pipeline.plausibility import believable


def said(text, importance=5, predicate=None):
    return Said(1, text, datetime(2026, 3, 10, tzinfo=UTC), importance, predicate)


@pytest.mark.parametrize(
    ("new", "known", "relation"),
    [
        ("Ines Berg moved house.", "Ines Berg is allergic to peanuts.", "compatible"),
        ("The user keeps bees.", "The user is vegan.", "compatible"),
        ("Ines lives in Porto.", "Ines lives in Tartu.", "compatible"),
        ("Ines has locker 15.", "Ines has locker 14.", "compatible"),
        ("Ines doesn't eat fish.", "Ines eats fish.", "compatible"),
        ("Ines Berg is fond of green tea.", "I love green tea.", "same"),
        ("Ines's home is Porto.", "Ines has lived in Porto since 2021.", "same"),
        ("团子是伊内丝的猫", "伊内丝的猫叫团子", "same"),
    ],
)
def test_the_same_needs_a_common_word_and_no_other_name_number_or_negation(new, known, relation):
    assert believable("same", said(new), said(known)) == relation


def test_only_a_statement_on_its_own_topic_ends_a_vital_fact():
    allergy, move = said("Ines is allergic to peanuts.", 9), said("Ines moved to Porto.", 5, "lives_in")

    assert believable("conflicts", move, allergy) == "compatible"
    assert believable("conflicts", said("Ines can eat peanuts now."), allergy) == "conflicts"
    assert believable("conflicts", move, said("Ines lives in Tartu.", 10, "lives_in")) == "conflicts"
    assert believable("conflicts", move, said("Ines lives in Tartu.")) == "conflicts"
