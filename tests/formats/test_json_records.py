import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memobus.formats.items import Skipped
from memobus.formats.json_cursor import WINDOW_CHARS
from memobus.formats.json_records import json_records


def records(text):
    return list(json_records(io.StringIO(text), lambda place: place))


def numbers(text):
    return [each.place if isinstance(each, Skipped) else each.fields["n"] for each in records(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"n": 1}\n{"n": "cut\n{"n": 3}', [1, "line 2", 3]),
        ('{"n": 1}\nprose\n7\n{"n": 3}', [1, "line 2", "line 3", 3]),
        ('[{"n": 1}, {"n": oops, "a": [{"b": "}"}]}, {"n": 3}]', [1, "line 1, record 2", 3]),
        ('[\n {"n": 1},\n {"n": 2,\n {"n": 3}\n]', [1, "line 3, record 2", 3]),
        ('{\n "results": [\n  {"n": ?},\n  {"n": 2}\n ]\n}', ["line 3, record 1", 2]),
        ('[{"n": 1}, oops, {"n": 3}]', [1, "line 1, record 2", 3]),
        ('[{"a": [' + '{"b": 1}, ' * (WINDOW_CHARS // 3) + 'oops]}, {"n": 2}]', ["line 1, record 1", 2]),
        ('[{"n": 1},', [1, "line 1"]),
        ('```json\n// mine\n[{"n": 1},]\n```', [1]),
        ('{"n": ' + "[" * 5000 + '\n{"n": 2}', ["line 1", 2]),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_broken_record_is_named_by_its_place_and_the_rest_are_read(text, expected):
    assert numbers(text) == expected


def test_a_list_larger_than_the_window_still_gets_the_fields_that_follow_it():
    messages = [{"n": number, "content": "x" * 999} for number in range(WINDOW_CHARS // 300)]

    found = records(json.dumps({"messages": messages, "thread_id": "t1"}))

    assert [record.fields for record in found] == messages
    assert found[0].wrapper.fields == {"thread_id": "t1"}


@settings(derandomize=True, max_examples=25, deadline=None)
@given(
    st.lists(st.tuples(st.text(min_size=1, max_size=5), st.integers(0, WINDOW_CHARS)), max_size=5),
    st.sampled_from([None, 1]),
)
def test_records_of_any_size_read_as_the_standard_library_reads_them(texts, indent):
    values = [{"a": [{"b": text * times}, 1.5, None], "c": times} for text, times in texts]

    assert [record.fields for record in records(json.dumps(values, indent=indent))] == values
