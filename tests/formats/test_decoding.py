import pytest

from memobus.formats.items import Unreadable
from tests.support.imports import read, write

PADDING = "content\n" + "Only plain letters here.\n" * 200


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
async def test_an_accent_far_into_a_file_is_read_rightly(tmp_path, encoding):
    sent = await read(write(tmp_path / "chat.csv", f"{PADDING}Zoë’s café\n".encode(encoding)))

    assert sent.column("content")[-1] == "Zoë’s café"
    assert bool(sent.report.warnings) == (encoding == "cp1252")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("shift", range(4))
async def test_a_character_that_lies_across_the_end_of_the_sample_is_no_matter(tmp_path, encoding, shift):
    text = "a" * shift + "我住在北京😀" * 500

    assert (await read(write(tmp_path / "a.csv", f"content\n{text}".encode(encoding)))).column("content") == [
        text
    ]


async def test_western_text_with_many_accents_is_still_windows_1252(tmp_path):
    text = "Été à Nîmes où j'ai déjà mangé des crêpes. Élève créé"

    assert (await read(write(tmp_path / "a.csv", f"content\n{text}".encode("cp1252")))).column("content") == [
        text
    ]


async def test_damaged_bytes_are_never_replaced_in_silence(tmp_path):
    early = write(tmp_path / "a.csv", "content\nZoë\n".encode() + b"a\x81b\n")
    late = write(tmp_path / "b.csv", f"content\nZoë\n{'Plain. ' * 40}\n".encode() + b"a\x81b\n")

    with pytest.raises(Unreadable, match="--encoding utf-8"):
        await read(early)
    for sent in (await read(early, encoding="utf-8"), await read(late)):
        assert sent.column("content")[-1] == "a\ufffdb"
        assert "bytes that are not text" in sent.report.warnings[0]
