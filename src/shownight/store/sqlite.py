"""The database as one SQLite file, safe to share between threads and between processes."""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from shownight.store.database import ConflictError, Row, StoreError, Transaction
from shownight.store.migrations import MIGRATIONS, Migration

_APPLICATION_ID = int.from_bytes(b"Show")
_PATIENCE_SECONDS = 20


class SqliteDatabase:
    def __init__(self, path: Path, migrations: Sequence[Migration] = MIGRATIONS) -> None:
        """Open or make the file and bring it up to date. A newer or foreign file is not touched."""
        self.path = path
        self._idle: list[sqlite3.Connection] = []
        self._closed = False
        try:
            self._migrate(migrations)
        except BaseException:
            self.close()
            raise

    def read(self, sql: str, *parameters: object) -> list[Row]:
        with self._connection() as connection:
            return connection.execute(sql, parameters).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        with self._connection() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield _Transaction(connection)

    def close(self) -> None:
        self._closed = True
        while self._idle:
            self._idle.pop().close()

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            try:
                connection = self._idle.pop()
            except IndexError:
                connection = self._connect()
            try:
                yield connection
            finally:
                self._idle.append(connection)
                if self._closed:
                    self.close()
        except sqlite3.IntegrityError as error:
            raise ConflictError(f"{self.path} was changed by another Shownight.") from error
        except sqlite3.Error as error:
            raise StoreError(_explain(self.path, error)) from error

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            connection.execute("PRAGMA synchronous = FULL")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _migrate(self, migrations: Sequence[Migration]) -> None:
        with self._connection() as connection:
            version = self._version(_Transaction(connection), len(migrations))
            _use_write_ahead_log(connection)
        if version == len(migrations):
            return
        with self.transaction() as transaction:
            # Another process may have migrated while this one waited for the lock.
            for migration in migrations[self._version(transaction, len(migrations)) :]:
                for statement in migration:
                    transaction.run(statement)
            transaction.run(f"PRAGMA application_id = {_APPLICATION_ID}")
            transaction.run(f"PRAGMA user_version = {len(migrations)}")

    def _version(self, transaction: Transaction, newest: int) -> int:
        [(version, application, tables)] = transaction.run(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        )
        if version > newest:
            raise StoreError(
                f"{self.path} was made by a newer Shownight (format {version}; this one reads up"
                f" to {newest}). It was left as it is: update Shownight to open it."
            )
        if tables and application != _APPLICATION_ID:
            raise StoreError(f"{self.path} is another program's database. It was left as it is.")
        return int(version)


class _Transaction:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def run(self, sql: str, *parameters: object) -> list[Row]:
        return self._connection.execute(sql, parameters).fetchall()

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self._connection.executemany(sql, rows)


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # This switch fails at once, without the usual wait, when two processes make it together.
    give_up_at = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL").fetchall()
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                raise
            time.sleep(0.02)


def _explain(path: Path, error: sqlite3.Error) -> str:
    advice = {
        sqlite3.SQLITE_FULL: "Free some space on that disk.",
        sqlite3.SQLITE_BUSY: "Another program is holding it.",
        sqlite3.SQLITE_NOTADB: "It was left as it is. Move it away to start afresh.",
        sqlite3.SQLITE_CORRUPT: "It was left as it is. Move it away to start afresh.",
        sqlite3.SQLITE_READONLY: "Set SHOWNIGHT_HOME to a folder that you may write to.",
        sqlite3.SQLITE_CANTOPEN: "Set SHOWNIGHT_HOME to a folder that you may write to.",
    }.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "")
    return f"Cannot use the database {path}: {error}. {advice}".rstrip()
