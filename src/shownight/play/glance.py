"""A look at this installation's database that makes nothing and changes nothing."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Protocol

from shownight.play.home import DATABASE_NAME, data_folder, database_url
from shownight.store.database import Database
from shownight.store.sqlite_read_only import ReadOnlySqlite


class ReadOnly(Database, Protocol):
    version: int
    """Its format, which may be older than this Shownight's."""


@contextmanager
def glance() -> Iterator[ReadOnly | None]:
    """None if nothing was ever stored. `ImportError` if PostgreSQL's driver is missing."""
    database: ReadOnly
    if url := database_url():
        from shownight.store.postgres_read_only import ReadOnlyPostgres

        database = ReadOnlyPostgres(url)
    elif os.path.lexists(path := data_folder() / DATABASE_NAME):
        database = ReadOnlySqlite(path)
    else:
        yield None
        return
    with closing(database):
        yield database if database.version else None
