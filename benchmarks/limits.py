"""Tries each stated limit just below and far above, under a cap on memory and time.

    python benchmarks/limits.py
    python benchmarks/limits.py --only nest

A file goes to `shownight pack add`, and all else to `shownight host` on loopback. Just below must
be taken, and far above refused in words that give the cause. It needs Linux.
"""

import argparse
import asyncio
import multiprocessing
import os
import re
import resource
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import aiohttp
import limits_files
import limits_server

T = TypeVar("T")

_MEMORY_BYTES = 2 * 1024**3
_CPU_SECONDS = 120
_SECONDS = 300


class Outcome(NamedTuple):
    refusal: str | None
    cpu_seconds: float
    peak_kb: int
    crashed: bool = False


class Trial(NamedTuple):
    name: str
    size: int
    refusal: str | None
    """A pattern for the words of the refusal, if one is due."""
    run: Callable[[int], Outcome]


def _start(home: str, *arguments: str) -> subprocess.Popen[str]:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CPU, (_CPU_SECONDS, _CPU_SECONDS))
        signal.alarm(_SECONDS)

    own = {"SHOWNIGHT_HOME": home, "SHOWNIGHT_DB": "", "SHOWNIGHT_HOST_KEY": limits_server.KEY}
    return subprocess.Popen(
        [sys.executable, "-m", "shownight", *arguments],
        env=os.environ | own | {"COLUMNS": "500"},
        preexec_fn=cap,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


def _finish(process: subprocess.Popen[str]) -> Outcome:
    output = process.stdout.read() if process.stdout else ""
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    crashed = process.returncode not in (0, 1) or "Traceback" in output
    refusal = f"{output} (status {process.returncode})" if process.returncode or crashed else None
    return Outcome(refusal, used.ru_utime + used.ru_stime, used.ru_maxrss, crashed)


def _apart(work: Callable[[], T]) -> T:
    """In a process of its own, since a child's peak memory starts from its parent's."""
    forks = multiprocessing.get_context("fork")
    reader, writer = forks.Pipe(duplex=False)
    child = forks.Process(target=lambda: writer.send(work()))
    child.start()
    writer.close()
    result: T = reader.recv()
    child.join()
    return result


def _add_file(make: Callable[[int], bytes], size: int) -> Outcome:
    with tempfile.TemporaryDirectory() as home:
        path = Path(home, "file")
        _apart(lambda: path.write_bytes(make(size)))
        return _finish(_start(home, "pack", "add", str(path)))


def _ask_server(ask: limits_server.Ask, size: int) -> Outcome:
    async def attempt(url: str) -> str | None:
        key = {"Authorization": f"Bearer {limits_server.KEY}"}
        async with aiohttp.ClientSession(
            url, headers=key, connector=aiohttp.TCPConnector(limit=0)
        ) as session:
            refusal = await ask(session, size)
            async with session.get("/healthz", raise_for_status=True):
                return refusal

    with tempfile.TemporaryDirectory() as home:
        server = _start(home, "host", "--no-browser", "--bind=127.0.0.1", "--port=0", "--open-solo")
        try:
            consoles = (re.search(r"(http://\S+)/host", line) for line in server.stdout or ())
            refusal, broke = asyncio.run(attempt(next(filter(None, consoles))[1])), False
        except (aiohttp.ClientError, OSError) as error:
            refusal, broke = repr(error), True
        finally:
            os.kill(server.pid, signal.SIGTERM)
            outcome = _finish(server)
    return outcome._replace(refusal=outcome.refusal or refusal, crashed=outcome.crashed or broke)


def _trials() -> Iterator[Trial]:
    for name, make, below, above, words in limits_files.LIMITS:
        yield Trial(name, below, None, partial(_add_file, make))
        yield Trial(name, above, words, partial(_add_file, make))
    for name, make, size, refusal in limits_files.WORST_CASES:
        yield Trial(name, size, refusal, partial(_add_file, make))
    for name, ask, below, above, words in limits_server.LIMITS:
        yield Trial(name, below, None, partial(_ask_server, ask))
        yield Trial(name, above, words, partial(_ask_server, ask))


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--only", default="", help="a pattern for the names of the limits to try")
    only, failures = parser.parse_args().only, 0
    print(f"{'limit':44}{'tried':>15}  {'outcome':9}{'CPU s':>7}{'peak MB':>9}")
    for trial in (trial for trial in _trials() if re.search(only, trial.name)):
        refusal, cpu, peak_kb, crashed = _apart(partial(trial.run, trial.size))
        words = " ".join((refusal or "").split())
        as_stated = bool(re.search(trial.refusal, words)) if trial.refusal else refusal is None
        passed = as_stated and not crashed
        failures += not passed
        outcome = "crashed" if crashed else "refused" if refusal else "taken"
        row = f"{trial.name:44}{trial.size:15,}  {outcome:9}{cpu:7.1f}{peak_kb / 1024:9.0f}"
        print(row if passed else f"{row}  FAILED {words[-200:]}", flush=True)
    print(f"{failures} failed, with {_MEMORY_BYTES >> 20} MB and {_CPU_SECONDS} s of CPU for each.")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
