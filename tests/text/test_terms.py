import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memobus.text.terms import MAX_TERM_LENGTH, term_counts, terms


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
    assert term_counts("the gardens, the garden", "en") == {"garden": 2}
    assert term_counts("the gardens", "xx") == {"the": 1, "gardens": 1}


def test_an_indic_word_stays_whole():
    assert terms("किताबें") == ["किताबें"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(), st.sampled_from(["en", "fr", "tr", "zh"]))
def test_every_term_fits_an_index(text, language):
    assert all(0 < len(term) <= MAX_TERM_LENGTH for term in terms(text + " " + text * 60, language))
