"""Writes packs as files that read back the same."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from shownight.model.content import Pack
from shownight.model.errors import ShownightError
from shownight.packs.media.limits import MAX_FILES
from shownight.packs.reading.limits import MAX_FILE_BYTES, MEGABYTE
from shownight.packs.writing.gift import pack_as_gift
from shownight.packs.writing.pack_json import pack_as_json, reading_as_json
from shownight.packs.writing.pack_zip import pack_as_zip
from shownight.packs.writing.spreadsheets import pack_as_csv, pack_as_xlsx
from shownight.packs.writing.template import TEMPLATES
from shownight.store.files import write_atomically

__all__ = [
    "EXPORTS",
    "EXTENSIONS",
    "as_file",
    "export",
    "pack_as_json",
    "reading_as_json",
    "write_template",
]

EXPORTS: dict[str, Callable[[Pack], bytes]] = {
    ".json": pack_as_json,
    ".csv": pack_as_csv,
    ".xlsx": pack_as_xlsx,
    ".gift": pack_as_gift,
}
"""The formats for a pack of text alone."""
_WITH_MEDIA: dict[str, Callable[[Pack, Mapping[str, bytes]], bytes]] = {
    ".json": pack_as_json,
    ".zip": pack_as_zip,
}
EXTENSIONS = list(EXPORTS | _WITH_MEDIA)


def as_file(pack: Pack, extension: str, media: Mapping[str, bytes]) -> bytes:
    """A format that cannot hold a picture or a clip leaves out the question that needs it."""
    if extension in _WITH_MEDIA:
        data = _WITH_MEDIA[extension](pack, media)
        if media and (len(data) > MAX_FILE_BYTES or len(media) > MAX_FILES):
            raise ShownightError(
                f"The file would not read back: the limits are {MAX_FILE_BYTES // MEGABYTE} MB and"
                f" {MAX_FILES:,} pictures and clips. Split the pack, or make a backup instead."
            )
        return data
    kept = _text_only(pack)
    if pack.questions and not (kept.questions or kept.phrases):
        raise ShownightError("Every question has a picture or a clip. Export the pack as .zip.")
    return EXPORTS[extension](kept)


def export(pack: Pack, path: Path, media: Mapping[str, bytes] | None = None) -> Pack:
    """Write the pack in the format that the path's extension names. Returns what was written."""
    extension = _extension(path, EXTENSIONS)
    _save(path, as_file(pack, extension, media or {}))
    return pack if extension in _WITH_MEDIA else _text_only(pack)


def write_template(path: Path) -> None:
    """Write a spreadsheet to fill in, but never over one that may have been filled in."""
    if os.path.lexists(path):
        raise ShownightError(f"{path}: It exists already. Choose another name.")
    _save(path, TEMPLATES[_extension(path, list(TEMPLATES))]())


def _text_only(pack: Pack) -> Pack:
    return Pack([question for question in pack.questions if not question.media], pack.phrases)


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
