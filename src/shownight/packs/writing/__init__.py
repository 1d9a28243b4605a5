"""Writes packs as files that read back the same."""

import os
from collections.abc import Callable
from pathlib import Path

from shownight.model.content import Pack
from shownight.model.errors import ShownightError
from shownight.packs.writing.gift import pack_as_gift
from shownight.packs.writing.pack_json import pack_as_json, reading_as_json
from shownight.packs.writing.spreadsheets import pack_as_csv, pack_as_xlsx
from shownight.packs.writing.template import TEMPLATES
from shownight.store.files import write_atomically

__all__ = ["EXPORTS", "export", "pack_as_json", "reading_as_json", "write_template"]

EXPORTS: dict[str, Callable[[Pack], bytes]] = {
    ".json": pack_as_json,
    ".csv": pack_as_csv,
    ".xlsx": pack_as_xlsx,
    ".gift": pack_as_gift,
}


def export(pack: Pack, path: Path) -> None:
    """Write the pack in the format that the path's extension names."""
    _save(path, EXPORTS[_extension(path, list(EXPORTS))](pack))


def write_template(path: Path) -> None:
    """Write a spreadsheet to fill in, but never over one that may have been filled in."""
    if os.path.lexists(path):
        raise ShownightError(f"{path}: It exists already. Choose another name.")
    _save(path, TEMPLATES[_extension(path, list(TEMPLATES))]())


def _extension(path: Path, known: list[str]) -> str:
    if path.suffix.lower() not in known:
        choices = f"{', '.join(known[:-1])} or {known[-1]}"
        raise ShownightError(f"{path}: The name must end in {choices}, which picks the format.")
    return path.suffix.lower()


def _save(path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except OSError as error:
        raise ShownightError(f"{path}: It could not be written. {error.strerror}.") from error
