import msgspec
import pytest

from shownight.model.events import Event, EventCodec


class Scored(Event, frozen=True):
    points: int


def test_an_old_event_passes_through_each_later_upgrade():
    upgrades = [
        lambda event: {"type": "Scored", "dollars": event["cents"] // 100},
        lambda event: {"type": "Scored", "points": event["dollars"]},
    ]
    codec = EventCodec([Scored], upgrades)
    assert codec.decode(b'[{"type": "Paid", "cents": 700}]', 1) == [Scored(7)]
    assert codec.decode(b'[{"type": "Scored", "dollars": 7}]', 2) == [Scored(7)]
    assert codec.decode(codec.encode([Scored(7)]), codec.version) == [Scored(7)]


def test_an_event_from_a_newer_release_is_refused():
    with pytest.raises(msgspec.DecodeError, match="newer release"):
        EventCodec([Scored]).decode(b"[]", 2)
