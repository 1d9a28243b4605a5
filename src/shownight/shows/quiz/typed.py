"""Judges typed answers: a small slip in a long word is forgiven, but never in a number."""

import re
from itertools import takewhile

from shownight.model.letters import fold, same_phrase

MAX_TYPED_LENGTH = 200

_LONG_WORD = 6
# Slips are rare at the very start of a word, where Iceland and Ireland differ.
_EXACT_START = 2
_NUMBER = re.compile(
    r".*\d.*|[MDCLXVI]+|(?:M|B|TR)ILLION\w*|(?:HUNDRED|THOUSAND|ELEVEN|TWEL[VF]|SECOND)\w*"
    r"|(?:TWEN|THIR|FOU?R|FIF|SIX|SEVEN|EIGH|NINE?)T(?:Y|H|EEN|IETH)\w*"
)


def close_enough(typed: str, answer: str) -> bool:
    if same_phrase(typed, answer):
        return True
    guess = fold(typed)
    words = [fold(word) for word in re.split(r"[\s-]+", answer)]
    for place, word in enumerate(words):
        before, after = "".join(words[:place]), "".join(words[place + 1 :])
        if guess.startswith(before) and guess[len(before) :].endswith(after):
            attempt = guess[len(before) : len(guess) - len(after)]
            if _is_forgivable(attempt, word):
                return True
    return False


def _is_forgivable(attempt: str, word: str) -> bool:
    if len(word) < _LONG_WORD or _NUMBER.fullmatch(word) or not attempt.isalpha():
        return False
    same = sum(takewhile(bool, map(str.__eq__, attempt, word)))
    got, wanted = attempt[same:], word[same:]
    swapped = got[1::-1] + got[2:]
    one_slip = wanted in (got[1:], swapped) or wanted[1:] in (got, got[1:])
    return same >= _EXACT_START and one_slip
