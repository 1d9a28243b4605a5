import sqlite3
from contextlib import closing

import pytest

from shownight.play.home import Home
from shownight.store.database import StoreError
from shownight.store.migrations import MIGRATIONS
from shownight.store.sqlite import SqliteDatabase
from tests.kit.content import full_pack


def execute(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


def test_a_newer_format_is_refused_untouched(tmp_path):
    path = tmp_path / "a.db"
    SqliteDatabase(path, [*MIGRATIONS, ["CREATE TABLE later (x)"]]).close()
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer Shownight"):
        SqliteDatabase(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


@pytest.mark.parametrize("foreign", [True, False])
def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path, foreign):
    path = tmp_path / "a.db"
    execute(path, "CREATE TABLE recipes (x)") if foreign else path.write_text("Dear diary" * 99)
    before = path.read_bytes()
    with pytest.raises(StoreError, match="left as it is"):
        SqliteDatabase(path)
    assert path.read_bytes() == before


def test_a_migration_keeps_the_data_and_a_failed_one_changes_nothing(tmp_path):
    with Home.open(tmp_path) as home:
        home.library.add("Mine", full_pack())
    path, step = tmp_path / "shownight.db", "ALTER TABLE packs ADD COLUMN note TEXT DEFAULT 'new'"
    with pytest.raises(StoreError):
        SqliteDatabase(path, [*MIGRATIONS, [step, "NONSENSE"]])
    assert execute(path, "PRAGMA user_version") == [(len(MIGRATIONS),)]
    SqliteDatabase(path, [*MIGRATIONS, [step]]).close()
    assert execute(path, "SELECT name, note FROM packs") == [("Mine", "new")]
