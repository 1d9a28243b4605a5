"""How a game went, in a form that reports and exports read without knowing its show."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from shownight.model.content import Question
from shownight.model.roster import Seat


class AnswerResult(Struct, frozen=True):
    question: str
    choice: int | None
    """The option's index as shown, or None for a typed answer."""
    right: bool
    points: int
    text: str


class Result(Struct, frozen=True):
    seat: Seat
    name: str
    score: int
    rank: int
    answers: Sequence[AnswerResult] = ()


class Revealed(Struct, frozen=True):
    """A question whose answer has been told, with the host's corrections counted."""

    question: Question
    """With one option, its answers were typed."""
    void: bool
    answers: Mapping[Seat, AnswerResult]
