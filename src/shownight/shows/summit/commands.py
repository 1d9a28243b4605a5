"""What climbers, friends and hosts send in Summit, beside the commands of any question show."""

from typing import Annotated

from msgspec import Meta

from shownight.model.commands import Command
from shownight.model.roster import Seat
from shownight.shows.summit.events import Sureness


class Walk(Command, frozen=True):
    pass


class Drop(Command, frozen=True):
    pass


class Radio(Command, frozen=True):
    seat: Seat | None = None
    """The friend to ring. None is anyone."""


class Poll(Command, frozen=True):
    pass


class Advise(Command, frozen=True):
    """The friend who was rung passes on their own answer."""

    sureness: Sureness


class HangUp(Command, frozen=True):
    """Stop waiting for the friend or the room."""


class Hands(Command, frozen=True):
    """The host spends Poll the Room on a show of hands: one count per open option."""

    counts: tuple[Annotated[int, Meta(ge=0, le=1_000_000)], ...]


class Climb(Command, frozen=True):
    """The host calls up a climber by name, or with no seat, by a qualifying question."""

    seat: Seat | None = None


SUMMIT_COMMANDS = (Walk, Drop, Radio, Poll, Advise, HangUp, Hands, Climb)
