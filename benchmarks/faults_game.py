"""One game of Quick Five for `faults.py`, and its recount from what the devices sent and saw."""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random
from typing import Any

from faults_devices import Device, Json, Network, never_read

from shownight.model.content import Pack, Question

_PHONES = 8
_WORTH = {f"Question {number}?": 2**number for number in range(12)}
"""No two sets of right answers have the same sum."""
_SILENT = "Silent"
PACK_NAME = "faults"
PACK = Pack([Question(text, ("Right", "No", "Nope", "Never"), 0) for text in _WORTH])


class Game:
    def __init__(self, network: Network, rng: Random) -> None:
        self.code = ""
        self.steps = 0
        """How often the host has moved the game on."""
        self._network = network
        self._rng = rng
        self._devices: dict[int, Device] = {}
        """By seat. The host is 0, as in the records."""
        self._scores: Counter[int] = Counter()
        self._choices: dict[int, list[tuple[str, int]]] = {}

    async def play(self, *, with_silent_phone: bool) -> None:
        network, rng = self._network, self._rng
        options = {"questions": len(_WORTH), "points": [*_WORTH.values()], "in_order": True}
        setup = {"show": "five", "pack": PACK_NAME, "options": options | {"seconds": 2}}
        room = await self._ask("POST", "/api/rooms", setup)
        self.code = room["code"]
        tokens = [room["host_token"]]
        tokens += [await self._join(f"Player {seat}", seat) for seat in range(1, _PHONES + 1)]
        for seat, token in enumerate(tokens):
            self._devices[seat] = Device(network, self.code, token, Random(rng.random()))
        async with asyncio.TaskGroup() as group:
            lines = [group.create_task(one.stay_connected()) for one in self._devices.values()]
            if with_silent_phone:
                token = await self._join(_SILENT, _PHONES + 1)
                lines.append(group.create_task(never_read(network, self.code, token, rng)))
            await asyncio.gather(self._run_show(), *map(self._answer, range(1, _PHONES + 1)))
            for line in lines:
                line.cancel()
        await self.check_results("as the game ended")

    async def check_results(self, when: str) -> None:
        players = (await self._ask("GET", f"/api/rooms/{self.code}/results"))["players"]
        told = {
            row["seat"]: (row["score"], [(a["question"], a["choice"]) for a in row["answers"]])
            for row in players
        }
        for seat in {*told, *self._devices} - {0}:
            recount = (self._scores[seat], self._choices.get(seat, []))
            if told.get(seat) != recount:
                self._report(f"{when}, seat {seat} had {told.get(seat)}, not {recount}")

    def standing(self) -> str:
        """For a run that has stalled."""
        devices = "".join(f"\n  {seat}: {one.standing()}" for seat, one in self._devices.items())
        return f"Room {self.code} stood at:{devices}"

    def check_records(self, stored: Counter[tuple[int, str]]) -> None:
        """`stored` counts the room's records by sender and command id."""
        sent = {
            (seat, name): command
            for seat, device in self._devices.items()
            for name, command in device.commands.items()
        }
        for key in stored.keys() - sent.keys():
            self._report(f"{key} is stored, but was never a command to take")
        for key, command in sent.items():
            # A copy of a refused `resume` may fairly be taken after the next restart.
            is_final = command.message["command"]["type"] in ("answer", "adjust")
            allowed = (1,) if command.acknowledged else (0,) if is_final else (0, 1)
            if stored[key] not in allowed:
                fate = "acknowledged" if command.acknowledged else "refused"
                self._report(f"{command.message} was {fate}, and stored {stored[key]} times")

    async def _join(self, name: str, seat: int) -> str:
        path = f"/api/rooms/{self.code}/players"
        status, reply = await self._network.request(self._rng, "POST", path, {"name": name})
        if status == 409:
            # It was stored but the reply was lost, so the host hands the seat on.
            self._network.counts["seats handed on"] += 1
            reply = await self._ask("POST", f"{path}/{seat}/token")
        elif status != 201:
            raise RuntimeError(f"Room {self.code} turned {name} away: {reply}")
        return str(reply["token"])

    async def _run_show(self) -> None:
        host = self._devices[0]
        while (view := await host.sees(lambda view: view["turn"] >= 0))["phase"] != "over":
            if view["paused"]:
                await host.do(None, "resume")
            elif view["phase"] == "question":
                # Some answers are then still on their way.
                await asyncio.sleep(host.rng.uniform(0.02, 0.12))
                await host.do(view["turn"], "reveal")
            elif view["phase"] == "reveal" and host.rng.random() < 0.3:
                seat, points = host.rng.randint(1, _PHONES), host.rng.randint(1, 99) * 10_000
                if await host.do(None, "adjust", seat=seat, points=points):
                    self._scores[seat] += points
            else:
                onward = "start" if view["phase"] == "lobby" else "next"
                self.steps += await host.do(view["turn"], onward)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._next_view(host, view), 0.1)

    async def _answer(self, seat: int) -> None:
        phone = self._devices[seat]
        view = phone.view
        while view["phase"] != "over":
            if view["phase"] == "question":
                await asyncio.sleep(phone.rng.uniform(0, 0.06))
                # Now and then a thumb lands on two options, and only one may count.
                for choice in phone.rng.sample(range(4), 1 + (phone.rng.random() < 0.1)):
                    if await phone.do(view["turn"], "answer", choice=choice):
                        self._count(seat, view, choice)
            view = await self._next_turn(phone, view["turn"])

    def _count(self, seat: int, view: Json, choice: int) -> None:
        asked = next(block for block in view["scene"]["blocks"] if block["kind"] == "choices")
        self._choices.setdefault(seat, []).append((asked["question"], choice))
        if asked["options"][choice] == "Right":
            self._scores[seat] += _WORTH[asked["question"]]

    @staticmethod
    async def _next_view(device: Device, old: Json) -> Json:
        return await device.sees(lambda view: view is not old)

    @staticmethod
    async def _next_turn(device: Device, turn: int) -> Json:
        return await device.sees(lambda view: view["turn"] > turn or view["phase"] == "over")

    async def _ask(self, method: str, path: str, body: Json | None = None) -> Any:
        status, reply = await self._network.request(self._rng, method, path, body)
        if status >= 400:
            raise RuntimeError(f"{method} {path} gave {status}: {reply}")
        return reply

    def _report(self, finding: str) -> None:
        self._network.findings.append(f"In room {self.code}, {finding}.")
