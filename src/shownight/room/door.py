"""Decides who may come in, be renamed or change teams. It changes nothing itself."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from shownight.model.commands import Actor, Role, seat_of
from shownight.model.errors import Refusal
from shownight.model.events import Event
from shownight.model.roster import Seat, Strength
from shownight.room import commands
from shownight.room.events import (
    DoorSet,
    Joined,
    Removed,
    Renamed,
    SeatKind,
    TeamMode,
    TeamModeSet,
    TeamSet,
    TookOver,
)
from shownight.room.names import checked_name, name_key
from shownight.room.seating import Seating


class Reseating(NamedTuple):
    events: list[Event]
    names: dict[Seat, str] = {}  # noqa: RUF012 - never changed


def admit(
    seating: Seating, name: str | None, kind: SeatKind, strength: Strength | None = None
) -> Reseating:
    """Only someone who plays alone may have no name."""
    if len(seating.kinds) - len(seating.teams) >= seating.capacity:
        raise Refusal("refused.room_full", count=seating.capacity)
    seat = seating.last_seat + 1
    team = None
    if seating.teams and seating.team_mode is TeamMode.BALANCED and kind is SeatKind.DEVICE:
        team = min(seating.teams, key=lambda team: len(seating.teams[team]))
    shown = "" if name is None else _free_name(seating, name)
    return Reseating([Joined(seat, kind, strength, team)], {seat: shown})


def decide(
    seating: Seating,
    actor: Actor,
    command: commands.SeatingCommand,
    *,
    turn: int,
    in_play: bool,
    mid_evening: bool,
    rng: Random,
) -> Reseating:
    match command:
        case commands.JoinTeam(team):
            return _join_team(seating, seat_of(actor), team, in_play)
        case commands.TakeOver():
            if seat_of(actor) not in seating.team_of:
                raise Refusal("refused.no_team")
            return Reseating([TookOver(seat_of(actor), turn)])
    if actor is not Role.HOST:
        raise Refusal("refused.host_only")
    if isinstance(command, commands.SetTeams):
        return _set_teams(seating, command, in_play, mid_evening, rng)
    return _host_decides(seating, command)


def _host_decides(seating: Seating, command: commands.SeatingCommand) -> Reseating:
    match command:
        case commands.AddPlayer(name, strength):
            kind = SeatKind.COMPUTER if strength else SeatKind.NO_DEVICE
            return admit(seating, name, kind, strength)
        case commands.Rename(seat, name):
            return Reseating(
                [Renamed(_known(seating, seat))], {seat: _free_name(seating, name, seat)}
            )
        case commands.Remove(seat):
            return Reseating([Removed(_known(seating, seat))])
        case commands.Lock(locked):
            return Reseating([DoorSet(locked)])
        case commands.Assign(seat, team):
            return _assign(seating, seat, team)
    raise Refusal("refused.not_now")


def _join_team(seating: Seating, seat: Seat, team: Seat, in_play: bool) -> Reseating:
    if seating.team_mode is not TeamMode.PICKED:
        raise Refusal("refused.host_only")
    if in_play and seat in seating.team_of:
        raise Refusal("refused.between_games")
    return _assign(seating, seat, team)


def _assign(seating: Seating, seat: Seat, team: Seat | None) -> Reseating:
    if not _may_join_teams(seating.kinds[_known(seating, seat)]):
        raise Refusal("refused.people_only")
    if team is not None and team not in seating.teams:
        raise Refusal("refused.no_team")
    return Reseating([TeamSet(seat, team)])


def _set_teams(
    seating: Seating, command: commands.SetTeams, in_play: bool, mid_evening: bool, rng: Random
) -> Reseating:
    """A team that is named again keeps its seat, and with it its members and its points."""
    if in_play and not seating.teams:
        raise Refusal("refused.between_games")
    names = _team_seats(seating, command.names)
    dropped = [team for team in seating.teams if team not in names]
    if in_play and dropped:
        raise Refusal("refused.team_dropped", name=seating.roster.names[dropped[0]])
    events: list[Event] = [*map(Removed, dropped), TeamModeSet(command.mode)]
    for team, name in names.items():
        if team not in seating.teams:
            events.append(Joined(team, SeatKind.TEAM))
        elif name != seating.roster.names[team]:
            events.append(Renamed(team))
    if names and command.mode is TeamMode.BALANCED and not in_play:
        events += _share_out(seating, list(names), rng, keep_members=mid_evening)
    return Reseating(events, names)


def _team_seats(seating: Seating, typed: tuple[str, ...]) -> dict[Seat, str]:
    names: dict[Seat, str] = {}
    new_seats = count(seating.last_seat + 1)
    for name in map(checked_name, typed):
        holder = seating.named(name)
        repeated = name_key(name) in map(name_key, names.values())
        if repeated or (holder and holder not in seating.teams):
            raise Refusal("refused.name_taken", name=name)
        names[holder or next(new_seats)] = name
    return names


def _share_out(
    seating: Seating, teams: list[Seat], rng: Random, *, keep_members: bool
) -> Iterator[TeamSet]:
    sizes = {team: len(seating.teams.get(team, ())) if keep_members else 0 for team in teams}
    people = [seat for seat, kind in seating.kinds.items() if _may_join_teams(kind)]
    rng.shuffle(people)
    for seat in people:
        if not (keep_members and seating.team_of.get(seat) in sizes):
            smallest = min(sizes, key=sizes.__getitem__)
            sizes[smallest] += 1
            yield TeamSet(seat, smallest)


def _may_join_teams(kind: SeatKind) -> bool:
    return kind in (SeatKind.DEVICE, SeatKind.NO_DEVICE)


def _known(seating: Seating, seat: Seat) -> Seat:
    if seat not in seating.kinds:
        raise Refusal("refused.no_seat")
    return seat


def _free_name(seating: Seating, typed: str, owner: Seat | None = None) -> str:
    name = checked_name(typed)
    if seating.named(name) not in (None, owner):
        raise Refusal("refused.name_taken", name=name)
    return name
