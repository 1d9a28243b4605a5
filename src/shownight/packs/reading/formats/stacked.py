"""A table written downwards: a question, then its answers, one a line and without labels."""

from shownight.packs.reading import limits
from shownight.packs.reading.drafts import Found
from shownight.packs.reading.source import Fit, Source
from shownight.packs.reading.tables.grid import Grid
from shownight.packs.reading.tables.table import read_tables

_MOST_LINES = 10
_MOST = 0.7


def fit(source: Source) -> Fit:
    rows = _grid(source.opening).rows
    sound = [row for row in rows if row[0].endswith("?") and 2 <= len(row) <= _MOST_LINES]
    return Fit.MAYBE if len(sound) > max(1, len(rows) * _MOST) else Fit.NO


def read(source: Source) -> Found:
    limits.check_entries_like(r".*\?$", source.text)
    return Found("questions with one answer a line", read_tables([_grid(source.text)], source))


def _grid(text: str) -> Grid:
    """A question mark starts a row, as does a blank line once the row has an answer."""
    lines = [line.strip() for line in text.split("\n")]
    is_double_spaced = not any(lines[1::2]) or not any(lines[::2])
    rows: list[list[str]] = []
    numbers: list[int] = []
    for index, line in enumerate(lines):
        if not line:
            continue
        after_gap = not rows or not (lines[index - 1] or is_double_spaced or len(rows[-1]) == 1)
        if after_gap or line.endswith("?"):
            rows.append([])
            numbers.append(index + 1)
        rows[-1].append(line)
    return Grid(rows, unit="line", numbers=numbers)
