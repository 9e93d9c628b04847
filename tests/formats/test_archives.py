import pytest

from memobus.formats.items import Unreadable
from tests.support.imports import read, write, write_zip

EXPORT = [{"uuid": "t1", "chat_messages": [{"uuid": "a", "sender": "human", "text": "I sing alto."}]}]
MANIFEST = {"message": "Download these.", "data_files": [{"export_url": "https://example.org/secret"}]}


@pytest.fixture
def packed(tmp_path):
    return lambda files: write_zip(tmp_path / "inner", files).read_bytes()


async def test_a_privacy_portals_archive_gives_the_export_inside_it(tmp_path, packed):
    files = {
        "Support/tickets.csv": "message\nRefund, please",
        "User Online Activity/Conversations__1.zip": packed({"conversations-000.json": EXPORT}),
        "User Online Activity/Files__1.zip": packed({"MEMORY.md": "- An upload"}),
    }

    assert (await read(write_zip(tmp_path / "all.zip", files))).column("content") == ["I sing alto."]


async def test_a_list_of_download_links_says_what_to_do_and_that_then_works(tmp_path, packed):
    manifest = write(tmp_path / "downloads" / "links.json", MANIFEST)

    with pytest.raises(Unreadable, match="only lists the download links") as refusal:
        await read(manifest)
    write(manifest.parent / "batch-0.zip", packed({"conversations.json": EXPORT}))

    assert "secret" not in refusal.value.message
    assert (await read(manifest.parent)).column("content") == ["I sing alto."]


async def test_what_lies_beside_an_export_is_passed_over_aloud(tmp_path, packed):
    files = {"conversations.json": EXPORT, "MEMORY.md": "- Is a vet", "old.zip": packed({"a.json": EXPORT})}

    sent = await read(write_zip(tmp_path / "all.zip", files))

    assert sent.column("content") == ["I sing alto."]
    assert [warning.split()[2] for warning in sent.report.warnings] == ["MEMORY.md", "old.zip"]


async def test_inner_archives_count_towards_one_limit(tmp_path, packed):
    inner = packed({"a.json": " " * 2**20})

    with pytest.raises(Unreadable, match="the limit is 2 MB"):
        await read(write_zip(tmp_path / "all.zip", {f"{n}.zip": inner for n in range(3)}), max_unpacked_mb=2)
