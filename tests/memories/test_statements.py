import pytest

from memobus.memories.statements import statement_key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("I'm a nurse at Fernhill.", "I am still a nurse at fernhill!"),
        ("I don’t eat fish", "I do not eat fish."),
        ("Remember that I really like Zoë", "I like Zoe."),
    ],
)
def test_case_accents_contractions_and_emphasis_do_not_count(one, other):
    assert statement_key(one) == statement_key(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Locker 14 has my skis.", "Locker 15 has my skis."),
        ("I eat fish.", "I don't eat fish."),
        ("Anna owes Bo.", "Bo owes Anna."),
        ("I keep it at 5 degrees.", "I keep it at -5 degrees."),
        ("I take 2.5 mg.", "I take 25 mg."),
        ("I write C++.", "I write C#."),
        ("I paid $5.", "I paid €5."),
        ("I live in Tartu.", "I lived in Tartu."),
        ("我的猫叫团子", "我的猫叫丸子"),
        ("???", "!!!"),
    ],
)
def test_any_number_name_sign_tense_or_negation_does(one, other):
    assert statement_key(one) != statement_key(other)
