import pytest

from memobus.formats import outline
from memobus.formats.ids import digest
from memobus.formats.items import Unreadable
from tests.support.imports import INES, import_into, read, write
from tests.support.telling import texts


@pytest.mark.parametrize(
    ("note", "memories"),
    [
        ("## Never do\n- Book flights", ["Never do: Book flights"]),
        ("# Notes on Rui\n## Health\n- Has asthma", ["Notes on Rui: Has asthma"]),
        ("## Her aunt\n### Avoids:\n- nuts\n## Work\n- Is a vet", ["Her aunt: Avoids: nuts", "Is a vet"]),
        ("# Ines's memory\n## 📌 Key facts\n- Is a vet", ["Is a vet"]),
        ("- Hates:\n  - okra\n  - jazz\n- Is a vet", ["Hates: okra", "Hates: jazz", "Is a vet"]),
        ("- Has a dog\n  - Is deaf", ["Has a dog", "Has a dog: Is deaf"]),
        ("**Stopped**\n- smoking\n\nProse.\n\n- Is a vet", ["Stopped: smoking", "Is a vet"]),
        (
            "Is a vet.\n§\nNever eats:\n- okra\n- eel\n §\n\n§\nSings",
            ["Is a vet.", "Never eats: okra; eel", "Sings"],
        ),
        ("---\nabout:\n" + "  key: value\n" * 40 + "tags:\n- notes\n---\n- Is a vet", ["Is a vet"]),
        ("---\ntitle: careless: yes\n---\n- Is a vet", ["Is a vet"]),
        ("---\nUser: Ines\n\n- Is a vet\n\n---\n- Sings", ["Is a vet", "Sings"]),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_a_memory_says_what_its_entry_says_in_its_place(tmp_path, note, memories):
    sent = await read(write(tmp_path / "MEMORY.md", note))

    assert sent.column("text") == memories
    assert sent.column("id") == [str(digest("note", None, text)) for text in memories]


async def test_an_episode_keeps_the_bullet_that_it_stands_under(tmp_path):
    note = "# Monday\n## Rui\n### Calls\n- Did not:\n  - sign\n"

    assert (await read(write(tmp_path / "2026-03-10.md", note))).column("content") == [
        "Rui: Calls: Did not: sign"
    ]


async def test_bullets_that_the_first_release_stored_without_their_headings_are_not_doubled(tenant, tmp_path):
    """Without headings, a note gives the ids and words that the first release gave with them."""
    await import_into(tenant, write(tmp_path / "MEMORY.md", "- Plays chess\n- Smokes\n- Sings"), space=INES)
    await tenant.call("memories.forget", user_id="ines", id=str(digest("note", None, "Smokes")))
    note = "## Emil\n- Plays chess\n- Smokes\n- Sings\n## Ana\n- Plays chess\n## About me\n- Sings"

    reports = [await import_into(tenant, write(tmp_path / "MEMORY.md", note), space=INES) for _ in range(2)]

    assert [(each.stored, each.duplicates) for each in reports] == [(2, 3), (0, 5)]
    assert sorted(await texts(tenant)) == ["Ana: Plays chess", "Emil: Sings", "Plays chess", "Sings"]


async def test_an_episode_that_the_first_release_stored_gains_its_parent_in_place(tenant, tmp_path):
    stored = []
    for note in ("## Calls\n- sign", "## Calls\n- Did not:\n  - sign", "## Calls\n- Did not:\n  - sign"):
        stored.append((await import_into(tenant, write(tmp_path / "2026-03-10.md", note), space=INES)).stored)

    page = await tenant.call("messages.list", user_id="ines", thread_id="daily-notes")
    assert [each["content"] for each in page["items"]] == ["Calls: Did not: sign"]
    assert stored == [1, 1, 0]


@pytest.mark.parametrize("lines", [1, 2, 3, 7])
def test_a_note_reads_the_same_wherever_it_is_cut_into_pieces(monkeypatch, lines):
    note = (
        "Title\n===\nHates:\n- a\nb\n  - c\n\n    d\n- e\n\n```\n- f\n\n# g\n```\n1. h\n2. i\n> - j\n\n" * 3
    )
    whole = list(outline.entries(note, "note"))

    monkeypatch.setattr(outline, "_PIECE_LINES", lines)

    assert list(outline.entries(note, "note")) == whole


def test_a_long_note_is_parsed_only_as_far_as_it_is_read(monkeypatch):
    monkeypatch.setattr(outline, "_MAX_BLOCK_LINES", 1_500)
    entries = outline.entries("- a\n" * 2_000 + "- b\n" + "  - c\n" * 250_000, "note")

    assert next(entries).text == "a"
    with pytest.raises(Unreadable, match="note, line 2001: one bullet or paragraph has more than"):
        list(entries)
