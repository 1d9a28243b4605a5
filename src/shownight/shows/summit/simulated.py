"""The friend and the room, for when nobody real is there. Both know less higher up."""

from collections.abc import Mapping, Sequence
from random import Random

from shownight.model.content import Difficulty
from shownight.shows.summit.events import Sureness
from shownight.shows.summit.state import OPTION_COUNT

_FRIEND_KNOWS = {Difficulty.EASY: 0.88, Difficulty.MEDIUM: 0.62, Difficulty.HARD: 0.35}
# Weights for sure, fairly sure and guessing.
_SURENESS_IF_KNOWN = (70, 25, 5)
_SURENESS_IF_NOT = (8, 32, 60)

_SHARE_OF_ROOM_THAT_KNOWS = {Difficulty.EASY: 0.5, Difficulty.MEDIUM: 0.25, Difficulty.HARD: 0.08}
# Lower values make one option more often tempt most of those who are guessing.
_EVENNESS_OF_GUESSES = 3


def friend(
    right: int, open_options: Sequence[int], level: Difficulty, rng: Random
) -> tuple[int, Sureness]:
    known = rng.random() < _FRIEND_KNOWS[level]
    [sureness] = rng.choices(list(Sureness), _SURENESS_IF_KNOWN if known else _SURENESS_IF_NOT)
    return right if known else rng.choice(open_options), sureness


def room(right: int, open_options: Sequence[int], level: Difficulty, rng: Random) -> dict[int, int]:
    """Those who know vote right. The rest spread unevenly over the options.

    Those who favoured a dropped option split evenly, so Drop Two never makes the room worse.
    """
    knowing = _SHARE_OF_ROOM_THAT_KNOWS[level] * rng.uniform(0.4, 1.6)
    appeal = [rng.gammavariate(_EVENNESS_OF_GUESSES, 1) for _ in range(OPTION_COUNT)]
    shares = {option: (1 - knowing) * appeal[option] / sum(appeal) for option in open_options}
    shares[right] += knowing
    undecided = (1 - sum(shares.values())) / len(shares)
    return percentages({option: share + undecided for option, share in shares.items()})


def percentages(votes: Mapping[int, float]) -> dict[int, int]:
    """Whole numbers that add up to 100, by largest remainder."""
    exact = {option: 100 * count / sum(votes.values()) for option, count in votes.items()}
    whole = {option: int(share) for option, share in exact.items()}
    by_remainder = sorted(exact, key=lambda option: whole[option] - exact[option])
    for option in by_remainder[: 100 - sum(whole.values())]:
        whole[option] += 1
    return whole
