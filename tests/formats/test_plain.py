import json

import pytest

from memobus.formats.items import Unreadable
from tests.support.imports import json_lines, read, write

TABLE = (
    "role,speaker,time,thread,content\n"
    'user,Zoë,2026-03-13 09:00,t1,"I moved to Porto, at last."\n'
    'assistant,Pip,2026-04-03 09:05,t1,"Two\nlines"\n'
)
MESSAGES = [
    {"role": "user", "speaker": "Zoë", "time": "2026-03-13T09:00", "content": "I moved to Porto, at last."},
    {"role": "assistant", "speaker": {"name": "Pip"}, "sent_at": "2026-04-03 09:05", "content": "Two\nlines"},
]
IN_THREAD = [message | {"thread_id": "t1"} for message in MESSAGES]


def dated(first, second):
    return TABLE.replace("2026-03-13", first).replace("2026-04-03", second)


SAME_CHAT = {
    "byte-order mark": TABLE.encode("utf-8-sig"),
    "CRLF": TABLE.replace("\n", "\r\n"),
    "UTF-16": TABLE.encode("utf-16"),
    "UTF-16 without a mark": TABLE.encode("utf-16-be"),
    "Windows-1252": TABLE.encode("cp1252"),
    "semicolons": "sep=;\n" + TABLE.replace(",", ";").replace("Porto;", "Porto,"),
    "other names": TABLE.replace("role,speaker,time,thread,content", "ROLE, Author ,Sent at,Chat,Message"),
    "letter case": TABLE.replace("user,", "Human,").replace("assistant,", "ASSISTANT,"),
    "title and empty rows": f"Messages, March\nText\n,,,,\n{TABLE}\n,,,,\n  \n",
    "pasted from a chat": f"```csv\n{TABLE.replace('user,', 'ｕｓｅｒ.,')}```\n",
    "trailing spaces": TABLE.replace('"\n', '"  \n'),
    "day first": dated("13/03/2026", "03/04/2026"),
    "month first": dated("3/13/26", "4/3/26"),
    "month names": dated("13 March 2026", "Apr 3 2026"),
    "date and time apart": TABLE.replace("time", "date,time").replace(" 09:", ",09:"),
    "JSON array": json.dumps(IN_THREAD, indent=2),
    "JSON Lines": json_lines(IN_THREAD) + "\n\n",
    "a list a line": json_lines({"messages": [message], "thread_id": "t1"} for message in MESSAGES),
    "upper-case keys": json_lines({key.upper(): value for key, value in each.items()} for each in IN_THREAD),
    "JSON in UTF-16": json.dumps(IN_THREAD, ensure_ascii=False).encode("utf-16"),
}


async def test_a_table_keeps_its_speakers_times_and_threads(tmp_path):
    sent = await read(write(tmp_path / "chat.csv", TABLE))

    assert sent.items[0] | {"id": "?"} == {
        "user_id": "ines",
        "thread_id": "t1",
        "id": "?",
        "role": "user",
        "content": "I moved to Porto, at last.",
        "speaker": {"id": None, "name": "Zoë"},
        "sent_at": "2026-03-13T09:00:00",
    }


@pytest.mark.parametrize("way", SAME_CHAT)
async def test_a_chat_reads_the_same_however_it_was_saved(tmp_path, way):
    clean = await read(write(tmp_path / "clean.csv", TABLE))

    sent = await read(write(tmp_path / "saved", SAME_CHAT[way]))

    assert sent.items == clean.items
    assert sent.report.skipped == []


async def test_a_date_that_the_file_does_not_settle_names_the_flag(tmp_path):
    path = write(tmp_path / "chat.csv", dated("05/03/2026", "03/04/2026"))

    with pytest.raises(Unreadable, match=r"05/03/2026 \(line 2\) is ambiguous.*--date-order"):
        await read(path)
    assert (await read(path, date_order="month-first")).items[0]["sent_at"] == "2026-05-03T09:00:00"


async def test_an_unknown_encoding_or_column_names_the_flag(tmp_path):
    path = write(tmp_path / "chat.csv", "Кто;Реплика\nАня;Я живу в Тарту\n".encode("cp1251"))

    with pytest.raises(Unreadable, match="--encoding"):
        await read(path)
    with pytest.raises(Unreadable, match="--column content="):
        await read(path, encoding="cp1251")
    sent = await read(path, encoding="cp1251", columns={"content": "реплика"})
    assert sent.column("content") == ["Я живу в Тарту"]


async def test_bad_rows_are_reported_by_line_and_the_rest_go_in(tmp_path):
    rows = [
        "role,time,content",
        "user,,One",
        "user,never,x",
        "wizard,,x",
        'user,,"open',
        "user,,a,b",
        "user,,Two",
    ]

    sent = await read(write(tmp_path / "chat.csv", "\n".join(rows)))

    assert sent.column("content") == ["One", "Two"]
    assert sorted(sent.faults) == ["line 3", "line 4", "line 5", "line 6"]


