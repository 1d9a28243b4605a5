"""The PostgreSQL database opened for reading alone: its schema is neither made nor migrated."""

from collections.abc import Sequence

from shownight.store.migrations import Migration
from shownight.store.postgres import PostgresDatabase, _version


class ReadOnlyPostgres(PostgresDatabase):
    def _migrate(self, migrations: Sequence[Migration]) -> None:
        with self.parallel_transaction() as transaction:
            self.version = _version(transaction, len(migrations))
