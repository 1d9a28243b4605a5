"""What solving, spinning and buying a vowel are each worth to a player in a round."""

from typing import NamedTuple

from shownight.shows.letterspin.computer.reading import Prospect

_DOUBT_SETTLED_BY_A_HIT = 0.6


class Stakes(NamedTuple):
    """A move's worth is the chance of taking the round by it, times what the round then pays."""

    bank: int
    least_win: int
    confidence: float

    def of_solving(self) -> float:
        return self.confidence * self._prize(self.bank)

    def of_spinning(self, wheel: tuple[int, ...], letter: Prospect) -> float:
        if not letter.chance:
            return 0
        places_if_found = letter.places / letter.chance
        banks = (self.bank + value * places_if_found for value in wheel if value >= 0)
        return self._after(letter) * sum(map(self._prize, banks)) / len(wheel)

    def of_buying(self, price: int, vowel: Prospect) -> float:
        return self._after(vowel) * self._prize(self.bank - price)

    def _after(self, letter: Prospect) -> float:
        """The chance of keeping the turn with that letter, and of going on to solve."""
        return letter.chance * (self.confidence + (1 - self.confidence) * _DOUBT_SETTLED_BY_A_HIT)

    def _prize(self, bank: float) -> float:
        """Winning a round also keeps at least the least win from a rival."""
        return max(bank, self.least_win) + self.least_win
