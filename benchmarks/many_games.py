"""The server's memory over 1,000 games in a row, each in a room of its own. It needs Linux."""

import asyncio
import tempfile

import aiohttp
from load import QUESTIONS, Server
from load_crowd import Crowd

GAMES = 1000
PLAYERS = 3
AT_ONCE = 10
REPORT_EVERY = 200


async def play(session: aiohttp.ClientSession) -> None:
    crowd = await Crowd.gather(session, "five", PLAYERS, asyncio.Semaphore(PLAYERS))
    for _ in range(QUESTIONS):
        await crowd.ask(0)
        await crowd.reveal()
    await crowd.host.do("next")
    await asyncio.gather(*(device.hang_up() for device in crowd.devices))


async def measure(server: Server) -> None:
    async with asyncio.timeout(600), aiohttp.ClientSession(server.url) as session:
        for played in range(AT_ONCE, GAMES + 1, AT_ONCE):
            await asyncio.gather(*(play(session) for _ in range(AT_ONCE)))
            if played % REPORT_EVERY == 0:
                print(f"{played:5} games {server.memory_kb() / 1024:6.1f} MB")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        server = Server(home)
        try:
            asyncio.run(measure(server))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
