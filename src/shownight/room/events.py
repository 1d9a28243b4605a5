"""What happens to a room, whatever show is on."""

from enum import StrEnum

from shownight.model.events import Counted, Event, EventCodec
from shownight.model.roster import Seat, Strength
from shownight.model.setup import Setup


class SeatKind(StrEnum):
    DEVICE = "device"
    NO_DEVICE = "no_device"
    """The host enters this player's moves."""
    COMPUTER = "computer"
    TEAM = "team"


class TeamMode(StrEnum):
    PICKED = "picked"
    ASSIGNED = "assigned"
    BALANCED = "balanced"


class Joined(Counted, frozen=True):
    seat: Seat
    kind: SeatKind = SeatKind.DEVICE
    strength: Strength | None = None
    team: Seat | None = None


class Renamed(Event, frozen=True):
    """The name itself is kept apart from events, so that it can be deleted for good."""

    seat: Seat


class Removed(Event, frozen=True):
    seat: Seat


class DoorSet(Counted, frozen=True):
    locked: bool


class TeamModeSet(Event, frozen=True):
    mode: TeamMode


class TeamSet(Event, frozen=True):
    seat: Seat
    team: Seat | None


class TookOver(Event, frozen=True):
    """This member answers for their team until the turn ends."""

    seat: Seat
    turn: int


class Paused(Event, frozen=True):
    pass


class Resumed(Event, frozen=True):
    pass


class GameBegun(Event, frozen=True):
    setup: Setup
    """With its format and every option filled in."""


class TimeAdded(Event, frozen=True):
    seconds: float


class Adjusted(Event, frozen=True):
    points: dict[Seat, int]


class Undone(Event, frozen=True):
    keep: int
    """The game goes back to its first so many events."""


class Flagged(Counted, frozen=True):
    seat: Seat
    key: str
    """The question's."""


class EveningPlanned(Event, frozen=True):
    rounds: tuple[Setup, ...]
    """None at all calls the evening off."""


class RoundScored(Event, frozen=True):
    points: dict[Seat, int]


class BreakSet(Event, frozen=True):
    on: bool


ROOM_EVENTS = EventCodec(
    [
        *(Joined, Renamed, Removed, DoorSet, TeamModeSet, TeamSet, TookOver, Paused, Resumed),
        *(GameBegun, TimeAdded, Adjusted, Undone, EveningPlanned, RoundScored, BreakSet),
        Flagged,
    ]
)
