"""What reading a file gives back. Every text in it is safe to print."""

from msgspec import Struct

from shownight.model.content import Pack
from shownight.model.errors import ShownightError
from shownight.model.text import clean
from shownight.packs.reading.hints import Role

_FAULTS_NAMED = 3


class Skipped(Struct, frozen=True):
    """An entry that was left out."""

    where: str
    reason: str


class TableView(Struct, frozen=True):
    """How one table was laid out. `roles`, changed, can be passed back as `Hints.columns`."""

    sheet: str
    header_row: int
    """Counted from 1; 0 if there is none."""
    headings: tuple[str, ...]
    roles: tuple[Role, ...]
    first_rows: list[list[str]]


class Reading(Struct, frozen=True):
    """A file's pack, with all that was left out of it and all that was assumed."""

    pack: Pack
    format: str
    skipped: list[Skipped]
    assumed: list[str]
    tables: list[TableView] = []
    media: dict[str, bytes] = {}
    """The bytes of the pack's pictures and clips, by id."""

    @property
    def playable(self) -> bool:
        return bool(self.pack.questions) or any(
            phrase.fits_board or phrase.clue for phrase in self.pack.phrases
        )

    def require_playable(self, file_name: str) -> None:
        """Raise `ShownightError`, with the first faults, if nothing can be played."""
        if self.playable:
            return
        causes = [f"At {entry.where}, {entry.reason}." for entry in self.skipped[:_FAULTS_NAMED]]
        if more := len(self.skipped[_FAULTS_NAMED:]):
            causes.append(f"And {more:,} more.")
        raise ShownightError(
            " ".join([f"{clean(file_name)}: Nothing in it can be played.", *causes])
        )
