"""Who sits where: players, teams and computers. A team competes as one seat."""

from shownight.model.events import Event
from shownight.model.roster import Roster, Seat
from shownight.room.events import (
    DoorSet,
    Joined,
    Removed,
    SeatKind,
    TeamMode,
    TeamModeSet,
    TeamSet,
    TookOver,
)
from shownight.room.names import name_key

DEFAULT_CAPACITY = 10_000


class Seating:
    def __init__(self, capacity: int = DEFAULT_CAPACITY) -> None:
        self.capacity = capacity
        self.roster = Roster()
        self.kinds: dict[Seat, SeatKind] = {}
        """Every seat that has not been removed."""
        self.computers = self.roster.computers
        self.teams: dict[Seat, list[Seat]] = {}
        self.team_of: dict[Seat, Seat] = {}
        self.team_mode = TeamMode.PICKED
        self.locked = False
        self.last_seat = 0
        self._by_name: dict[str, Seat] = {}
        self._devices: dict[Seat, list[Seat]] = {}
        """Each team's members who have one. Every member's view asks for this."""
        self._took_over: dict[Seat, TookOver] = {}

    def name(self, seat: Seat, name: str) -> None:
        self._free_name(seat)
        self.roster.names[seat] = name
        self._by_name[name_key(name)] = seat

    def named(self, name: str) -> Seat | None:
        return self._by_name.get(name_key(name))

    def competitor(self, seat: Seat) -> Seat:
        """The seat that this player scores for: their team's, or their own."""
        return self.team_of.get(seat, seat)

    def speaker(self, team: Seat, turn: int) -> Seat | None:
        """The one member who answers for a team this turn, so that size gives no advantage."""
        members = self._devices.get(team)
        took_over = self._took_over.get(team)
        if took_over and took_over.turn == turn and self.team_of.get(took_over.seat) == team:
            return took_over.seat
        return members[turn % len(members)] if members else None

    def takes_turns(self, team: Seat) -> bool:
        return len(self._devices.get(team, ())) > 1

    def apply(self, event: Event) -> None:
        match event:
            case Joined():
                self._seat(event)
            case Removed(seat):
                self._remove(seat)
            case TeamSet(seat, team):
                self._move(seat, team)
            case TookOver(seat):
                self._took_over[self.team_of[seat]] = event
            case TeamModeSet(mode):
                self.team_mode = mode
            case DoorSet(locked):
                self.locked = locked

    def _seat(self, joined: Joined) -> None:
        seat = self.last_seat = joined.seat
        self.kinds[seat] = joined.kind
        self.roster.names.setdefault(seat, "")
        if joined.strength:
            self.computers[seat] = joined.strength
        if joined.kind is SeatKind.TEAM:
            self.teams[seat] = []
        else:
            self._move(seat, joined.team)

    def _remove(self, seat: Seat) -> None:
        for member in list(self.teams.get(seat, ())):
            self._move(member, None)
        self._move(seat, None)
        self.roster.leave(seat)
        self._free_name(seat)
        self.teams.pop(seat, None)
        self.computers.pop(seat, None)
        del self.kinds[seat]

    def _move(self, seat: Seat, team: Seat | None) -> None:
        """An empty team does not compete, so no game ever waits for it."""
        has_device = self.kinds[seat] is SeatKind.DEVICE
        if old_team := self.team_of.pop(seat, None):
            self.teams[old_team].remove(seat)
            if has_device:
                self._devices[old_team].remove(seat)
            if not self.teams[old_team] and old_team != team:
                self.roster.leave(old_team)
        if team:
            self.team_of[seat] = team
            self.teams[team].append(seat)
            if has_device:
                self._devices.setdefault(team, []).append(seat)
            self.roster.leave(seat)
        self.roster.enter(team or seat)

    def _free_name(self, seat: Seat) -> None:
        key = name_key(self.roster.names.get(seat, ""))
        if self._by_name.get(key) == seat:
            del self._by_name[key]
