"""A room at work: it keeps the show supplied, and collects what must be stored.

Local play and the server both run their rooms through this, so they cannot differ in the rules.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, Self, TypeAlias

import msgspec

from shownight.model.commands import Actor, Order, Role
from shownight.model.errors import ShownightError
from shownight.model.events import Reach
from shownight.model.needs import Need, Supply
from shownight.model.roster import Roster, Seat
from shownight.model.setup import Setup, Source
from shownight.model.show import OVER
from shownight.model.words import say
from shownight.packs.dealer import Dealer, Tell
from shownight.play.lost_games import reading_records
from shownight.room import commands
from shownight.room.game import Game
from shownight.room.room import Room
from shownight.room.seating import DEFAULT_CAPACITY
from shownight.room.setups import completed
from shownight.store.rooms import GameRow, RoomRow, RoomUpdate, StoredRoom

Dealers: TypeAlias = Callable[[Setup], Dealer]


class Changes(NamedTuple):
    update: RoomUpdate
    """Store this before anyone is told."""
    reach: Reach | None
    senders: set[Seat]


class Stage:
    def __init__(self, room_id: int, room: Room, dealers: Dealers, tell: Tell) -> None:
        self.id = room_id
        self.room = room
        self._dealers = dealers
        self._tell = tell
        self._opened: RoomRow | None = None
        self._computers_idle_at = 0

    @classmethod
    def open(
        cls,
        row: RoomRow,
        setup: Setup,
        now: float,
        *,
        dealers: Dealers,
        tell: Tell,
        rng: Random,
        capacity: int = DEFAULT_CAPACITY,
    ) -> Self:
        """A new room in its lobby. Bad options are a `Refusal`, a poor pack a `ShownightError`."""
        stage = cls(row.id, Room.open(setup, rng, capacity), dealers, tell)
        stage._opened = row
        stage._refill(now, dealers(stage.room.state.game.setup).supply)
        return stage

    @classmethod
    def reopen(
        cls,
        room_id: int,
        stored: StoredRoom,
        *,
        dealers: Dealers,
        tell: Tell,
        rng: Random,
        capacity: int = DEFAULT_CAPACITY,
    ) -> Self:
        with reading_records():
            room = Room.replay(stored.records, stored.names, rng, capacity)
        return cls(room_id, room, dealers, tell)

    def submit(
        self,
        sender: Actor,
        order: Order,
        now: float,
        *,
        turn: int | None = None,
        command_id: str | None = None,
        for_seat: Seat | None = None,
    ) -> None:
        """`now` is when the command arrived: a deadline that had passed by then comes first.

        A `Refusal` changes nothing, nor does the `ShownightError` of a poor pack for a new game.
        """
        self.expire(now)
        if sender is Role.HOST and not self.room.has_done(sender, command_id):
            self._check_packs(order)
        before = self.room.sequence
        self.room.submit(sender, order, now, turn=turn, command_id=command_id, for_seat=for_seat)
        # Answers come in thousands, and none of them makes a show need anything.
        if self.room.sequence != before and self.room.journal.outbox.reach is Reach.EVERYONE:
            self.refill(now)

    def expire(self, now: float) -> bool:
        expired = self.room.expire(now)
        if expired:
            self.refill(now)
        return expired

    @property
    def computers_may_move(self) -> bool:
        """They are asked once after each change, so that waiting does not better their odds."""
        state = self.room.state
        return bool(state.seating.computers) and self._computers_idle_at != self.room.sequence

    def play_computers(self, now: float) -> bool:
        """Let one computer make one move. Say whether any did."""
        if not self.computers_may_move:
            return False
        if any(self.room.play_computer(seat, now) for seat in self.room.state.seating.computers):
            self.refill(now)
            return True
        self._computers_idle_at = self.room.sequence
        return False

    def refill(self, now: float) -> None:
        """A game under way never stops for want of its pack."""
        self._refill(now, self._supply_somehow)

    def take_changes(self) -> Changes:
        outbox = self.room.journal.take_outbox()
        opened, self._opened = self._opened, None
        games = [*outbox.games_left, self.room.state.game] if outbox.reach is Reach.EVERYONE else []
        update = RoomUpdate(
            self.id,
            opened,
            outbox.records,
            outbox.names,
            games=[_summary(game) for game in games],
            played=outbox.shown,
        )
        return Changes(update, outbox.reach, outbox.senders)

    def _refill(self, now: float, supply_for: Callable[[Need], Supply | None]) -> None:
        game = self.room.state.game
        while (need := game.show.needs(game.state)) and (supply := supply_for(need)):
            self.room.deal(supply, now)

    def _supply_somehow(self, need: Need) -> Supply | None:
        setup = self.room.state.game.setup
        try:
            return self._dealers(setup).supply(need)
        except ShownightError as error:
            if not need.dealt and setup.source.live:
                raise
            self._tell(say("play.fallback", reason=str(error)))
            return self._dealers(msgspec.structs.replace(setup, source=Source())).supply(need)

    def _check_packs(self, order: Order) -> None:
        match commands.parse(order, self.room.state.game.show):
            case commands.Begin(setup):
                setups: tuple[Setup, ...] = (setup,)
            case commands.PlanEvening(setups):
                pass
            case _:
                return
        for setup in map(completed, setups):
            trial = Game(0, setup, Roster())
            if need := trial.show.needs(trial.state):
                self._dealers(setup).supply(need)


def _summary(game: Game) -> GameRow:
    state, info = game.state, game.show.info
    over = state.phase == OVER
    is_score = over and state.solo and state.counts_as_score
    scores = [(seat, state.scores[seat]) for seat in state.roster.playing] if is_score else []
    return GameRow(game.number, info.name, info.format, over, scores, state.options.title)
