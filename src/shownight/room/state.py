"""All that a room knows. Only `apply` changes it, live and on replay alike."""

from collections.abc import Sequence

from shownight.model.events import Event
from shownight.model.setup import Setup
from shownight.model.show import OVER
from shownight.room import events as happened
from shownight.room.clock import GameClock
from shownight.room.evening import Evening
from shownight.room.game import Game
from shownight.room.seating import Seating

INTERVAL = "interval"
BREAK = "break"
FINALE = "finale"


class RoomState:
    game: Game
    """A room's first event begins a game."""

    def __init__(self, capacity: int) -> None:
        self.seating = Seating(capacity)
        self.clock = GameClock()
        self.evening: Evening | None = None
        self.on_break = False
        self.turn = 0
        self.games_begun = 0

    @property
    def paused(self) -> bool:
        return not self.clock.running and self.game.state.phase != OVER

    @property
    def phase(self) -> str:
        if self.on_break:
            return BREAK
        if self.evening and self.evening.between_rounds:
            return FINALE if self.evening.finished else INTERVAL
        return self.game.state.phase

    @property
    def show_is_on(self) -> bool:
        """False while the room shows a screen of its own."""
        return not (self.on_break or (self.evening and self.evening.between_rounds))

    @property
    def finished(self) -> bool:
        return self.evening.finished if self.evening else self.game.state.phase == OVER

    @property
    def mid_evening(self) -> bool:
        """A round has been played, and the evening goes on."""
        evening = self.evening
        if evening is None or evening.finished:
            return False
        return bool(evening.scored) or self.game.state.phase == OVER

    def apply_show_events(self, events: Sequence[Event], *, undoable: bool) -> None:
        before = self.game.state.turn
        self.game.apply(events, undoable=undoable)
        self.turn += self.game.state.turn != before

    def apply(self, event: Event) -> None:
        match event:
            case happened.GameBegun(setup):
                self._begin(setup)
            case happened.Paused() | happened.Resumed():
                self.clock.running = isinstance(event, happened.Resumed)
            case happened.TimeAdded(seconds):
                self.game.add_time(seconds)
            case happened.Undone(keep):
                self.game.rewind(keep)
                self.turn += 1
            case happened.BreakSet(on):
                self.on_break = on
            case happened.Flagged(seat, key):
                self.game.flags.setdefault(key, {})[seat] = None
            case happened.EveningPlanned(rounds):
                self.evening = Evening(rounds, self.seating.roster) if rounds else None
            case happened.Adjusted() | happened.RoundScored():
                self._score(event)
            case _:
                self._reseat(event)

    def _begin(self, setup: Setup) -> None:
        self.games_begun += 1
        self.game = Game(self.games_begun, setup, self.seating.roster)
        self.turn += 1
        self.clock.running = True
        self.on_break = False
        if self.evening:
            self.evening.between_rounds = False

    def _score(self, event: happened.Adjusted | happened.RoundScored) -> None:
        evening = self.evening
        if evening and isinstance(event, happened.RoundScored):
            evening.scored.append(event.points)
            evening.between_rounds = True
            # A second tap on Next must not skip the standings.
            self.turn += 1
        if evening and evening.between_rounds:
            evening.add(event.points)
        else:
            self.game.apply([event], undoable=True)

    def _reseat(self, event: Event) -> None:
        departed = self.seating.roster.departed
        before = len(departed)
        self.seating.apply(event)
        if len(departed) != before:
            # Going back could hand the move to someone who has gone.
            self.game.steps.clear()
