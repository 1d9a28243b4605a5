"""The server as a process: its lock, its port, its limits and its signals."""

import asyncio
import errno
import gc
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from shownight.model.errors import ShownightError
from shownight.play.home import Home, database_url, open_postgres
from shownight.server.addresses import Addresses
from shownight.server.app import BACKLOG, Config, serving
from shownight.store.servers import no_servers

# macOS refuses its own hard limit, but grants the last of these.
_OPEN_FILES_TO_TRY = (1_048_576, 65_536, 24_576, 10_240)
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


@contextmanager
def sole_server(folder: Path, busy: str = "") -> Iterator[None]:
    """Two servers would each run the same room. The system frees the lock if this one dies."""
    if url := database_url():
        with closing(open_postgres(url)) as database, no_servers(database, busy):
            yield
        return
    lock = FileLock(folder / "server.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise ShownightError(
            busy
            or f"Another Shownight is already hosting from {folder}. Use that one or stop it,"
            " or set SHOWNIGHT_HOME to another folder."
        ) from None
    except OSError as error:
        raise ShownightError(f"Cannot lock {lock.lock_file}: {error.strerror}.") from error
    try:
        yield
    finally:
        lock.release()


def listen(bind: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    both = bind == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(
            (bind, port), family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is in use. Stop the program that has it, or use --port."
        elif error.errno == errno.EACCES:
            problem = f"This account may not use port {port}. Choose one above 1023 with --port."
        else:
            problem = f"Cannot listen on {bind}. Give --bind an address of this computer."
        raise ShownightError(problem) from error


def raise_open_file_limit() -> int | None:
    """Each phone takes one. Return the limit now in force, or None if there is none."""
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return None
    for wanted in _OPEN_FILES_TO_TRY:
        wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if wanted > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return wanted
    return soft


def serve(
    home: Home, listener: socket.socket, config: Config, on_ready: Callable[[Addresses], None]
) -> int:
    """Serve until a signal says to stop, and return its number."""

    async def until_stopped() -> int:
        loop = asyncio.get_running_loop()
        signals: asyncio.Queue[int] = asyncio.Queue()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda got, _: loop.call_soon_threadsafe(signals.put_nowait, got))
        async with serving(home, listener, config) as site:
            on_ready(site.addresses)
            return await signals.get()

    # Otherwise the collector walks every open socket's objects several times a question.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with asyncio.Runner(loop_factory=fastest_loop) as runner:
        return runner.run(until_stopped())


def fastest_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()
