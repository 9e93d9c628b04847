import gzip
import json

import pytest

from memobus.contracts import limits
from memobus.contracts.errors import Conflict
from memobus.formats.importer import import_file
from memobus.formats.items import Unreadable
from memobus.formats.options import ImportOptions
from tests.support.imports import INES, Sent, read, write, write_zip


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("[]", "holds no records"),
        ("content,role\n", "holds no records"),
        ("Dear diary, today was fine.", "is not a ChatGPT"),
        ('[{"price": 3}]', "its keys: price"),
        ('{"content": "cut', "not valid JSON"),
        ('{"content": "x", "role": "wizard"}', "line 1: its role"),
        (b"PK\x03\x04 cut short", "damaged ZIP"),
        (gzip.compress(b"[]", mtime=0), "Unpack it first"),
        (bytes(range(256)), "is not text"),
    ],
)
async def test_a_file_with_nothing_to_import_is_an_error_that_says_why(tmp_path, content, cause):
    with pytest.raises(Unreadable, match=cause):
        await read(write(tmp_path / "file", content))


async def test_an_archive_that_unpacks_beyond_the_limit_is_refused(tmp_path):
    archive = write_zip(tmp_path / "a.zip", {"a.json": [{"content": "x"}], "b.json": " " * 3 * 2**20})

    with pytest.raises(Unreadable, match="unpacks to 3 MB, and the limit is 2 MB"):
        await read(archive, max_unpacked_mb=2)


async def test_an_archive_whose_directory_points_nowhere_is_an_error_and_no_crash(tmp_path):
    whole = write_zip(tmp_path / "a.zip", {"a.json": [{"content": "x"}]}).read_bytes()

    with pytest.raises(Unreadable, match="Check that it is whole"):
        await read(write(tmp_path / "b.zip", whole[:10] + whole[14:]))


async def test_a_file_that_names_nobody_needs_a_space(tmp_path):
    with pytest.raises(Unreadable, match="--user ID or --group ID"):
        await read(write(tmp_path / "a.json", [{"content": "x"}]), space=None)


async def test_a_dry_run_counts_and_sends_nothing(tmp_path):
    sent = await read(write(tmp_path / "a.json", [{"content": "x"}, {"content": "y"}, 5]), dry_run=True)

    assert sent.requests == []
    assert (sent.report.found, sent.report.stored, sent.report.faulty) == ({"message": 2}, 0, 1)


async def test_requests_stay_within_the_limits_and_each_thread_keeps_its_order(tmp_path):
    sizes = [10] * 1500 + [200_000] * 4 + [400_000]
    messages = [{"id": n, "thread": n % 2, "content": "猫" * size} for n, size in enumerate(sizes)]

    sent = await read(write(tmp_path / "a.json", messages))

    assert len(sent.requests) < 20
    assert all(
        len(json.dumps(body, ensure_ascii=False).encode()) < limits.MAX_BODY_BYTES for body in sent.requests
    )
    assert [int(item["id"]) for item in sent.items if item["thread_id"] == "1"] == list(range(1, 1504, 2))
    assert list(sent.faults) == ["line 1, record 1505"]


async def test_a_record_that_the_server_refuses_is_reported_and_its_neighbours_go_in(tmp_path):
    sent = Sent()

    async def call(operation, request):
        if any(message.content == "3" for message in request.messages):
            raise Conflict("another message has this id")
        return await sent(operation, request)

    path = write(tmp_path / "a.jsonl", "\n".join(json.dumps({"content": str(n)}) for n in range(1, 8)))
    sent.report = await import_file(path, call, ImportOptions(space=INES))

    assert sent.column("content") == list("124567")
    assert (sent.report.stored, sent.faults) == (6, {"line 3": "another message has this id"})
