"""Packs as stored: a table of contents, and entries that can be read one at a time."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from shownight.store.database import Database, Transaction
from shownight.store.rooms import new_id


class PackRow(Struct, frozen=True):
    id: int
    """A replaced pack gets a new one, so that nobody reads half of each."""
    name: str
    contents: bytes


class PackStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(
        self, name: str, contents: bytes, entries: Mapping[str, Iterable[bytes]], *, replace: bool
    ) -> None:
        """Store entries by kind. Without `replace`, a name in use is a `ConflictError`."""
        pack = new_id()
        with self._database.transaction() as transaction:
            if replace:
                _delete(transaction, name)
            transaction.run(
                "INSERT INTO packs VALUES (?, ?, ?, ?)", pack, name.casefold(), name, contents
            )
            for kind, bodies in entries.items():
                transaction.run_many(
                    "INSERT INTO pack_entries VALUES (?, ?, ?, ?)",
                    ((pack, kind, position, body) for position, body in enumerate(bodies)),
                )

    def remove(self, name: str) -> None:
        with self._database.transaction() as transaction:
            _delete(transaction, name)

    def find(self, name: str) -> PackRow | None:
        rows = self._database.read(
            "SELECT id, name, contents FROM packs WHERE folded_name = ?", name.casefold()
        )
        return PackRow(*rows[0]) if rows else None

    def all(self) -> list[PackRow]:
        rows = self._database.read("SELECT id, name, contents FROM packs ORDER BY folded_name")
        return [PackRow(*row) for row in rows]

    def entry(self, pack: int, kind: str, position: int) -> bytes | None:
        rows = self._database.read(
            "SELECT entry FROM pack_entries WHERE pack = ? AND kind = ? AND position = ?",
            *(pack, kind, position),
        )
        return rows[0][0] if rows else None

    def entries(self, name: str) -> list[tuple[str, bytes]]:
        """Every entry with its kind, as the pack stood at one moment."""
        return self._database.read(
            "SELECT kind, entry FROM pack_entries JOIN packs ON packs.id = pack"
            " WHERE folded_name = ? ORDER BY kind, position",
            name.casefold(),
        )


def _delete(transaction: Transaction, name: str) -> None:
    found = transaction.run("SELECT id FROM packs WHERE folded_name = ?", name.casefold())
    transaction.run_many("DELETE FROM pack_entries WHERE pack = ?", found)
    transaction.run_many("DELETE FROM packs WHERE id = ?", found)
