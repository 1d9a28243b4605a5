"""Reads anyone's question file, by its content: decode, recognise, read, validate."""

from shownight.packs.reading.advice import Advice
from shownight.packs.reading.hints import AnswerStyle, Hints, Role
from shownight.packs.reading.pipeline import read_bytes, read_file
from shownight.packs.reading.result import Reading, Skipped
from shownight.packs.reading.table_view import TableView

__all__ = [
    "Advice",
    "AnswerStyle",
    "Hints",
    "Reading",
    "Role",
    "Skipped",
    "TableView",
    "read_bytes",
    "read_file",
]
