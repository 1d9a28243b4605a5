"""Decides who may come in, be renamed or change teams. It changes nothing itself."""

from itertools import cycle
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
    return _host_decides(seating, command, in_play, rng)


def _host_decides(
    seating: Seating, command: commands.SeatingCommand, in_play: bool, rng: Random
) -> Reseating:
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
        case commands.SetTeams(names, mode) if not in_play:
            return _set_teams(seating, names, mode, rng)
    raise Refusal("refused.between_games")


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


def _set_teams(seating: Seating, typed: tuple[str, ...], mode: TeamMode, rng: Random) -> Reseating:
    names: dict[Seat, str] = {}
    for team, name in enumerate(map(checked_name, typed), seating.last_seat + 1):
        holder = seating.named(name)
        repeated = name_key(name) in map(name_key, names.values())
        if repeated or (holder and holder not in seating.teams):
            raise Refusal("refused.name_taken", name=name)
        names[team] = name
    events: list[Event] = [*map(Removed, seating.teams), TeamModeSet(mode)]
    events += [Joined(team, SeatKind.TEAM) for team in names]
    if mode is TeamMode.BALANCED:
        people = [seat for seat, kind in seating.kinds.items() if _may_join_teams(kind)]
        rng.shuffle(people)
        events += map(TeamSet, people, cycle(names))
    return Reseating(events, names)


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
