"""An evening of rounds. Rounds count by placing, so no show's big numbers swamp the rest."""

from collections.abc import Sequence

from shownight.model.results import Result
from shownight.model.roster import Roster, Seat
from shownight.model.scoreboard import Scoreboard
from shownight.model.setup import Setup


class Evening:
    def __init__(self, rounds: Sequence[Setup], roster: Roster) -> None:
        self.rounds = rounds
        self.totals = Scoreboard(roster)
        self.scored: list[dict[Seat, int]] = []
        """The points of each round that is over."""
        self.between_rounds = False

    @property
    def finished(self) -> bool:
        return len(self.scored) == len(self.rounds)

    def add(self, points: dict[Seat, int]) -> None:
        for seat, amount in points.items():
            self.totals.add(seat, amount)


def placing_points(results: Sequence[Result]) -> dict[Seat, int]:
    """Last place earns 1, and each place above it one more."""
    return {result.seat: len(results) + 1 - result.rank for result in results}
