"""What a board suggests: its likeliest solution, and what each letter is likely to turn up."""

import re
from collections import defaultdict
from functools import lru_cache
from heapq import nlargest
from math import prod
from typing import NamedTuple

from shownight.model.letters import fold
from shownight.model.scene import Board
from shownight.shows.letterspin.computer.vocabulary import HIDDEN, matching

# English, Greek and Russian letters, commonest first. Each is about 12% rarer than the last.
_BY_FREQUENCY = (
    "ETAOINSRHLDCUMFPGWYBVKXJQZ",
    "ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘΦΒΞΖΨ",
    "ОЕАИНТСРВЛКМДПУЯЫЬГЗБЧЙХЖШЮЦЩЭФЪ",
)
_FREQUENCY = {letter: 0.88**rank for row in _BY_FREQUENCY for rank, letter in enumerate(row)}
_UNLISTED_FREQUENCY = 0.05

# The weight of all the unknown words that fit a pattern grows with each hidden place, and
# shrinks with each letter that shows.
_UNKNOWN_WEIGHT = 1e-5
_PER_HIDDEN_PLACE = 4
_PER_SHOWN_LETTER = 0.5
_WORDS_WEIGHED = 100

_WORD = re.compile(r"[^\W\d]+(?:'[^\W\d]+)*|\d+")


class Prospect(NamedTuple):
    """What calling one letter would bring."""

    chance: float
    """That it turns up at all."""
    places: float
    """How many places it turns up on average."""


class Reading(NamedTuple):
    guess: str
    confidence: float
    """The chance that the guess is right."""
    prospects: dict[str, Prospect]
    """For each letter that may still be hidden."""


def frequency(letter: str) -> float:
    return _FREQUENCY.get(letter, _UNLISTED_FREQUENCY)


def read(board: Board, alphabet: str, ruled_out: str, bands: int) -> Reading:
    """Each word is judged on its own. A letter that shows may hide elsewhere unless ruled out."""
    possible = "".join(letter for letter in alphabet if letter not in ruled_out) or alphabet
    known_bands = bands if "E" in alphabet else None
    patterns = _WORD.findall("".join(map(_plain, board.cells)))
    words = [_read_word(pattern, possible, ruled_out, known_bands) for pattern in patterns]
    prospects = {
        letter: Prospect(
            1 - prod(1 - word.prospects[letter].chance for word in words),
            sum(word.prospects[letter].places for word in words),
        )
        for letter in possible
    }
    guess = " ".join(word.guess for word in words)
    return Reading(guess, prod(word.confidence for word in words), prospects)


def _plain(cell: str) -> str:
    if not cell:
        return HIDDEN
    return "'" if cell in "'’ʼ" else fold(cell) or " "


@lru_cache(maxsize=256)
def _read_word(pattern: str, possible: str, ruled_out: str, bands: int | None) -> Reading:
    gaps = [place for place, cell in enumerate(pattern) if cell == HIDDEN]
    stranger = _read_unknown_word(pattern, len(gaps), possible)
    known = matching(pattern, ruled_out, bands) if gaps and bands else {}
    if not known:
        return stranger
    known_weight = sum(known.values())
    openness = prod(_PER_HIDDEN_PLACE if cell == HIDDEN else _PER_SHOWN_LETTER for cell in pattern)
    total = known_weight + _UNKNOWN_WEIGHT * openness
    doubt = 1 - known_weight / total
    # The likeliest few stand for all the known words.
    likeliest = nlargest(_WORDS_WEIGHED, known, key=known.__getitem__)
    scale = (1 - doubt) / sum(known[word] for word in likeliest)
    chance: dict[str, float] = defaultdict(float)
    places: dict[str, float] = defaultdict(float)
    for word in likeliest:
        hidden = [word[place] for place in gaps]
        for letter in set(hidden):
            chance[letter] += known[word] * scale
            places[letter] += known[word] * scale * hidden.count(letter)
    prospects = {
        letter: Prospect(
            chance[letter] + doubt * blind.chance, places[letter] + doubt * blind.places
        )
        for letter, blind in stranger.prospects.items()
    }
    return Reading(likeliest[0], known[likeliest[0]] / total, prospects)


def _read_unknown_word(pattern: str, gaps: int, possible: str) -> Reading:
    """With no word to go by, each hidden place is filled by letter frequency alone."""
    # The pack may use letters that have not been seen yet.
    total = sum(map(frequency, possible)) + _UNLISTED_FREQUENCY
    shares = {letter: frequency(letter) / total for letter in possible}
    commonest = max(possible, key=frequency)
    prospects = {
        letter: Prospect(1 - (1 - share) ** gaps, share * gaps) for letter, share in shares.items()
    }
    return Reading(pattern.replace(HIDDEN, commonest), shares[commonest] ** gaps, prospects)
