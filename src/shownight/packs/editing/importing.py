"""A file on its way in through a page: a preview of its reading, and then the pack itself."""

import re
from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from shownight.locales import entries, tr
from shownight.model.content import Phrase, Question
from shownight.model.errors import ShownightError
from shownight.model.text import clean
from shownight.packs.editing.desk import Desk
from shownight.packs.editing.shows import Use, uses
from shownight.packs.reading import Hints, Reading, Skipped, TableView, read_bytes

ROWS_SHOWN = 200

_OPTION = re.compile(r"(?<![\w\"-])--(?:answers [\w-]+|[a-z-]+)")
_TEMPLATE_COMMAND = re.compile(r"`shownight pack template[^`]*`[^.]*\.")


class IfTaken(StrEnum):
    """What to do when there is a pack of that name already."""

    REFUSE = "refuse"
    REPLACE = "replace"
    APPEND = "append"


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
    assumed: list[str]
    tables: list[TableView]
    shows: list[Use]


def preview(data: bytes, file_name: str, hints: Hints) -> Preview:
    reading = _read(data, file_name, hints)
    return Preview(
        reading.format,
        reading.playable,
        _excerpt(reading.pack.questions),
        _excerpt(reading.pack.phrases),
        _excerpt(reading.skipped),
        list(map(for_a_page, reading.assumed)),
        reading.tables,
        uses(reading.pack),
    )


def store(
    desk: Desk, name: str, if_taken: IfTaken, data: bytes, file_name: str, hints: Hints
) -> None:
    """Store all that the preview showed, or nothing."""
    reading = _read(data, file_name, hints)
    if not reading.playable:
        raise ShownightError(f"{clean(file_name)}: Nothing in it can be played.")
    if if_taken is IfTaken.APPEND:
        desk.append(name, reading.pack, reading.media)
    else:
        replace = if_taken is IfTaken.REPLACE
        desk.library.add(
            name, reading.pack, replace=replace, keep_unfinished=False, media=reading.media
        )


def for_a_page(advice: str) -> str:
    """The readers name command-line options. A page has a field for each, so name that."""

    def field(option: re.Match[str]) -> str:
        name, _, value = option[0].removeprefix("--").replace("-", "_").partition(" ")
        keys = [f"editor.hint.{name}", *([f"editor.hint.{name}.{value}"] if value else [])]
        return f"“{': '.join(map(tr, keys))}”" if keys[-1] in entries() else option[0]

    return _OPTION.sub(field, _TEMPLATE_COMMAND.sub(tr("editor.import.try_template"), advice))


def _read(data: bytes, file_name: str, hints: Hints) -> Reading:
    try:
        return read_bytes(data, file_name, hints)
    except ShownightError as error:
        raise ShownightError(for_a_page(str(error))) from error


def _excerpt(items: Sequence[Question | Phrase | Skipped]) -> Excerpt:
    return Excerpt(len(items), items[:ROWS_SHOWN])
