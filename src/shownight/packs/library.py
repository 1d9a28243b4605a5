"""The packs that have a name: the built-in one, and those that the user has stored."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

import msgspec
from msgspec import Struct

from shownight.model.content import Pack, Phrase, Question
from shownight.model.errors import ShownightError
from shownight.model.text import clean
from shownight.packs import builtin
from shownight.packs.shelf import Index, Kind, Shelf, index_of
from shownight.store.database import ConflictError
from shownight.store.packs import PackRow, PackStore

MAX_NAME_LENGTH = 80

EntryT = TypeVar("EntryT", bound=Question | Phrase)


class PackSummary(Struct, frozen=True):
    name: str
    questions: int
    phrases: int
    categories: list[str]
    builtin: bool


class Library:
    """Names are matched without regard to case."""

    def __init__(self, store: PackStore) -> None:
        self._store = store

    def has(self, name: str) -> bool:
        return _is_builtin(name) or self._store.find(clean(name)) is not None

    def summaries(self) -> list[PackSummary]:
        stored = [(row.name, _index(row)) for row in self._store.all()]
        return [
            PackSummary(
                name,
                index.count(Kind.QUESTION),
                index.count(Kind.PHRASE),
                index.categories(),
                _is_builtin(name),
            )
            for name, index in [(builtin.NAME, self.shelf(builtin.NAME).index), *stored]
        ]

    def add(self, name: str, pack: Pack, *, replace: bool = False) -> None:
        """Store the whole pack, or nothing."""
        name = clean(name)
        if not 1 <= len(name) <= MAX_NAME_LENGTH:
            raise ShownightError(f"A pack's name takes 1 to {MAX_NAME_LENGTH} characters.")
        if _is_builtin(name):
            raise ShownightError(f"{name!r} is the built-in pack. Choose another name.")
        encode = msgspec.json.Encoder().encode
        entries = {
            Kind.QUESTION.value: map(encode, pack.questions),
            Kind.PHRASE.value: map(encode, pack.phrases),
        }
        try:
            self._store.save(name, encode(index_of(pack)), entries, replace=replace)
        except ConflictError:
            raise ShownightError(f"There is already a pack named {name!r}.") from None

    def remove(self, name: str) -> None:
        if _is_builtin(name):
            raise ShownightError("The built-in pack cannot be removed.")
        self._store.remove(self._row(name).name)

    def load(self, name: str) -> Pack:
        if _is_builtin(name):
            return Pack(builtin.questions(), builtin.phrases())
        entries = self._store.entries(self._row(name).name)
        decode = msgspec.json.decode
        return Pack(
            [decode(body, type=Question) for kind, body in entries if kind == Kind.QUESTION],
            [decode(body, type=Phrase) for kind, body in entries if kind == Kind.PHRASE],
        )

    def shelf(self, name: str) -> Shelf:
        """The pack, ready to draw from, with none of its stored entries read yet."""
        if _is_builtin(name):
            return _builtin_shelf()
        row = self._row(name)
        return Shelf(
            f"The pack {row.name!r}",
            _index(row),
            self._reader(row, Kind.QUESTION, Question),
            self._reader(row, Kind.PHRASE, Phrase),
        )

    def _reader(self, row: PackRow, kind: Kind, shape: type[EntryT]) -> Callable[[int], EntryT]:
        def read(position: int) -> EntryT:
            body = self._store.entry(row.id, kind.value, position)
            if body is None:
                raise ShownightError(f"The pack {row.name!r} has just been changed. Try again.")
            return msgspec.json.decode(body, type=shape)

        return read

    def _row(self, name: str) -> PackRow:
        if row := self._store.find(clean(name)):
            return row
        known = ", ".join([builtin.NAME, *(row.name for row in self._store.all())])
        raise ShownightError(f"There is no pack named {name!r}. The packs are: {known}.")


def _is_builtin(name: str) -> bool:
    return clean(name).casefold() == builtin.NAME


def _index(row: PackRow) -> Index:
    return msgspec.json.decode(row.contents, type=Index)


@cache
def _builtin_shelf() -> Shelf:
    return Shelf.of("The built-in pack", Pack(builtin.questions(), builtin.phrases()))
