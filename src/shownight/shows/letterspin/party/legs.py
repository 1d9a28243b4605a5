"""The order of a party game: which leg comes next, and who starts it."""

from random import Random

from shownight.model.events import Event
from shownight.model.needs import Puzzle
from shownight.model.roster import Seat
from shownight.model.show import LOADING
from shownight.shows.letterspin.moves import MOVE
from shownight.shows.letterspin.party.events import (
    DASH,
    PICK,
    Awaited,
    Finished,
    Handed,
    Leg,
    Opened,
)
from shownight.shows.letterspin.party.state import PartyState


def go_on(state: PartyState, now: float, rng: Random) -> list[Event]:
    leg = _next_leg(state)
    if leg is None:
        return [Finished()]
    if not state.waiting:
        return [] if state.phase == LOADING else [Awaited()]
    puzzle = state.waiting[0]
    key = puzzle.phrase.key
    if leg is Leg.ROUND:
        return [Opened(key, leg, ()), Handed(MOVE, _starter(state), now)]
    if leg is Leg.LAST_LAP:
        return _last_lap(state, puzzle, now, rng)
    seats = state.contestants if leg is Leg.DASH else _leaders(state)
    return [Opened(key, leg, tuple(seats)), Handed(DASH, None, now)]


def _next_leg(state: PartyState) -> Leg | None:
    options = state.options
    if not state.contestants or state.counted(Leg.LAST_LAP):
        return None
    if options.dash and not state.counted(Leg.DASH):
        return Leg.DASH
    if len(state.counted(Leg.ROUND)) < options.rounds:
        return Leg.ROUND
    if len(_leaders(state)) > 1 and not state.counted(Leg.TIE_BREAK):
        return Leg.TIE_BREAK
    return Leg.LAST_LAP if options.last_lap else None


def _starter(state: PartyState) -> Seat | None:
    """The winner of the Dash starts the first round. After that the start goes round."""
    if rounds := state.counted(Leg.ROUND):
        return state.after(rounds[-1].starter or 0)
    winner = _winner(state, Leg.DASH)
    return winner if winner in state.contestants else state.contestants[0]


def _last_lap(state: PartyState, puzzle: Puzzle, now: float, rng: Random) -> list[Event]:
    leaders, tie_winner = _leaders(state), _winner(state, Leg.TIE_BREAK)
    leader = tie_winner if tie_winner and tie_winner in leaders else rng.choice(leaders)
    given = puzzle.commonest[: state.options.last_lap_given]
    return [Opened(puzzle.phrase.key, Leg.LAST_LAP, (leader,), given), Handed(PICK, leader, now)]


def _leaders(state: PartyState) -> list[Seat]:
    best = max(state.scores[seat] for seat in state.contestants)
    return [seat for seat in state.contestants if state.scores[seat] == best]


def _winner(state: PartyState, leg: Leg) -> Seat | None:
    return next((play.closed.solver for play in state.counted(leg) if play.closed), None)
