"""One game at one keyboard. Every move is stored before the next view can be seen."""

import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from shownight.locales import tr
from shownight.model.commands import Order, Role
from shownight.model.errors import Refusal, ShownightError
from shownight.model.panel import Panel, Purpose
from shownight.model.roster import Seat
from shownight.model.scene import Scene, Text, Tone
from shownight.model.setup import Setup
from shownight.model.show import OVER, ShowInfo
from shownight.model.words import Message, Words, say
from shownight.packs.history import History
from shownight.play.players import Player
from shownight.play.stage import Stage
from shownight.room import views
from shownight.room.events import SeatKind
from shownight.store.database import ConflictError
from shownight.store.rooms import RoomStore

if TYPE_CHECKING:
    from shownight.store.highscore import HighScoreFile


class View(NamedTuple):
    scene: Scene
    panel: Panel
    turn: int
    over: bool
    player: str | None
    """With several at the keyboard: whose panel this is, or None for everyone's."""
    seconds_left: float | None


class LocalGame:
    """Use it from one thread at a time. With live trivia, a move may wait for the network."""

    def __init__(
        self,
        stage: Stage,
        store: RoomStore,
        history: History,
        high_scores: "HighScoreFile | None",
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._stage = stage
        self._store = store
        self._history = history
        self._high_scores = high_scores
        self._clock = clock
        self._room = stage.room.state
        self.info: ShowInfo = self._room.game.show.info
        self.high_score = self._read_high_score()
        """The line about `highscore.txt`, in a show that plays for it."""
        self._beat_high_score = False

    @property
    def title(self) -> Words:
        return self._room.game.state.title

    @property
    def setup(self) -> Setup:
        return self._room.game.setup

    @property
    def players(self) -> list[Player]:
        seating = self._room.seating
        names = seating.roster.names
        return [Player(names[seat], seating.computers.get(seat)) for seat in seating.kinds]

    def begin(self, players: Sequence[Player]) -> None:
        """Seat the players and start. Someone alone may have an empty name."""
        now = self._clock()
        for name, strength in players:
            if self._room.game.state.solo:
                self._stage.room.join(name or None, now)
            else:
                order: Order = {"type": "add_player", "name": name, "strength": strength}
                self._stage.submit(Role.HOST, order, now)
        self._stage.submit(Role.HOST, {"type": "start"}, now)
        self._save()

    def view(self) -> View:
        room, seat = self._room, self._mover()
        scene, panel = views.scene(room), views.panel(room, seat or Role.HOST)
        if self._beat_high_score:
            news = Text(say("play.new_high_score"), Tone.GOOD)
            scene = replace(scene, blocks=(*scene.blocks, news))
        elif self.high_score:
            scene = replace(scene, blocks=(*scene.blocks, Text(self.high_score, Tone.STATUS)))
        controls = tuple(control for control in panel.controls if control.purpose != Purpose.MEND)
        player = room.seating.roster.names[seat] if seat and not room.game.state.solo else None
        seconds_left = self._stage.room.seconds_left(self._clock())
        over = room.phase == OVER
        return View(scene, Panel(panel.blocks, controls), room.turn, over, player, seconds_left)

    def send(self, order: Order) -> None:
        """Use a control of the current view. A `Refusal` says why that was not allowed."""
        seat, now = self._mover(), self._clock()
        if self._stage.expire(now):
            self._save()
            raise Refusal("refused.stale")
        self._stage.submit(Role.HOST, order, now, for_seat=seat)
        self._save()

    def tick(self) -> bool:
        """Let a deadline pass or a computer move. Call it before asking people for a move."""
        now = self._clock()
        moved = self._stage.expire(now) or self._stage.play_computers(now)
        if moved:
            self._save()
        return moved

    def _mover(self) -> Seat | None:
        """The first person whom the game is waiting for."""
        for seat, kind in self._room.seating.kinds.items():
            controls = () if kind is SeatKind.COMPUTER else views.panel(self._room, seat).controls
            if any(control.is_open and control.purpose != Purpose.BUZZ for control in controls):
                return seat
        return None

    def _save(self) -> None:
        update = self._stage.take_changes().update
        state = self._room.game.state
        # The file comes first: if the process dies between the two, the move is merely replayed.
        if self._high_scores and state.phase == OVER:
            name, score = state.roster.names[state.soloist], state.scores[state.soloist]
            self._beat_high_score = self._high_scores.offer(name or tr("play.nameless"), score)
        try:
            self._store.commit([update])
        except ConflictError:
            raise ShownightError(tr("play.continued_elsewhere")) from None
        self._history.note(update.played)

    def _read_high_score(self) -> Message | None:
        if not self._high_scores:
            return None
        if best := self._high_scores.read():
            return say("play.high_score", name=best.name or say("play.nameless"), score=best.score)
        return say("play.no_high_score")
