import json

import pytest

from memobus.formats.items import Unreadable
from tests.support.imports import read, write


def export_in(version):
    lines = [
        {"type": "export", "format": "memobus", "version": version, "user_id": "tomas"},
        {"type": "thread", "id": "t-17"},
        {"type": "end"},
    ]
    return "\n".join(map(json.dumps, lines))


@pytest.mark.parametrize("version", [1, "1", 1.0])
async def test_the_version_is_read_however_another_tool_rewrote_it(tmp_path, version):
    sent = await read(write(tmp_path / "export.jsonl", export_in(version)), space=None)

    assert (sent.column("user_id"), sent.column("id")) == (["tomas"], ["t-17"])


@pytest.mark.parametrize("version", [0, 2, "2", 1.5, True, None])
async def test_any_other_version_is_refused(tmp_path, version):
    with pytest.raises(Unreadable, match="up to version 1"):
        await read(write(tmp_path / "export.jsonl", export_in(version)))
