import pytest

from memobus.contracts import wire
from memobus.contracts.errors import InvalidRequest
from memobus.contracts.messages import NewMessage


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (20260310, "2026-03-10T00:00:00"),
        ("20260310", "2026-03-10T00:00:00"),
        (20260310.0, "2026-03-10T00:00:00"),
        (202603101230, "2026-03-10T12:30:00"),
        ("20260310123005", "2026-03-10T12:30:05"),
        (1773144000, "2026-03-10T12:00:00+00:00"),
        (2026031012, "2034-03-15T10:23:32+00:00"),
        ("1773144000.5", "2026-03-10T12:00:00.500000+00:00"),
        (1773144000000, "2026-03-10T12:00:00+00:00"),
        (631152000, "1990-01-01T00:00:00+00:00"),
        ("1970-08-23", "1970-08-23T00:00:00"),
    ],
)
def test_digits_are_a_compact_date_or_unix_time(written, meant):
    assert wire.validate(NewMessage, {"content": "Hi", "sent_at": written}).sent_at.isoformat() == meant


@pytest.mark.parametrize("written", [20261340, "20260230", 10032026, "260310", 2026, 46091.5, True])
def test_a_number_that_would_fall_in_1970_is_refused_by_name(written):
    with pytest.raises(InvalidRequest) as refusal:
        wire.validate(NewMessage, {"content": "Hi", "sent_at": written})
    assert refusal.value.field == "sent_at"
