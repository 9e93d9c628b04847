from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memobus.text.terms import MAX_TERM_LENGTH, search_terms, terms


@pytest.mark.parametrize(
    ("text", "query", "language"),
    [
        ("Zoë called", "zoe", "en"),
        ("Zoe called", "ZOË", "en"),
        ("Søren moved to Łódź", "soren lodz", "en"),
        ("Ana's paintings", "ana painted", "en"),
        ("Ask O’Brien", "brien", "en"),
        ("She bought shoes", "buy shoe", "en"),
        ("Booking XK-4471.", "xk4471", "en"),
        ("Booking xk4471.", "XK-4471", "en"),
        ("Booking XK-4471.", "4471", "en"),
        ("It cost $1,250", "1250", "en"),
        ("Ｒｏｏｍ ４２", "room 42", "en"),
        ("write to ines@fernhill.example", "fernhill", "en"),
        ("我的猫叫团子，今年三岁", "团子", "en"),
        ("我的猫叫团子，今年三岁", "猫", "zh"),
        ("新しいiPhoneとコーヒーを買った", "コーヒー iphone", "ja"),
        ("서울에서 살아요", "서울", "ko"),
        ("우리 집은 부산에 있어요", "집", "ko"),
        ("차에서는 책을 못 읽어요", "차 책", "en"),
        ("I write C++17 and F#.", "c++ f#", "en"),
        ("ฉันชอบกาแฟมาก", "กาแฟ", "th"),
        ("मुझे किताबें पसंद हैं।", "किताबें", "en"),
        ("أُحِبُّ القَهْوَة", "القهوة", "ar"),
        ("Я купил новые книги и ёлку", "новый книга елка", "ru"),
        ("Die Häuser an der Straße", "haus strasse", "de"),
        ("J'aime l'école", "ecoles", "fr"),
    ],
)
def test_a_query_matches_however_the_text_spells_it(text, query, language):
    wanted = set(terms(query, language))
    assert wanted
    assert wanted <= set(terms(text, language))


def test_stemming_and_stop_words_follow_the_language():
    assert Counter(terms("the gardens, the garden", "en")) == {"garden": 2}
    assert Counter(terms("the gardens", "xx")) == {"the": 1, "gardens": 1}


def test_a_sign_makes_another_word_of_a_letter():
    assert terms("C#, C++, vitamin C, group A+, x+y") == [
        "c#",
        "c++",
        "vitamin",
        "c",
        "group",
        "a+",
        "x",
        "y",
    ]


def test_a_longer_korean_word_is_not_taken_for_its_first_syllable():
    assert "집" not in terms("집중이 안 돼요")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("She works in IT, in the US.", ["it", "us"]),
        ("Back in the U.S. now", ["us"]),
        ("The Who played. It was loud. Who knew?", ["the", "who"]),
        ("Did Ana tell us about it?", []),
        ("GIVE IT TO US NOW", []),
        ("What Is It For", []),
    ],
)
def test_a_stop_word_is_a_search_term_only_where_it_is_written_as_a_name(text, names):
    assert search_terms(text) == terms(text) + names


def test_an_indic_word_stays_whole():
    assert terms("किताबें") == ["किताबें"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(), st.sampled_from(["en", "fr", "tr", "zh"]))
def test_every_term_fits_an_index(text, language):
    assert all(0 < len(term) <= MAX_TERM_LENGTH for term in terms(text + " " + text * 60, language))
