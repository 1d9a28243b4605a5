"""Reads a question file."""

from pathlib import Path

import msgspec

from shownight.model.content import Pack
from shownight.model.errors import ShownightError
from shownight.packs.reading.result import Hints, Reading, Skipped
from shownight.packs.trivia.entries import question_from_entry

__all__ = ["Hints", "Reading", "Skipped", "read_bytes", "read_file"]

_NO_HINTS = Hints()


def read_file(path: Path, hints: Hints = _NO_HINTS) -> Reading:
    try:
        return read_bytes(path.read_bytes(), path.name, hints)
    except OSError as error:
        raise ShownightError(f"{path}: {error.strerror}") from error


def read_bytes(data: bytes, file_name: str, hints: Hints = _NO_HINTS) -> Reading:
    try:
        document = msgspec.json.decode(data.decode(hints.encoding or "utf-8-sig"))
        if not isinstance(document, dict) or "results" not in document:
            return Reading(msgspec.convert(document, Pack), "pack JSON", [], [])
    except (msgspec.DecodeError, UnicodeError) as error:
        raise ShownightError(f"{file_name}: {error}") from error
    questions, skipped = [], []
    for number, entry in enumerate(document["results"], 1):
        try:
            questions.append(question_from_entry(entry))
        except ValueError as error:
            skipped.append(Skipped(f"entry {number}", str(error)))
    return Reading(Pack(questions), "Open Trivia Database JSON", skipped, [])
