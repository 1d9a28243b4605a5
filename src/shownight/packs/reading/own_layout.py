"""The layout of the files that Shownight writes, which must read back exactly."""

import re

from shownight.model.content import OPTION_LETTERS

QUESTION_HEADINGS = (
    "Question",
    *(f"Option {letter}" for letter in OPTION_LETTERS),
    "Right letter",
    "Difficulty",
    "Explanation",
)
PHRASE_HEADINGS = ("Phrase", "Clue")
SHARED_HEADINGS = ("Category", "Kids", "Credit")
PACK_FILE = "pack.json"
MEDIA_FOLDER = "media"
FILES_KEY = "files"
"""In pack JSON outside a zip: the pictures and clips in Base64, by id."""

_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_PLAIN_NUMBER = re.compile(r"-[0-9]+(?:\.[0-9]+)?")


def is_own_layout(headings: tuple[str, ...]) -> bool:
    return headings in {
        QUESTION_HEADINGS + SHARED_HEADINGS,
        PHRASE_HEADINGS + SHARED_HEADINGS,
        QUESTION_HEADINGS + PHRASE_HEADINGS + SHARED_HEADINGS,
    }


def defused(cell: str) -> str:
    """Put an apostrophe before a CSV cell that a spreadsheet would run as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) and not _PLAIN_NUMBER.fullmatch(cell) else cell


def restored(cell: str) -> str:
    """Undo `defused`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
