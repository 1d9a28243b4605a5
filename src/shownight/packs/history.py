"""What this installation has played, so that the draw can avoid it."""

from collections.abc import Callable, Iterable


class History:
    def __init__(self, stored: Callable[[str], float | None] | None = None) -> None:
        """Without `stored`, only what is noted here counts, as a seeded game needs."""
        self._stored = stored
        self._noted: dict[str, float] = {}

    def last_played(self, key: str) -> float | None:
        """When that question or phrase was last shown, or None if never."""
        if key in self._noted:
            return self._noted[key]
        return self._stored(key) if self._stored else None

    def note(self, keys: Iterable[str]) -> None:
        if self._stored is None:
            for key in keys:
                self._noted[key] = max(self._noted.values(), default=0) + 1
