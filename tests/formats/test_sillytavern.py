import pytest

from tests.support.imports import json_lines, read, write

HEADER = {"user_name": "unused", "character_name": "unused", "chat_metadata": {}}


def chat(time):
    return [
        HEADER,
        {"name": "Pip", "is_user": False, "send_date": time, "mes": "I sing bass.", "swipes": ["Other"]},
        {"name": "Inês", "is_user": True, "send_date": time, "mes": "I sing alto."},
        {"name": "System", "is_user": False, "is_system": True, "send_date": time, "mes": "Help"},
    ]


@pytest.mark.parametrize(
    "time",
    ["2026-04-23T19:02:00Z", "April 23, 2026 7:02pm", "2026-4-23 @19h 02m 00s 0ms", 1776970920000],
)
async def test_the_character_is_the_assistant_whichever_version_wrote_the_time(tmp_path, time):
    sent = await read(write(tmp_path / "chat.jsonl", json_lines(chat(time))))

    assert [(each["role"], each["content"], each["sent_at"][:16]) for each in sent.items] == [
        ("assistant", "I sing bass.", "2026-04-23T19:02"),
        ("user", "I sing alto.", "2026-04-23T19:02"),
    ]
    assert sent.faults == {}


async def test_a_branch_adds_only_what_is_new(tmp_path):
    lines = chat("2026-04-23T19:02:00Z")
    write(tmp_path / "chat.jsonl", json_lines(lines))
    write(tmp_path / "branch.jsonl", json_lines([*lines, {"is_user": True, "mes": "And tenor."}]))

    sent = await read(tmp_path)

    assert len({(each["thread_id"], each["id"]) for each in sent.items}) == 3
