"""One game in a room: a show's state, and the events that led to it, so that it can go back."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from shownight.model.events import Event, Reach
from shownight.model.roster import Roster, Seat
from shownight.model.setup import Setup
from shownight.model.show import LOBBY, OVER, GameState, Timer
from shownight.room.events import Adjusted
from shownight.room.setups import options_of
from shownight.shows.registry import stored_show


class Game:
    def __init__(self, number: int, setup: Setup, roster: Roster) -> None:
        self.number = number
        self.setup = setup
        self.show = stored_show(setup.show, setup.format)
        self.state: GameState[Any] = self.show.start(options_of(self.show, setup), roster)
        self.steps: list[int] = []
        """Where each step that can be undone starts among the events."""
        self.flags: dict[str, dict[Seat, None]] = {}
        """Who doubts each question, by its key. An undo leaves them."""
        self._events: list[Event] = []
        self._added_seconds: dict[float, float] = {}

    @property
    def in_play(self) -> bool:
        return self.state.phase not in (LOBBY, OVER)

    def apply(self, events: Sequence[Event], *, undoable: bool) -> None:
        """A step starts at the first event that everyone sees, so an undo keeps the answers."""
        undoable = undoable and not self.state.solo
        for event in events:
            if undoable and event.reach is Reach.EVERYONE:
                self.steps.append(len(self._events))
                undoable = False
            self._events.append(event)
            if isinstance(event, Adjusted):
                for seat, points in event.points.items():
                    self.state.scores.add(seat, points)
            else:
                self.show.apply(self.state, event)

    def rewind(self, keep: int) -> None:
        kept, self._events = self._events[:keep], []
        self.steps = [step for step in self.steps if step < keep]
        self.state = self.show.start(self.state.options, self.state.roster)
        self.apply(kept, undoable=False)

    def timer(self) -> Timer | None:
        timer = self.show.timer(self.state)
        if timer and timer.started_at in self._added_seconds:
            return replace(timer, seconds=timer.seconds + self._added_seconds[timer.started_at])
        return timer

    def add_time(self, seconds: float) -> None:
        if timer := self.show.timer(self.state):
            added = self._added_seconds.get(timer.started_at, 0)
            self._added_seconds[timer.started_at] = added + seconds
