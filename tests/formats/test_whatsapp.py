import pytest

from memobus.formats.items import Space, Unreadable
from tests.support.imports import read, write, write_zip

CHOIR = Space("group", "choir")
CHAT = "23/04/2026, 19:02 - Inês: I sing alto.\n23/04/2026, 19:03 - Rui: Plan: eat\nthen sing\n"


@pytest.mark.parametrize(
    "head",
    [
        "23/04/2026, 19:02 - ",
        "4/23/26, 7:02\u202fPM - ",
        "[23.04.26, 19:02:00] ",
        "[23.4.2026 klo 19.02.00] ",
        "23/4/26, 7:02 p.\xa0m. - ",
        "23-04-2026 19:02 - ",
        "[2026-04-23 19:02:00] ",
        "2026/4/23 下午7:02 - ",
        "2026. 4. 23. 오후 7:02 - ",
        "٢٣\u200f/٤\u200f/٢٠٢٦، ٧:٠٢ م - ",
        "[19:02, 23/04/2026] ",
    ],
)
async def test_a_chat_reads_the_same_from_any_phone(tmp_path, head):
    clean = await read(write(tmp_path / "a.txt", CHAT.partition("\n")[0]), space=CHOIR)

    sent = await read(write(tmp_path / "b.txt", f"\ufeff{head}Inês: I sing alto.\r\n"), space=CHOIR)

    assert sent.items == clean.items
    assert sent.column("sent_at") == ["2026-04-23T19:02:00"]


@pytest.mark.parametrize(
    "chat",
    [
        "23/04/2026, 19:00 - Messages and calls are end-to-end encrypted.\n"
        '23/04/2026, 19:00 - Rui changed the subject to "Choir: spring"\n'
        "23/04/2026, 19:01 - Rui: <Medien ausgeschlossen>\n"
        "23/04/2026, 19:01 - Rui: This message was deleted\n"
        "23/04/2026, 19:02 - Rui: IMG-1.jpg (file attached)\nMy cat\n"
        "23/04/2026, 19:03 - Rui: I <3 it <This message was edited>\n",
        "[23/04/2026, 19:00:00] Choir: \u200eMessages and calls are end-to-end encrypted.\n"
        "[23/04/2026, 19:00:00] Choir: \u200eRui added you\n"
        "\u200e[23/04/2026, 19:01:00] Rui: \u200eBild weggelassen\n"
        "[23/04/2026, 19:01:00] Rui: \u200eThis message was deleted.\n"
        "\u200e[23/04/2026, 19:02:00] ~\u202fRui: My cat \u200e<attached: 1.jpg>\n"
        "[23/04/2026, 19:03:00] Rui: I <3 it \u200e<This message was edited>\n",
    ],
)
async def test_what_whatsapp_wrote_itself_is_nobodys_speech(tmp_path, chat):
    sent = await read(write_zip(tmp_path / "chat.zip", {"_chat.txt": chat}), space=CHOIR)

    assert sent.column("content") == ["My cat", "I <3 it"]
    assert sent.column("speaker") == [{"id": "Rui", "name": "Rui"}] * 2
    assert (sum(group.count for group in sent.report.skipped), sent.faults) == (4, {})


@pytest.mark.parametrize(
    "text", ["example.org (my new site)", "I said <not like that>", "Note: 7:30 - choir"]
)
async def test_speech_that_resembles_a_notice_stays_whole(tmp_path, text):
    sent = await read(write(tmp_path / "chat.txt", f"23/04/2026, 19:02 - Rui: {text}"), space=CHOIR)

    assert sent.column("content") == [text]


async def test_in_a_persons_space_the_chat_must_say_which_speaker_they_are(tmp_path):
    path = write(tmp_path / "chat.txt", CHAT + "23/04/2026, 19:04 - Meta AI: I live in the cloud.\n")

    for options in ({}, {"me": "Nobody"}):
        with pytest.raises(Unreadable, match=r"Which speaker is ines\? The file has Inês, Rui\..*--me"):
            await read(path, **options)
    sent = await read(path, me="inês")

    assert [speaker["id"] for speaker in sent.column("speaker")] == ["ines", "Rui", "Meta AI"]
    assert sent.column("role") == ["user", "user", "assistant"]
    assert sent.items[1]["content"] == "Plan: eat\nthen sing"


async def test_the_only_person_who_talks_to_a_bot_is_the_user(tmp_path):
    sent = await read(write(tmp_path / "chat.txt", CHAT), roles={"Rui": "assistant", "Pip": "assistant"})

    assert [(each["role"], each["speaker"]["id"]) for each in sent.items] == [
        ("user", "ines"),
        ("assistant", "Rui"),
    ]
    assert sent.report.warnings == ["--role pip=... matches no speaker or role."]


async def test_a_later_export_under_another_name_keeps_the_ids(tmp_path):
    first = await read(write(tmp_path / "chats" / "Chat.txt", CHAT), space=CHOIR)
    write(tmp_path / "chats" / "Chat (1).txt", CHAT + "24/04/2026, 08:00 - Rui: ok\n" * 2)

    both = await read(tmp_path / "chats", space=CHOIR)

    assert both.items[:2] == first.items
    assert len({(each["thread_id"], each["id"]) for each in both.items}) == 4


async def test_a_time_that_cannot_be_told_is_never_guessed(tmp_path):
    with pytest.raises(Unreadable, match="--date-order"):
        await read(write(tmp_path / "a.txt", CHAT.replace("23/", "03/")), space=CHOIR)

    sent = await read(write(tmp_path / "b.txt", CHAT.replace("19:03", "7:03 jioni")), space=CHOIR)

    assert "time of day" in sent.faults["line 2"]