async def test_repeats_stay_apart_and_mending_a_record_changes_no_other_id(tmp_path):
    said = [{"content": "ok"}, {"content": "mended"}, {"content": "ok"}]
    mended = await read(write(tmp_path / "a.jsonl", json_lines(said)))

    broken = await read(write(tmp_path / "b.jsonl", json_lines(said).replace('"mended"', '"mended')))

    assert len(set(mended.column("id"))) == 3
    assert broken.column("id") == mended.column("id")[::2]
    assert list(broken.faults) == ["line 2"]


async def test_each_list_of_messages_without_an_id_is_a_thread_of_its_own(tmp_path):
    chats = [{"messages": [{"role": "system", "content": "Be kind"}, {"content": text}]} for text in "ab"]

    threads = (await read(write(tmp_path / "chats.jsonl", json_lines(chats)))).column("thread_id")

    assert threads[0] == threads[1] != threads[2] == threads[3]


async def test_other_libraries_messages_are_read_as_the_api_reads_them(tmp_path):
    said = [
        {"type": "reasoning", "id": "r1", "summary": []},
        {"type": "ai", "data": {"content": "I sing bass."}},
        {"TYPE": "Human", "text": "I sing alto."},
        {"type": "function_call", "call_id": "c1", "name": "tune", "arguments": "{}"},
        {"type": "function_call_output", "call_id": "c1", "output": "440"},
        {"role": "assistant", "parts": [{"type": "text", "text": "Tuned."}]},
        {"text": "Beep", "author": {"name": "Pip", "bot": True}},
        {"role": "user", "parts": [{"type": "hologram"}]},
    ]

    sent = await read(write(tmp_path / "a.jsonl", json_lines(said)))

    assert sent.column("role") == ["assistant", "user", "assistant", "tool", "assistant", "assistant"]
    assert list(sent.faults) == ["line 8"]


async def test_a_type_that_is_not_known_is_reported_with_the_flag_that_settles_it(tmp_path):
    path = write(tmp_path / "a.csv", "type,text\nhuman,Hi\noracle,I sing bass.\n")

    assert "--role" in (await read(path)).faults["line 3"]
    assert (await read(path, roles={"Oracle": "assistant"})).column("role") == ["user", "assistant"]


async def test_several_names_in_one_persons_space_are_pointed_out(tmp_path):
    path = write(tmp_path / "a.csv", "name,text\nZoë,I sing alto.\nRui,I sing bass.\n")

    assert "--me NAME" in (await read(path)).report.warnings[0]
    assert [each["id"] for each in (await read(path, me="Zoë")).column("speaker")] == ["ines", "Rui"]


@pytest.mark.parametrize("name", ["timestamp_ms", "sentOn", "Date sent", "create_time_utc"])
async def test_a_time_under_a_name_that_plainly_means_it_is_read(tmp_path, name):
    sent = await read(write(tmp_path / "a.json", [{"content": "Hi", "time_ms": 52, name: 1776963720000}]))

    assert sent.column("sent_at") == ["2026-04-23T17:02:00Z"]


@pytest.mark.parametrize("time", [1776963720, "2026-04-23", "23 April 2026", "23.04.2026 19:02"])
async def test_a_time_under_any_other_name_is_pointed_out(tmp_path, time):
    sent = await read(write(tmp_path / "a.json", [{"content": "Hi", "order_id": 1776963720, "wann": time}]))

    assert sent.column("sent_at") == [None]
    assert "--column time=wann" in sent.report.warnings[0]


async def test_a_table_without_a_text_column_is_told_so(tmp_path):
    with pytest.raises(
        Unreadable, match=r"is a table, but .* \(its columns: who, reply\).*--column content="
    ):
        await read(write(tmp_path / "a.csv", "March\nwho;reply\nZoë;Yes, gladly\n"))


async def test_json_of_no_known_format_is_never_read_as_a_table(tmp_path):
    with pytest.raises(Unreadable, match="JSON of no known format"):
        await read(write(tmp_path / "a.json", json.dumps({"page": {"text": ["a", "b"]}}, indent=1)))


@pytest.mark.parametrize(
    "text",
    [
        "id,content,extract,reply_to\n1,Allergies?,FALSE,\n2,Nuts,An excerpt,1\n",
        '{"id": 1, "content": "Allergies?", "extract": false}\n{"id": 2, "content": "Nuts", "replyTo": 1}',
    ],
)
async def test_a_file_can_say_what_yields_no_memory_and_what_a_message_answers(text, tmp_path):
    sent = await read(write(tmp_path / "chat.txt", text))

    assert sent.column("extract") == [False, None]
    assert sent.column("reply_to") == [None, "1"]
