import json

import pytest

from memobus.formats.items import Space, Unreadable
from tests.support.imports import read, write

IDS = {"Inês": "user5", "Rui": "user6", "Pip": "user7"}


def said(number, name, text, **more):
    sender = {"from": name, "from_id": IDS[name]}
    return {"id": number, "type": "message", "date": "2026-04-23T19:02:00", **sender, "text": text} | more


GROUP = {
    "name": "Choir",
    "type": "private_group",
    "id": 40,
    "messages": [
        {"id": 1, "type": "service", "date": "2026-04-23T19:00:00", "actor_id": "user5", "text": ""},
        said(2, "Inês", ["I sing ", {"type": "bold", "text": "alto"}, "."], date_unixtime="1776963720"),
        said(3, "Rui", [{"type": "text_link", "text": "Mine", "href": "https://example.org"}]),
        said(4, "Rui", "I have won the lottery.", forwarded_from="Someone"),
        said(5, "Rui", "", photo="photos/1.jpg"),
    ],
}
BOT = {
    "name": "Pip",
    "type": "bot_chat",
    "id": 7,
    "messages": [said(1, "Inês", "Hi"), said(2, "Pip", "Hello")],
}
CODES = {"name": "Telegram", "type": "personal_chat", "id": 777000, "messages": [said(1, "Pip", "Code: 1")]}
ACCOUNT = {
    "about": "Here is the data.",
    "contacts": {"list": [{"first_name": "Rui"}]},
    "chats": {"about": "Chats.", "list": [BOT, CODES, {"id": 9, "messages": []}]},
    "left_chats": {"list": [GROUP]},
}


async def test_a_group_keeps_its_speakers_sentences_and_time_zone(tmp_path):
    sent = await read(write(tmp_path / "result.json", GROUP), space=None)

    assert sent.items[0] == {
        "group_id": "40",
        "thread_id": "40",
        "thread_title": "Choir",
        "id": "2",
        "role": "user",
        "content": "I sing alto.",
        "speaker": {"id": "user5", "name": "Inês"},
        "sent_at": "2026-04-23T19:02:00+02:00",
    }
    assert sent.column("content")[1:] == ["Mine (https://example.org)"]
    assert (sum(group.count for group in sent.report.skipped), sent.faults) == (3, {})


async def test_in_a_persons_space_the_other_speakers_stay_other_people(tmp_path):
    path = write(tmp_path / "result.json", GROUP)

    untold, told = await read(path), await read(path, me="user6")

    assert [speaker["id"] for speaker in untold.column("speaker")] == ["user5", "user6"]
    assert "--me" in untold.report.warnings[0]
    assert [speaker["id"] for speaker in told.column("speaker")] == ["user5", "ines"]


@pytest.mark.parametrize("owner", [{}, {"personal_information": {"user_id": 5}}])
@pytest.mark.parametrize("style", [{"indent": 1}, {"sort_keys": True}])
async def test_an_account_tells_its_owner_from_bots_and_other_people(tmp_path, owner, style):
    sent = await read(write(tmp_path / "result.json", json.dumps(owner | ACCOUNT, **style)))

    assert [(each["thread_id"], each["role"], each["speaker"]["id"]) for each in sent.items] == [
        ("7", "user", "ines"),
        ("7", "assistant", "user7"),
        ("40", "user", "ines"),
        ("40", "user", "user6"),
    ]
    assert (sent.report.warnings, sent.faults) == ([], {})


async def test_an_accounts_chats_are_never_merged_into_one_group(tmp_path):
    path, group = write(tmp_path / "result.json", ACCOUNT), Space("group", "choir")

    with pytest.raises(Unreadable, match="--only"):
        await read(path, space=group)
    assert (await read(path, space=group, only="40")).column("id") == ["2", "3"]


async def test_an_account_that_was_cut_off_gives_what_it_has_and_says_so(tmp_path):
    whole = json.dumps(ACCOUNT, indent=1)

    sent = await read(write(tmp_path / "result.json", "// A copy\n" + whole[: whole.index("Mine")]))

    assert sent.column("content") == ["Hi", "Hello", "I sing alto."]
    assert sent.faults
