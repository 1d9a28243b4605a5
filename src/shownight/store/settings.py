"""Small things remembered between runs, such as the last question source."""

from typing import TypeVar

import msgspec

from shownight.store.database import Database

T = TypeVar("T")


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str, default: T) -> T:
        """The stored value, read as the default's type."""
        rows = self._database.read("SELECT value FROM settings WHERE name = ?", name)
        try:
            return msgspec.json.decode(rows[0][0], type=type(default)) if rows else default
        except msgspec.DecodeError:
            return default

    def put(self, name: str, value: object) -> None:
        with self._database.transaction() as transaction:
            transaction.run(
                "INSERT INTO settings VALUES (?, ?)"
                " ON CONFLICT (name) DO UPDATE SET value = excluded.value",
                name,
                msgspec.json.encode(value),
            )
