"""Text that wraps only at ordinary spaces. Rich alone would part `500 €` and `Oui ?`."""

from typing import Any

from rich.containers import Lines
from rich.text import Text

NO_BREAK = "\xa0"

# A noncharacter is one cell wide, is no space, and stands in no real text.
_GLUE = "\ufdd0"
# Few terminal fonts have the narrow no-break space, and its cell is no narrower.
_GLUED = str.maketrans(dict.fromkeys((NO_BREAK, "\u202f"), _GLUE))


class Prose(Text):
    def wrap(self, *args: Any, **options: Any) -> Lines:
        glued = self.copy()
        glued.plain = glued.plain.translate(_GLUED)
        lines = Text.wrap(glued, *args, **options)
        for line in lines:
            line.plain = line.plain.replace(_GLUE, NO_BREAK)
        return lines
