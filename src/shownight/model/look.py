"""The colours and signs of Shownight's look. They stand here once, for every front end."""

from typing import Final

DAY: Final = {
    "paper": "#F7F0E1",
    "card": "#FFFBF2",
    "ink": "#26202B",
    "faded": "#675E6B",
    "line": "#D9CDB4",
    "coral": "#B8402E",
    "pine": "#1F6B57",
    "amber": "#8A5A00",
    "sea": "#2B5C8A",
    "plum": "#7A3E78",
    "bark": "#6B4A32",
}
NIGHT: Final = {
    "paper": "#201C24",
    "card": "#2D2833",
    "ink": "#F7F0E1",
    "faded": "#B5ABB8",
    "line": "#4A4252",
    "coral": "#FF9078",
    "pine": "#6FD1B0",
    "amber": "#FFC857",
    "sea": "#8EC1F0",
    "plum": "#DFA3DC",
    "bark": "#D9B48F",
}

ANSWER_SIGNS: Final = ("moon", "leaf", "wave", "sun", "feather", "acorn")
ANSWER_COLOURS: Final = ("plum", "pine", "sea", "amber", "coral", "bark")
