import pytest

from memobus.formats.items import BadRecord, Unreadable
from memobus.formats.times import TimeReader


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (1773144000, "2026-03-10T12:00:00+00:00"),
        ("1773144000000", "2026-03-10T12:00:00+00:00"),
        ("46091.5", "2026-03-10T12:00:00"),
        ("20260310", "2026-03-10T00:00:00"),
        (20260310, "2026-03-10T00:00:00"),
        (20260310.0, "2026-03-10T00:00:00"),
        (202603101230, "2026-03-10T12:30:00"),
        ("20260310123005", "2026-03-10T12:30:05"),
        ("2026/03/10 1:30 PM", "2026-03-10T13:30:00"),
        ("10.03.2026 12:00", "2026-03-10T12:00:00"),
        ("2026年3月10日 12:00", "2026-03-10T12:00:00"),
        ("2026-03-10 12:00 EST", "2026-03-10T12:00:00-05:00"),
        ("Tue Mar 10 2026 12:00:00 GMT+0200 (Eastern European Time)", "2026-03-10T12:00:00+02:00"),
    ],
)
def test_a_time_is_read_in_any_common_spelling(written, meant):
    assert TimeReader(None).read(written, "line 1").isoformat() == meant


@pytest.mark.parametrize(
    "written", ["09:00", "March", "n/a", 17, 20261340, 10032026, True, "31/31/2026", "2026-03-10 12:00 IST"]
)
def test_what_is_not_a_whole_date_is_never_guessed(written):
    with pytest.raises(BadRecord):
        TimeReader(None).read(written, "line 1")


def test_a_file_that_uses_both_orders_settles_nothing():
    times = TimeReader(None)
    for written in ("13/03/2026", "03/13/2026", "03/04/2026"):
        times.read(written, "line 1")

    with pytest.raises(Unreadable, match="both orders"):
        times.settle()
