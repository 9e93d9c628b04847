import errno
import os

import pytest

from memobus.launcher.cli import main


@pytest.mark.servers
def test_up_on_a_full_disk_says_so_in_one_line_and_leaves_no_draft(tmp_path, monkeypatch):
    def no_room(_descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", no_room)
    monkeypatch.setattr("sys.argv", ["memobus", "up", "--data-dir", str(tmp_path)])

    with pytest.raises(SystemExit, match="The disk is full"):
        main()

    assert list(tmp_path.glob(".*")) == []
