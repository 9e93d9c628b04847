import pytest

from memobus.formats.items import Space, Unreadable
from tests.support.imports import read, write, write_zip

ASKED = "1773144000.000100"


def said(ts, text, user="U1", **more):
    return {"type": "message", "ts": ts, "text": text, "user": user, **more}


FILES = {
    "users.json": [{"id": "U1", "name": "ines", "real_name": "Ines"}, {"id": "U2", "name": "tomas"}],
    "channels.json": [{"id": "C1", "name": "general"}, {"id": "C2", "name": "choir"}],
    "choir/2026-03-10.json": [said("1773144009.000000", "I sing alto.")],
    "general/2026-03-10.json": [
        said("1773143000.000000", "<@U2> has joined", "U2", subtype="channel_join"),
        said(ASKED, "<!channel> ask <@U2> about R&amp;D: <https://a.example/x|the plan>", thread_ts=ASKED),
    ],
    "general/2026-03-11.json": [
        said("1773230400.000200", "See <https://files.slack.com/f/a.pdf?t=xoxe-1-2>", "U2", thread_ts=ASKED),
        {"type": "message", "ts": "1773230500.000000", "text": "Built", "bot_id": "B1", "username": "CI"},
    ],
}


async def test_each_channel_is_a_group_and_replies_join_their_thread(tmp_path):
    sent = await read(write_zip(tmp_path / "slack.zip", FILES), space=None)

    assert [
        (item["group_id"], item["thread_id"], item["speaker"], item["content"]) for item in sent.items
    ] == [
        ("choir", "2026-03-10", {"id": "U1", "name": "Ines"}, "I sing alto."),
        (
            "general",
            ASKED,
            {"id": "U1", "name": "Ines"},
            "@channel ask @tomas about R&D: the plan (https://a.example/x)",
        ),
        ("general", ASKED, {"id": "U2", "name": "tomas"}, "See [file]"),
        ("general", "2026-03-11", {"id": "B1", "name": "CI"}, "Built"),
    ]
    assert sent.column("role") == ["user", "user", "user", "assistant"]
    assert (sent.items[1]["id"], sent.items[1]["sent_at"]) == (ASKED, "2026-03-10T12:00:00.000100Z")


async def test_a_folder_and_an_archive_made_on_macos_give_the_same(tmp_path):
    wrapped = {f"Team/{name}": content for name, content in FILES.items()}
    for name, content in wrapped.items():
        write(tmp_path / name, content)
    archive = write_zip(
        tmp_path / "a.zip", wrapped | {"__MACOSX/Team/general/._2026-03-10.json": b"\0\5\x16"}
    )

    from_folder, from_archive = await read(tmp_path / "Team", space=None), await read(archive, space=None)

    assert len(from_folder.items) == 4
    assert from_archive.items == from_folder.items
    assert not from_archive.faults


async def test_speakers_keep_their_ids_without_the_list_of_users(tmp_path):
    files = {name: content for name, content in FILES.items() if name != "users.json"}

    sent = await read(write_zip(tmp_path / "slack.zip", files), space=None, channel_ids=True)

    assert (sent.items[0]["group_id"], sent.items[0]["speaker"]) == ("C2", {"id": "U1", "name": None})


async def test_channels_are_never_poured_into_one_space(tmp_path):
    archive = write_zip(tmp_path / "slack.zip", FILES)

    with pytest.raises(Unreadable, match=r"group choir, group general.*--only"):
        await read(archive, space=Space("group", "team"))
    assert (await read(archive, space=Space("group", "choir"))).column("content") == ["I sing alto."]
    assert (await read(archive, space=Space("group", "team"), only="choir")).column("group_id") == ["team"]
