"""What relaying costs, and how long a takeover takes, with two servers on loopback.

    python benchmarks/several_servers.py postgresql://USER@HOST/SCRATCH_DATABASE --players 2000

The first server owns the room, and the whole crowd is on the second. It needs Linux. CPU times
leave out PostgreSQL's own.
"""

import argparse
import asyncio
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import aiohttp
from load_crowd import HOST_KEY, Crowd

from shownight.server.process import fastest_loop, raise_open_file_limit

_QUESTIONS = 3
_LONGEST_RUN_SECONDS = 300


def start(database: str, home: str) -> "subprocess.Popen[str]":
    host = ["-m", "shownight", "host", "--no-browser", "--bind", "127.0.0.1", "--port", "0"]
    own = {"SHOWNIGHT_HOME": home, "SHOWNIGHT_HOST_KEY": HOST_KEY, "SHOWNIGHT_DB": database}
    return subprocess.Popen(
        [sys.executable, *host], env=os.environ | own, stdout=subprocess.PIPE, encoding="utf-8"
    )


def url_of(server: "subprocess.Popen[str]") -> str:
    for line in server.stdout or ():
        if found := re.search(r"(http://\S+)/host", line):
            return found[1]
    raise SystemExit("A server did not start.")


def cpu_ms(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


async def measure(urls: list[str], pids: list[int], players: int, fault: signal.Signals) -> None:
    async def claim(_: object, __: object, ended: aiohttp.TraceRequestEndParams) -> None:
        """A room belongs to the first server that is asked for it."""
        if ended.url.path == "/api/rooms":
            code = (await ended.response.json())["code"]
            async with aiohttp.request("GET", f"{urls[0]}/api/rooms/{code}", raise_for_status=True):
                pass

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(claim)
    unlimited = aiohttp.TCPConnector(limit=0)
    async with (
        asyncio.timeout(_LONGEST_RUN_SECONDS),
        aiohttp.ClientSession(urls[1], connector=unlimited, trace_configs=[trace]) as session,
    ):
        crowd = await Crowd.gather(session, "five", players, asyncio.Semaphore(200))
        costs = []
        for _ in range(_QUESTIONS):
            before = list(map(cpu_ms, pids))
            await crowd.ask(2)
            await crowd.reveal()
            costs.append([cpu_ms(pid) - spent for pid, spent in zip(pids, before, strict=True)])
        owner, relay = (median(each) for each in zip(*costs, strict=True))
        await crowd.ask(2)
        started, spent = time.perf_counter(), cpu_ms(pids[1])
        os.kill(pids[0], fault)
        await asyncio.gather(*(device.hang_up() for device in crowd.devices))
        await asyncio.gather(*(device.connect() for device in crowd.devices))
        await crowd.host.do("resume")
        print(
            f"{players} players: {owner:.0f} ms of CPU a question on the owner, {relay:.0f} on the"
            f" relay. After {fault.name}, all were back in {time.perf_counter() - started:.1f} s,"
            f" with {(cpu_ms(pids[1]) - spent) / 1000:.1f} s of the new owner's CPU."
        )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("database", help="its games are left in it")
    parser.add_argument("--players", type=int, nargs="+", default=[30, 2000])
    options = parser.parse_args()
    raise_open_file_limit()
    for players in options.players:
        for fault in (signal.SIGKILL, signal.SIGSTOP):
            with tempfile.TemporaryDirectory() as home:
                servers = [start(options.database, home) for _ in range(2)]
                try:
                    urls, pids = list(map(url_of, servers)), [server.pid for server in servers]
                    with asyncio.Runner(loop_factory=fastest_loop) as runner:
                        runner.run(measure(urls, pids, players, fault))
                finally:
                    for server in servers:
                        server.kill()
                        server.communicate()


if __name__ == "__main__":
    main()
