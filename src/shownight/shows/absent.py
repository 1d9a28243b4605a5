"""Stands in for a show that has been uninstalled, so that its room's other games can be read.

It lasts only while records are replayed. Nobody plays it, and nothing is stored for it.
"""

from collections.abc import Sequence
from random import Random
from typing import Any, NoReturn

from shownight.model.commands import Actor, Command
from shownight.model.errors import Refusal
from shownight.model.events import Event, EventCodec
from shownight.model.panel import Panel
from shownight.model.results import Result
from shownight.model.roster import Roster, Seat, Strength
from shownight.model.scene import Scene
from shownight.model.show import AnyShow, GameState, Options, ShowInfo
from shownight.model.words import Message, say


class _AbsentInfo(ShowInfo, frozen=True):
    @property
    def title(self) -> Message:
        return say("play.absent_show", name=self.name)


class _AnyOptions(Options, frozen=True, forbid_unknown_fields=False):
    pass


class _Unread(EventCodec):
    def decode(self, body: bytes, version: int) -> list[Event]:
        return []


class AbsentShow:
    options = _AnyOptions
    commands = ()
    events = _Unread(())

    def __init__(self, name: str, format: str) -> None:
        self.info = _AbsentInfo(name, format, "faded")

    def start(self, options: Options, roster: Roster) -> GameState[Any]:
        return GameState(info=self.info, options=options, roster=roster)

    def needs(self, state: GameState[Any]) -> None:
        return None

    def decide(
        self, state: GameState[Any], actor: Actor, command: Command, now: float, rng: Random
    ) -> Sequence[Event]:
        self.refuse()

    def apply(self, state: GameState[Any], event: Event) -> None:
        pass

    def public(self, state: GameState[Any]) -> Scene:
        self.refuse()

    def private(self, state: GameState[Any], actor: Actor) -> Panel:
        self.refuse()

    def timer(self, state: GameState[Any]) -> None:
        return None

    def results(self, state: GameState[Any]) -> list[Result]:
        self.refuse()

    def computer(self, state: GameState[Any], seat: Seat, strength: Strength, rng: Random) -> None:
        return None

    def refuse(self) -> NoReturn:
        raise Refusal("refused.show_absent", name=self.info.name)


def require_present(show: AnyShow) -> None:
    if isinstance(show, AbsentShow):
        show.refuse()
