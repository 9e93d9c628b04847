import json

import pytest
from pydantic import BaseModel

from memobus.models.answers import BadAnswer, parse_answer


class Pet(BaseModel):
    name: str
    tricks: list[str] = []


class Pets(BaseModel):
    pets: list[Pet]


PETS = [{"name": 'Mr "}" </think>', "tricks": []}, {"name": "团子", "tricks": ["sit"]}]
WHOLE = json.dumps({"pets": PETS})


@pytest.mark.parametrize(
    "text",
    [
        WHOLE,
        f"```json\n{WHOLE}\n```",
        json.dumps(PETS),
        f"```\n{json.dumps(PETS, indent=2)}\n```",
        f"Sure {{friend}}, here [1] they are:\n{WHOLE}\nWith none I would have said [].",
        f'<think>Maybe {{"pets": [{{"name": "{"x" * 200}"}}]}}? Or {{" [</think>\n{WHOLE}',
        f'The template opened this thought. {{"pets": [] </think>{WHOLE}',
    ],
)
def test_an_answer_reads_the_same_however_it_is_wrapped(text):
    assert parse_answer(text, Pets) == Pets(pets=PETS)


@pytest.mark.parametrize("text", ['{"pets": []}', "[]", "There are none: []"])
def test_nothing_found_is_an_answer(text):
    assert parse_answer(text, Pets).pets == []


@pytest.mark.parametrize(
    "text",
    [
        "",
        "I can't help with that.",
        "{}",
        "null",
        '{"error": "overloaded"}',
        '{"pets": [{"tricks": []}]}',
        '{"pets": [{"name": "Rex",, "tricks": []}]}',
        '<think>I could say {"pets": []} but',
        '[{"a":' * 5000 + "1" + "}]" * 5000,
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_answer_is_never_taken_for_nothing_found(text):
    with pytest.raises(BadAnswer):
        parse_answer(text, Pets)


def test_an_answer_cut_off_anywhere_is_bad():
    for length in range(len(WHOLE)):
        with pytest.raises(BadAnswer):
            parse_answer(WHOLE[:length], Pets)


def test_the_cause_names_the_place_and_not_the_text():
    with pytest.raises(BadAnswer, match=r"pets\.0\.tricks") as raised:
        parse_answer('[{"name": "Rex", "tricks": "my diagnosis"}]', Pets)
    assert "diagnosis" not in raised.value.cause


def test_what_postgres_cannot_hold_is_cleaned():
    assert parse_answer(r'[{"name": "R\u0000ex \ud83d"}]', Pets).pets[0].name == "Rex \ufffd"
