"""A throwaway PostgreSQL that listens only in a folder of its own.

A test takes the fixture `database_url`, a fresh database, and `postgres` to restart it.
Each test process has its own cluster, so a restart disturbs no other test. Outside pytest:

with Postgres() as postgres:
    Server(folder, "--db", postgres.new_database())
"""

import os
import shutil
import signal
import subprocess
import tempfile
from itertools import count
from pathlib import Path
from urllib.parse import quote

import pytest

from tests.kit.hosted import until
from tests.kit.server import PATIENCE
from tests.kit.tools import require

PASSWORD = "open-sesame-42"
_ACCESS = "local all postgres trust\nlocal all all scram-sha-256\n"


class Postgres:
    """It starts at once. Only a `durable` one waits for the disk, as a measurement needs."""

    def __init__(self, *, durable=False):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
        self._programs = Path(require("initdb", *debian)).resolve().parent
        # pytest's folders are closed to other users, and too long a path for a socket.
        self.folder = Path(tempfile.mkdtemp(prefix="shownight-pg-"))
        self._data = self.folder / "data"
        self._durable = durable
        self._numbers = count(1)
        self._process = None
        self._as_owner = {"cwd": self.folder, "stdin": subprocess.DEVNULL}
        try:
            self._make()
        except BaseException:
            self.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def new_database(self, options=""):
        """Its URL, for an owner who is no superuser."""
        name = f"night{next(self._numbers)}"
        self.run(f"CREATE DATABASE {name} OWNER host {options}")
        return f"postgresql://host:{PASSWORD}@{quote(str(self.folder), safe='')}:5432/{name}"

    def run(self, sql):
        """As the superuser, outside any test's database."""
        with self._connect() as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def start(self):
        settings = {"listen_addresses": "", "port": 5432, "unix_socket_directories": self.folder}
        settings |= {"fsync": self._durable, "shared_buffers": "32MB"}
        options = [f"--{name}={value}" for name, value in settings.items()]
        with (self.folder / "log").open("ab") as log:
            self._process = subprocess.Popen(
                [self._programs / "postgres", "-D", self._data, *options],
                stdout=log,
                stderr=log,
                **self._as_owner,
            )
        until(self._is_ready)

    def stop(self):
        """As a crash does: the next start recovers from the log."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait(PATIENCE)
            self._process = None

    def restart(self):
        self.stop()
        self.start()

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)

    def _make(self):
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            shutil.chown(self.folder, "postgres")
            self._as_owner |= {"user": "postgres", "group": "postgres", "extra_groups": []}
        options = ["--username=postgres", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [self._programs / "initdb", *options, "--auth=reject", self._data],
            check=True,
            stdout=subprocess.DEVNULL,
            **self._as_owner,
        )
        (self._data / "pg_hba.conf").write_text(_ACCESS)
        self.start()
        self.run(f"CREATE ROLE host LOGIN PASSWORD '{PASSWORD}'")

    def _connect(self):
        import psycopg

        place = {"host": str(self.folder), "port": 5432, "dbname": "postgres"}
        return psycopg.connect(user="postgres", autocommit=True, **place)

    def _is_ready(self):
        import psycopg

        assert self._process.poll() is None, (self.folder / "log").read_text()
        try:
            self._connect().close()
        except psycopg.OperationalError:
            return False
        return True


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture
def database_url(postgres):
    url = postgres.new_database()
    yield url
    postgres.run(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request, data_folder, monkeypatch):
    """The test runs twice, and `Home.open` gives it each kind. This is the URL, or None."""
    if request.param == "sqlite":
        return None
    url = request.getfixturevalue("database_url")
    monkeypatch.setenv("SHOWNIGHT_DB", url)
    return url
