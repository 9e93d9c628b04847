"""Whatever a file holds, it is imported or refused with a reason."""

import tempfile
from contextlib import suppress

import pytest

from memobus.formats.items import Unreadable
from tests.support.awkward import shapes, text_of
from tests.support.imports import read, write, write_zip

OPENINGS = {
    "MEMORY.md": "# Notes\n- ",
    "2026-03-10.md": "",
    "chat.csv": "role,content\nuser,",
    "chat.jsonl": '{"role": "user", "content": "hi"}\n',
    "chat.txt": "10/03/2026, 09:00 - Ines: hi\n10/03/2026, 09:01 - Jo: ",
}


@pytest.mark.parametrize("name", OPENINGS)
async def test_repetitive_text_in_any_kind_of_file(tmp_path, name):
    for shape in shapes(20, seed=name):
        with suppress(Unreadable):
            await read(write(tmp_path / name, OPENINGS[name] + text_of(shape, 1_000)), me="Ines")


async def test_a_member_of_an_archive_that_has_no_name_is_passed_over(tmp_path):
    path = write_zip(tmp_path / "a.zip", {"nameless.md": "?", "MEMORY.md": "- Likes tea\n"})
    path.write_bytes(path.read_bytes().replace(b"nameless", b"\0ameless"))
    assert (await read(path)).column("text") == ["Likes tea"]


@pytest.mark.parametrize("is_zipped", [False, True])
async def test_an_upload_is_read_where_it_lies(tmp_path, is_zipped):
    notes = {"MEMORY.md": "- Likes tea\n- Keeps bees\n"}
    path = write_zip(tmp_path / "a.zip", notes) if is_zipped else write(tmp_path / "a.md", notes["MEMORY.md"])
    with tempfile.SpooledTemporaryFile() as upload:
        upload.write(path.read_bytes())
        assert (await read(upload)).column("text") == ["Likes tea", "Keeps bees"]
