"""What happens in party Letterspin, and what is sent, beside the moves it shares with solo."""

from enum import StrEnum

from shownight.model.commands import Command, Finish, Start
from shownight.model.events import Event, Shown
from shownight.model.roster import Seat
from shownight.shows.letterspin import moves

DASH = "dash"
BUZZED = "buzzed"
PICK = "pick"
LAST_LAP = "last_lap"
SOLVED = "solved"


class Leg(StrEnum):
    """What a puzzle is played as."""

    DASH = "dash"
    ROUND = "round"
    TIE_BREAK = "tie_break"
    LAST_LAP = "last_lap"


class Vowel(Command, frozen=True):
    pass


class Pass(Command, frozen=True):
    """Give up the move. The host may do it for a player who stalls."""


class Buzz(Command, frozen=True):
    seat: Seat | None = None
    """The host names who buzzed."""


class Rule(Command, frozen=True):
    """The host's verdict on a solution spoken aloud."""

    right: bool


class Skip(Command, frozen=True):
    """Give up this puzzle: nobody wins it."""


class Replace(Command, frozen=True):
    """Throw this puzzle out, and play the same leg with another."""


class Awaited(Event, frozen=True):
    pass


class Opened(Shown, frozen=True):
    leg: Leg
    seats: tuple[Seat, ...]
    """Who may play it. A round is open to latecomers too."""
    given: str = ""


class Handed(Event, frozen=True):
    """The floor goes to a seat, or in a Dash to nobody, and its time starts."""

    phase: str
    seat: Seat | None
    at: float


class Bought(Event, frozen=True):
    price: int


class Passed(Event, frozen=True):
    timed_out: bool


class Turned(Event, frozen=True):
    place: int


class Picked(Event, frozen=True):
    letter: str


class Closed(Event, frozen=True):
    solver: Seat | None = None
    prize: int = 0
    thrown_out: bool = False


class Finished(Event, frozen=True):
    pass


PARTY_COMMANDS = (
    *(Start, Finish, moves.Spin, moves.Letter, moves.Solve),
    *(Vowel, Pass, Buzz, Rule, Skip, Replace),
)
PARTY_EVENTS = (
    *(moves.Dealt, moves.Spun, moves.Called, moves.Missed),
    *(Awaited, Opened, Handed, Bought, Passed, Turned, Picked, Closed, Finished),
)
