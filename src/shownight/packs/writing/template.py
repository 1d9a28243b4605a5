"""A spreadsheet to fill in: the export's layout, a few examples, and a tip on each column."""

from collections.abc import Callable

from shownight.model.content import BOARD_SIZE, OPTION_LETTERS, Difficulty, Pack, Phrase, Question
from shownight.packs.writing.spreadsheets import pack_as_csv, pack_as_xlsx

_EXAMPLES = Pack(
    questions=[
        Question(
            "How many sides does a hexagon have?",
            ("Five", "Six", "Seven", "Eight"),
            answer=1,
            difficulty=Difficulty.EASY,
            category="Example",
            explanation="Its name comes from the Greek word for six.",
            kids=True,
        ),
        Question("A spider is an insect.", ("True", "False"), answer=1, category="Example"),
    ],
    phrases=[Phrase("Better late than never", "Example", "What to say to the last guest")],
)


def _tip(message: str, choices: list[str] | None = None) -> dict[str, object]:
    rule = {"validate": "list", "source": choices} if choices else {"validate": "any"}
    return {"input_message": message, **rule}


_TIPS = {
    "Question": _tip("One question a row. Type over the examples."),
    "Option A": _tip("Fill in two to six options. Summit needs four."),
    "Right letter": _tip("The letter of the right option.", list(OPTION_LETTERS)),
    "Difficulty": _tip("Optional.", [level.value for level in Difficulty]),
    "Explanation": _tip("Optional. Shown after the answer."),
    "Phrase": _tip(f"A puzzle for Letterspin, of up to {BOARD_SIZE} characters."),
    "Kids": _tip("Optional. Yes if it suits ages 8 to 12.", ["yes", "no"]),
    "Credit": _tip("Optional. A source or licence to show with it."),
}

TEMPLATES: dict[str, Callable[[], bytes]] = {
    ".xlsx": lambda: pack_as_xlsx(_EXAMPLES, _TIPS),
    ".csv": lambda: pack_as_csv(_EXAMPLES),
}
