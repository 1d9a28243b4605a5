"""Prints packs and readings for people. A user's text is never taken for markup."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

import click

from shownight.model.content import Difficulty, Pack, Phrase, Question
from shownight.packs.library import PackSummary
from shownight.packs.reading import Reading
from shownight.packs.reading.notes import listed

_ROWS_SHOWN = 50
_PIPED_WIDTH = 120

ItemT = TypeVar("ItemT")


def tally(pack: Pack) -> str:
    """Such as `12 questions and 1 phrase`."""
    counts = (("question", len(pack.questions)), ("phrase", len(pack.phrases)))
    parts = [f"{count:,} {noun}{'' if count == 1 else 's'}" for noun, count in counts if count]
    return " and ".join(parts) or "no questions or phrases"


def print_reading(file_name: str, reading: Reading, *, whole: bool) -> None:
    """What matters most comes last, where it stays in sight."""
    _print_entries(reading.pack, whole=whole)
    print_doubts(reading, whole=whole)
    skipped = f"{len(reading.skipped):,}" if reading.skipped else "none"
    click.echo(f"{file_name} reads as {reading.format}: {tally(reading.pack)}, {skipped} skipped.")
    _print_make_up(reading.pack)


def print_pack(name: str, pack: Pack, *, whole: bool) -> None:
    _print_entries(pack, whole=whole)
    click.echo(f"{name}: {tally(pack)}.")
    _print_make_up(pack)


def print_doubts(reading: Reading, *, whole: bool) -> None:
    skipped = reading.skipped if whole else reading.skipped[:_ROWS_SHOWN]
    lines = [f"{entry.where}: {entry.reason}" for entry in skipped]
    if more := len(reading.skipped) - len(skipped):
        lines.append(f"and {more:,} more, which `shownight pack check --all` lists")
    for title, items in (("Skipped", lines), ("Assumed", reading.assumed)):
        if items:
            click.echo("\n  - ".join([f"{title}:", *items]) + "\n")


def print_summaries(summaries: Sequence[PackSummary]) -> None:
    def cells(_: int, pack: PackSummary) -> list[str]:
        name = f"{pack.name} (built in)" if pack.builtin else pack.name
        return [name, f"{pack.questions:,}", f"{pack.phrases:,}", f"{len(pack.categories):,}"]

    _print_table(("Pack", "Questions", "Phrases", "Categories"), summaries, cells, whole=True)


def _print_entries(pack: Pack, *, whole: bool) -> None:
    headings = ("No.", "Question", "Right answer", "Wrong answers", "Level", "Category")
    _print_table(headings, pack.questions, _question_cells, whole=whole)
    _print_table(("No.", "Phrase", "Clue", "Category"), pack.phrases, _phrase_cells, whole=whole)


def _question_cells(number: int, question: Question) -> list[str]:
    wrong = [option for option in question.options if option != question.right_option]
    details = [question.difficulty or "", question.category or ""]
    text, media = question.text, question.media
    if media:
        text += f"\n[{': '.join(filter(None, (media.kind, media.alt)))}]"
    return [str(number), text, question.right_option, "\n".join(wrong), *details]


def _phrase_cells(number: int, phrase: Phrase) -> list[str]:
    return [str(number), phrase.text, phrase.clue or "", phrase.category or ""]


def _print_make_up(pack: Pack) -> None:
    levels = Counter(question.difficulty for question in pack.questions)
    if any(levels):
        counts = [f"{levels[level]:,} {level or 'unrated'}" for level in (*Difficulty, None)]
        click.echo(f"Levels: {', '.join(counts if levels[None] else counts[:-1])}.")
    entries: list[Question | Phrase] = [*pack.questions, *pack.phrases]
    for title, values in (
        ("Categories", [entry.category for entry in entries]),
        ("Credit", [entry.credit for entry in entries]),
    ):
        if distinct := list(dict.fromkeys(filter(None, values))):
            click.echo(f"{title}: {listed(distinct)}.")


def _print_table(
    headings: Sequence[str],
    items: Sequence[ItemT],
    cells: Callable[[int, ItemT], list[str]],
    *,
    whole: bool,
) -> None:
    """Columns with nothing in them are left out."""
    if not items:
        return
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    shown = items if whole else items[:_ROWS_SHOWN]
    rows = [cells(number, item) for number, item in enumerate(shown, 1)]
    used = [place for place in range(len(headings)) if any(row[place] for row in rows)]
    is_tall = any("\n" in cell for row in rows for cell in row)
    table = Table(box=box.SQUARE, show_lines=is_tall)
    for place in used:
        style = "bold green" if headings[place] == "Right answer" else ""
        table.add_column(headings[place], overflow="fold", style=style)
    for row in rows:
        table.add_row(*(Text(row[place]) for place in used))
    console = Console()
    if not console.is_terminal:
        console.width = _PIPED_WIDTH
    console.print(table)
    if more := len(items) - len(shown):
        click.echo(f"And {more:,} more, which --all lists.")
    click.echo()
