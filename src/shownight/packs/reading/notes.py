"""Gathers what was assumed, saying each thing once however many entries it concerns."""

from collections.abc import Sequence

from shownight.model.text import clean

_PLACES_NAMED = 8
_QUOTE_LENGTH = 40


class Notes:
    def __init__(self) -> None:
        self._places: dict[str, list[str]] = {}

    def add(self, note: str, where: str | None = None) -> None:
        places = self._places.setdefault(note, [])
        if where:
            places.append(where)

    def lines(self) -> list[str]:
        return [
            clean(f"{note}: {listed(places)}" if places else note)
            for note, places in self._places.items()
        ]


def listed(items: Sequence[str]) -> str:
    """The first few items, and how many more there are."""
    more = len(items) - _PLACES_NAMED
    return ", ".join(items[:_PLACES_NAMED]) + (f" and {more:,} more" if more > 0 else "")


def quoted(text: str) -> str:
    """A user's text, short and safe enough to stand in a message."""
    text = clean(text)
    return f'"{text[:_QUOTE_LENGTH]}..."' if len(text) > _QUOTE_LENGTH else f'"{text}"'
