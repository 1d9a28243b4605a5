"""Paths in colour: the mountain, the lanterns, and a plain row for any other."""

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text as Line

from shownight.locales import render
from shownight.model.scene import Flag, Mark, Path
from shownight.terminal.ink import Ink

MOUNTAIN_WIDTH = 26

_NARROWEST_LANTERN = 11


def draw_path(path: Path, ink: Ink, width: int) -> RenderableType:
    if path.motif == "lanterns" and _NARROWEST_LANTERN * len(path.steps) <= width:
        return _lanterns(path, ink)
    signs = (
        Line(ink.glyph("hut") if step.safe else _sign(step.mark, ink), _style(step.mark, ink))
        for step in path.steps
    )
    return Line(" ").join(signs)


def draw_mountain(path: Path, ink: Ink) -> RenderableType:
    """A slope that rises to the right, with the top prize first."""
    lines = []
    for height, step in reversed(list(enumerate(path.steps, 1))):
        line = Line(" " * (9 * height // len(path.steps)), no_wrap=True, overflow="crop")
        line.append(ink.glyph("slope") + " ", "dim")
        sign = ink.glyph("hut") if step.safe else _sign(step.mark, ink)
        style = _style(step.mark, ink) + (" not dim bold" if step.safe else "")
        line.append(f"{sign} {render(step.label)}", style)
        lines.append(line + _flags(path.flags, height, ink))
    foot = Line(ink.glyph("slope"), "dim", no_wrap=True) + _flags(path.flags, 0, ink)
    return Group(*lines, foot)


def _flags(flags: tuple[Flag, ...], height: int, ink: Ink) -> Line:
    line = Line()
    for flag in (flag for flag in flags if flag.height == height):
        initials = "".join(name[:1] for name in flag.names)
        style = f"not dim bold {ink.colour('coral')}" if flag.climbing else "dim"
        line.append(f" {ink.glyph('flag')}{initials}", style)
    return line


def _lanterns(path: Path, ink: Ink) -> RenderableType:
    """Each is wider than the last, and hangs from the same string."""
    row = Table.grid(padding=(0, 1))
    row.add_row(
        *(
            Panel(
                Line(f"{_sign(step.mark, ink)}\n{render(step.label)}", justify="center"),
                box.HEAVY if step.mark is Mark.CURRENT else box.ROUNDED,
                style=ink.badge() if step.mark is Mark.WON else _style(step.mark, ink, badge=False),
                width=len(render(step.label)) + 4 + min(number, 4),
                padding=0,
            )
            for number, step in enumerate(path.steps)
        )
    )
    return Group(row, Line())


def _sign(mark: Mark, ink: Ink) -> str:
    names = {Mark.WON: "star", Mark.LOST: "wrong", Mark.CURRENT: "pointer", Mark.AHEAD: "ahead"}
    return ink.glyph(names[mark])


def _style(mark: Mark, ink: Ink, *, badge: bool = True) -> str:
    current = ink.badge() if badge else f"bold {ink.accent}"
    styles = {Mark.WON: ink.accent, Mark.LOST: ink.colour("coral"), Mark.CURRENT: current}
    return styles.get(mark, "dim")
