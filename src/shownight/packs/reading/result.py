"""What goes into the pipeline beside a file, and what comes out."""

from msgspec import Struct

from shownight.model.content import Pack


class Hints(Struct, frozen=True):
    """What the user says about a file."""

    encoding: str | None = None


class Skipped(Struct, frozen=True):
    """An entry that was left out."""

    where: str
    reason: str


class Reading(Struct, frozen=True):
    """What a file holds."""

    pack: Pack
    format: str
    skipped: list[Skipped]
    assumed: list[str]
