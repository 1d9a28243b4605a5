"""What `faults.py` breaks: real server processes, and the database behind them."""

import asyncio
import importlib
import multiprocessing
import os
import resource
import signal
import socket
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

HOST_KEY = "benchmark"

# A fork that has the modules loaded starts many times sooner than a new interpreter.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        *("shownight.cli.main", "shownight.cli.host", "shownight.server.process"),
        *("shownight.server.cluster.member", "shownight.store.postgres", "uvloop"),
    ]
)
_BYTES_FOR_THE_LOG = 16_384


class Server:
    """`shownight host`, always on the same port and data."""

    def __init__(self, home: Path, database_url: str) -> None:
        self._home = home
        self._database_url = database_url
        self._runs = 0
        # While the server is down, this keeps any other program from being given its port.
        self._reserved = socket.socket()
        self._reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._reserved.bind(("127.0.0.1", 0))
        self.port: int = self._reserved.getsockname()[1]
        home.mkdir(exist_ok=True)
        self.start()

    def start(self) -> None:
        self._runs += 1
        log = self._home / f"{self._runs}.log"
        self._process = _FORKS.Process(
            target=_host, args=(self._home, self._database_url, self.port, log), daemon=True
        )
        self._process.start()
        self._pid = self._process.pid or 0

    async def kill(self) -> bool:
        """Say whether it had been running."""
        self._process.kill()
        await asyncio.to_thread(self._process.join)
        return self._process.exitcode == -signal.SIGKILL

    @contextmanager
    def frozen(self) -> Iterator[None]:
        os.kill(self._pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self._pid, signal.SIGCONT)

    def allow_writes(self, allowed: bool) -> None:
        """Otherwise the system fails each write past the first few pages of any file."""
        size = resource.RLIM_INFINITY if allowed else _BYTES_FOR_THE_LOG
        resource.prlimit(self._pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def tracebacks(self) -> list[str]:
        logs = (path.read_text(errors="replace") for path in self._home.glob("*.log"))
        return [log[log.index("Traceback") :] for log in logs if "Traceback" in log]

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._reserved.close()


def _host(home: Path, database_url: str, port: int, log: Path) -> None:
    from shownight.cli.main import main

    with log.open("wb") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    os.environ.update(
        SHOWNIGHT_HOME=str(home), SHOWNIGHT_DB=database_url, SHOWNIGHT_HOST_KEY=HOST_KEY
    )
    sys.argv[1:] = ["host", "--no-browser", "--bind=127.0.0.1", f"--port={port}"]
    main()


class Sqlite:
    url = ""
    homes = ("a",)

    def __init__(self, folder: Path) -> None:
        self._path = folder / "a" / "shownight.db"

    def read(self, sql: str) -> list[Any]:
        with closing(sqlite3.connect(self._path)) as connection:
            if (verdict := connection.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
                raise RuntimeError(f"The database is damaged: {verdict}")
            return connection.execute(sql).fetchall()

    def fill_disk(self, server: Server, full: bool) -> None:
        server.allow_writes(not full)

    def close(self) -> None:
        pass


class Postgres:
    homes = ("a", "b")

    def __init__(self) -> None:
        sys.path.append(str(Path(__file__).parents[1]))
        self._cluster = importlib.import_module("tests.kit.postgres").Postgres()
        self.url: str = self._cluster.new_database()

    def read(self, sql: str) -> list[Any]:
        import psycopg

        with psycopg.connect(self.url, options="-c search_path=shownight") as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else []

    def fill_disk(self, server: Server, full: bool) -> None:
        """Simulated: each commit of a record fails with the error of a full disk."""
        self.read(_FILL_DISK if full else "DROP FUNCTION no_space CASCADE")

    def crash(self) -> None:
        self._cluster.restart()

    def close(self) -> None:
        self._cluster.close()


_FILL_DISK = """
    CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE CONSTRAINT TRIGGER no_space AFTER INSERT ON records
    INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION no_space()
"""
