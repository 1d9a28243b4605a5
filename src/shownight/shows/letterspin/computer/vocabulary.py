"""The words that a computer knows, with their regular inflections, looked up by pattern."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from shownight.shows.letterspin.computer.english import BANDS, UNINFLECTED

HIDDEN = "_"

# How often a word takes each ending. Its part of speech is not known, so these are averages.
_ENDINGS = {"S": 0.3, "ING": 0.1, "ED": 0.08, "ER": 0.03, "Y": 0.01, "LY": 0.01, "'S": 0.02}
_HISSES = ("S", "X", "Z", "CH", "SH")
_VOWELS = "AEIOU"
_ONE_SHORT_SYLLABLE = re.compile("[^AEIOU]*[AEIOU][^AEIOUWXY]")


def matching(pattern: str, ruled_out: str, bands: int) -> dict[str, float]:
    """The words that fit, each with its weight. No hidden place holds a letter ruled out."""
    weights, lines = _of_length(len(pattern), bands)
    gap = f"[^\n'{re.escape(ruled_out)}]"
    shape = "".join(gap if cell == HIDDEN else re.escape(cell) for cell in pattern)
    return {word: weights[word] for word in re.findall(f"\n({shape})", lines)}


@cache
def _of_length(length: int, bands: int) -> tuple[dict[str, float], str]:
    """Made one length at a time, so that a game's first move is quick too."""
    weights: dict[str, float] = defaultdict(float)
    # Zipf's law: a word's frequency falls with its rank. Puzzles lean towards the rarer words.
    for rank, word in enumerate(UNINFLECTED.upper().split()):
        if len(word) == length:
            weights[word] += 1 / (rank + 5)
    for word, weight in _stems(bands).get(length, ()):
        weights[word] += weight
    for form, weight in _inflected(length, bands):
        weights[form] += weight
    return dict(weights), "\n".join(["", *weights])


@cache
def _stems(bands: int) -> dict[int, list[tuple[str, float]]]:
    by_length = defaultdict(list)
    for rank, word in enumerate("".join(BANDS[:bands]).upper().split()):
        by_length[len(word)].append((word, 2 / (rank + 200)))
    return dict(by_length)


def _inflected(length: int, bands: int) -> Iterator[tuple[str, float]]:
    for ending, share in _ENDINGS.items():
        # Spelling may drop a letter of the stem, or add one.
        for stem_length in range(length - len(ending) - 1, length - len(ending) + 2):
            for stem, weight in _stems(bands).get(stem_length, ()):
                if len(form := _with_ending(stem, ending)) == length:
                    yield form, weight * share


def _with_ending(stem: str, ending: str) -> str:
    if ending == "'S":
        return stem + ending
    if stem[-1] == "Y" and stem[-2] not in _VOWELS and ending not in ("ING", "Y"):
        return stem[:-1] + ("IES" if ending == "S" else "I" + ending)
    if ending == "S":
        return stem + ("ES" if stem.endswith(_HISSES) else "S")
    if ending == "LY":
        return stem + ending
    if stem[-1] == "E":
        return (stem if ending == "ING" and stem[-2] == "E" else stem[:-1]) + ending
    return stem + (stem[-1] if _ONE_SHORT_SYLLABLE.fullmatch(stem) else "") + ending
