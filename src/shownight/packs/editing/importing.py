"""A file on its way in through a page: a preview of its reading, and then the pack itself."""

import re
from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from shownight.locales import ENGLISH, entries, tr
from shownight.model.content import Phrase, Question
from shownight.model.errors import ShownightError
from shownight.model.text import clean
from shownight.packs.editing.desk import Desk
from shownight.packs.editing.manuscript import Manuscript
from shownight.packs.editing.salvage import salvaged
from shownight.packs.editing.shows import Use, uses
from shownight.packs.reading import Hints, Reading, Skipped, TableView, read_bytes
from shownight.packs.reading.source import Source

ROWS_SHOWN = 200

_OPTION = re.compile(r"(?<![\w\"-])--(?:answers [\w-]+|[a-z-]+)")
_TEMPLATE_COMMAND = re.compile(r"`shownight pack template[^`]*`[^.]*\.")


class IfTaken(StrEnum):
    """What to do when there is a pack of that name already."""

    REFUSE = "refuse"
    REPLACE = "replace"
    APPEND = "append"


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    """How to read a file, and where to store it."""

    file_name: str = ""
    hints: Hints = Hints()
    name: str = ""
    if_taken: IfTaken = IfTaken.REFUSE
    keep_skipped: bool = False
    """Store the skipped questions that can be mended, as unfinished ones."""


class Excerpt(Struct, frozen=True):
    """The first few of a list that may be very long."""

    count: int
    first: Sequence[Question | Phrase | Skipped]


class Preview(Struct, frozen=True):
    format: str
    playable: bool
    questions: Excerpt
    phrases: Excerpt
    skipped: Excerpt
    mendable: int
    assumed: list[str]
    tables: list[TableView]
    shows: list[Use]


def preview(data: bytes, plan: Plan) -> Preview:
    reading = _read(data, plan)
    return Preview(
        reading.format,
        reading.playable,
        _excerpt(reading.pack.questions),
        _excerpt(reading.pack.phrases),
        _excerpt(reading.skipped),
        len(_salvaged(data, plan, reading)),
        list(map(for_a_page, reading.assumed)),
        reading.tables,
        uses(reading.pack),
    )


def store(desk: Desk, data: bytes, plan: Plan) -> None:
    """Store all that the preview showed, or nothing."""
    reading = _read(data, plan)
    if not reading.playable:
        raise ShownightError(f"{clean(plan.file_name)}: Nothing in it can be played.")
    unfinished = _salvaged(data, plan, reading) if plan.keep_skipped else []
    manuscript = Manuscript([*reading.pack.questions, *unfinished], list(reading.pack.phrases))
    if plan.if_taken is IfTaken.APPEND:
        desk.append(plan.name, manuscript, reading.media)
    else:
        desk.put(plan.name, manuscript, reading.media, replace=plan.if_taken is IfTaken.REPLACE)


def for_a_page(advice: str) -> str:
    """The readers name command-line options. A page has a field for each, so name that."""

    def field(option: re.Match[str]) -> str:
        name, _, value = option[0].removeprefix("--").partition(" ")
        key = f"editor.hint.{name.replace('-', '_')}"
        keys = [key, f"{key}.{value}"] if value else [key]
        return f"“{': '.join(map(tr, keys))}”" if keys[-1] in entries(ENGLISH) else option[0]

    return _OPTION.sub(field, _TEMPLATE_COMMAND.sub(tr("editor.import.try_template"), advice))


def _read(data: bytes, plan: Plan) -> Reading:
    try:
        return read_bytes(data, plan.file_name, plan.hints)
    except ShownightError as error:
        raise ShownightError(for_a_page(str(error))) from error


def _salvaged(data: bytes, plan: Plan, reading: Reading) -> list[Question]:
    return salvaged(Source(data, plan.file_name, plan.hints), reading)


def _excerpt(items: Sequence[Question | Phrase | Skipped]) -> Excerpt:
    return Excerpt(len(items), items[:ROWS_SHOWN])
