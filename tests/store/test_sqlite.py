import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from shownight.model.errors import ShownightError
from shownight.play.home import Home
from shownight.room.record import Record
from shownight.store.database import ConflictError, StoreError
from shownight.store.migrations import MIGRATIONS
from shownight.store.rooms import RoomRow, RoomUpdate
from shownight.store.sqlite import SqliteDatabase
from tests.kit.content import full_pack, quiz_pack


def execute(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


def record(sequence):
    return Record(sequence, 0.5, 1, "id", "show", 1, b"[]")


@pytest.fixture
def home(tmp_path):
    with Home.open(tmp_path) as home:
        yield home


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


def test_many_may_make_the_same_database_at_once(tmp_path):
    def add(number):
        with Home.open(tmp_path) as home:
            home.library.add(f"Pack {number}", quiz_pack())

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(add, range(6)))
    assert execute(tmp_path / "shownight.db", "SELECT count(*) FROM packs") == [(6,)]


def test_a_batch_is_stored_whole_or_not_at_all(home):
    rooms = home.store.rooms
    rooms.commit([RoomUpdate(1, RoomRow(1, "ABCDE"), [record(1)], {1: "Ann"}, {1: "hash"})])
    with pytest.raises(ConflictError):
        rooms.commit(
            [RoomUpdate(1, None, [record(2)], {1: "Bo"}), RoomUpdate(1, None, [record(1)])]
        )
    stored = rooms.load(rooms.find("ABCDE").id)
    assert (stored.records, stored.names, stored.token_hashes) == (
        [record(1)],
        {1: "Ann"},
        {"hash": 1},
    )


def test_a_stored_pack_reads_back_the_same_under_any_case_of_its_name(home):
    name = "Zoë's; DROP TABLE packs"
    home.library.add(name, full_pack())
    assert home.library.load(name.upper()) == full_pack()
    with pytest.raises(ShownightError, match="already a pack"):
        home.library.add(name.lower(), quiz_pack())
    home.library.add(name, quiz_pack(1, 0, 0), replace=True)
    assert [(pack.name, pack.questions) for pack in home.library.summaries()[1:]] == [(name, 1)]
    home.library.remove(name)
    assert home.store.database.read("SELECT count(*) FROM pack_entries") == [(0,)]


def test_the_built_in_pack_cannot_be_replaced_or_removed(home):
    with pytest.raises(ShownightError, match="built-in"):
        home.library.add("Shownight", quiz_pack(), replace=True)
    with pytest.raises(ShownightError, match="built-in"):
        home.library.remove("shownight")
