import pytest

from memobus.formats.items import Space, Unreadable
from tests.support.imports import read, write

DUMP = [
    {
        "id": "1",
        "memory": "Is vegan",
        "user_id": "ines",
        "metadata": None,
        "created_at": "2025-01-02T03:04:05-08:00",
    },
    {
        "id": "2",
        "memory": "Likes jazz",
        "user_id": "tomas",
        "metadata": {"app": "x"},
        "categories": ["music"],
    },
]


@pytest.mark.parametrize("dump", [DUMP, {"results": DUMP}])
async def test_a_mem0_dump_gives_each_person_their_own_memories(tmp_path, dump):
    sent = await read(write(tmp_path / "dump.json", dump), space=None)

    assert sent.column("user_id") == ["ines", "tomas"]
    assert sent.items[0]["valid_from"] == "2025-01-02T03:04:05-08:00"
    assert (sent.items[1]["tags"], sent.items[1]["metadata"]) == (["music"], {"app": "x"})


async def test_other_peoples_memories_never_land_in_the_chosen_space(tmp_path):
    path = write(tmp_path / "dump.json", DUMP)

    assert (await read(path)).column("text") == ["Is vegan"]
    with pytest.raises(Unreadable, match="--only"):
        await read(path, space=Space("user", "sam"))


async def test_each_bullet_of_a_memory_list_is_a_memory(tmp_path):
    note = "# Memory\nProse.\n## Work\n- Is a nurse\n  at Fernhill\n\n---\n## Pets\n* [x] Has 2\\*3 cats\n"

    sent = await read(write(tmp_path / "MEMORY.md", note))

    assert sent.column("text") == ["Is a nurse at Fernhill", "Has 2*3 cats"]
    assert sent.column("category") == ["work", None]


async def test_a_folder_of_daily_notes_gives_episodes_that_keep_their_ids_as_a_note_grows(tmp_path):
    write(tmp_path / "README.md", "- Not a memory")
    note = write(tmp_path / "memory" / "2026-03-10.md", "# 2026-03-10\nSlept in.\n## Deploy\n- Rolled back\n")
    before = await read(tmp_path)

    write(note, note.read_text() + "- Tried again\n")
    after = await read(tmp_path)

    assert after.column("content") == ["Slept in.", "Deploy: Rolled back", "Deploy: Tried again"]
    assert (after.items[0]["role"], after.items[0]["sent_at"]) == ("episode", "2026-03-10T00:00:00")
    assert after.items[:2] == before.items
    assert "README.md" in after.report.warnings[0]


async def test_a_page_of_a_mem0_dump_says_that_there_is_more_until_all_are_there(tmp_path):
    write(tmp_path / "1.json", {"count": 2, "next": "https://example.org/?page=2", "results": DUMP[:1]})
    assert "1 of 2 memories" in (await read(tmp_path, space=None)).report.warnings[0]

    write(tmp_path / "2.json", {"count": 2, "next": None, "results": DUMP[1:]})
    assert (await read(tmp_path, space=None)).report.warnings == []


async def test_a_mem0_memory_keeps_its_run_and_does_not_outlive_its_expiry(tmp_path):
    dump = [
        {"memory": "Is away", "user_id": "ines", "expiration_date": "2001-01-01"},
        {"memory": "Is a member", "user_id": "ines", "expiration_date": "2999-01-01", "run_id": "r1"},
        {"memory": "Answers briefly", "agent_id": "pip"},
    ]
    path = write(tmp_path / "dump.json", dump)

    sent = await read(path, space=None)

    assert sent.column("metadata") == [{"run_id": "r1"}]
    assert sent.column("expires_at") == ["2999-01-02T00:00:00Z"]
    assert "--user ID" in sent.faults["line 1, record 3"]
    assert (await read(path)).column("text") == ["Is a member", "Answers briefly"]
