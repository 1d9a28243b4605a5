"""Reads grids as sections, and says how their columns were understood."""

import re
from collections import defaultdict

from shownight.model.text import clean
from shownight.packs.reading import limits
from shownight.packs.reading.drafts import Section
from shownight.packs.reading.hints import Role
from shownight.packs.reading.notes import Notes, listed, quoted
from shownight.packs.reading.own_layout import is_own_layout
from shownight.packs.reading.result import TableView
from shownight.packs.reading.source import Source
from shownight.packs.reading.tables.grid import Grid, Layout, column_name
from shownight.packs.reading.tables.headings import likely_styles
from shownight.packs.reading.tables.layout import find_layout
from shownight.packs.reading.tables.rows import read_rows
from shownight.packs.reading.words import level_of

_PREVIEW_ROWS = 5
_UNNAMED_SHEET = re.compile(
    r"(?:sheet|table|tabelle|blatt|feuille?|hoja|questions|phrases|fragen|preguntas)? ?[0-9]*", re.I
)


def read_tables(grids: list[Grid], source: Source) -> list[Section]:
    """Of several grids, one that is neither headed nor a quiz is taken for notes and left out."""
    limits.check_entries(sum(sum(map(any, grid.rows)) - limits.ROOM_FOR_TITLES for grid in grids))
    found = [(grid, layout) for grid in grids if (layout := find_layout(grid, source.hints))]
    wanted = [pair for pair in found if pair[1].headings or Role.ANSWER in pair[1].roles]
    sections = []
    for grid, layout in found:
        if not wanted or any(grid is other for other, _ in wanted):
            sections.append(_read_table(grid, layout, source))
        else:
            source.notes.add(
                "left out, since it does not look like questions (--sheet reads it anyway)",
                f"sheet {grid.sheet}" if grid.sheet else f"the table at {grid.where(0)}",
            )
    return sections


def _read_table(grid: Grid, layout: Layout, source: Source) -> Section:
    drafts = read_rows(grid, layout)
    own = is_own_layout(layout.headings)
    if not source.hints.columns and not own:
        _explain(grid, layout, source.notes)
    if not own and not _UNNAMED_SHEET.fullmatch(grid.sheet):
        is_level = level_of(grid.sheet) is not None
        source.notes.add(f"a sheet's name is its {'difficulty' if is_level else 'category'}")
        for draft in drafts:
            if is_level:
                draft.difficulty = draft.difficulty or grid.sheet
            else:
                draft.category = draft.category or grid.sheet
    first_rows = grid.rows[layout.start : layout.start + _PREVIEW_ROWS]
    view = TableView(
        grid.sheet,
        0 if layout.header is None else grid.number(layout.header),
        layout.headings,
        tuple(layout.roles),
        [[clean(cell) for cell in row[: len(layout.roles)]] for row in first_rows],
    )
    return Section(drafts, likely_styles(layout.headings, layout.roles), verbatim=own, table=view)


def _explain(grid: Grid, layout: Layout, notes: Notes) -> None:
    first = layout.start if layout.header is None else layout.header
    for index in range(first):
        if any(map(str.strip, grid.rows[index])):
            notes.add("taken as a title or instructions", grid.where(index))
    if layout.guessed:
        columns = defaultdict(list)
        for place, role in enumerate(layout.roles):
            if role is not Role.IGNORE:
                columns[role].append(column_name(place))
        meaning = "; ".join(f"{', '.join(names)}: {role}" for role, names in columns.items())
        header = (
            "no header (see --header-row)"
            if layout.header is None
            else f"the header in {grid.where(layout.header)} does not name every role"
        )
        sheet = f"sheet {grid.sheet}: " if grid.sheet and layout.header is None else ""
        notes.add(f"{sheet}{header}, so the columns were guessed ({meaning}); --columns sets them")
        return
    pairs = zip(layout.headings, layout.roles, strict=True)
    if unused := [quoted(heading) for heading, role in pairs if heading and role is Role.IGNORE]:
        notes.add(f"columns not used: {listed(unused)}")
