"""The floor for `load.py`: a bare WebSocket server that stores nothing and checks nothing.

It sends the same messages as Shownight does in a quiz, at about the same size.
"""

import gc
import socket
from dataclasses import dataclass, field

import msgspec
from aiohttp import WSMsgType, web

from shownight.server.process import fastest_loop

_SCENE_BYTES = {"lobby": 200, "question": 1100, "reveal": 2300}


@dataclass
class Room:
    phase: str = "lobby"
    turn: int = 0
    answers: dict[str, int] = field(default_factory=dict)
    scores: dict[str, int] = field(default_factory=dict)
    sockets: dict[str, web.WebSocketResponse] = field(default_factory=dict)

    async def move_on(self, command: str) -> None:
        if command == "reveal":
            for name, choice in self.answers.items():
                self.scores[name] = self.scores.get(name, 0) + (choice == 0)
            self.phase = "reveal"
        else:
            self.phase, self.turn, self.answers = "question", self.turn + 1, {}
        await self.show(list(self.sockets))

    async def show(self, names: list[str]) -> None:
        scene = "x" * _SCENE_BYTES[self.phase]
        view = {"type": "view", "turn": self.turn, "phase": self.phase, "scene": scene}
        shared = msgspec.json.encode(view)[:-1]
        for name in names:
            own = b',"score":%d}' % self.scores.get(name, 0)
            await self.sockets[name].send_frame(shared + own, WSMsgType.TEXT)


rooms: list[Room] = []
routes = web.RouteTableDef()


@routes.post("/api/rooms")
async def open_room(request: web.Request) -> web.Response:
    rooms.append(Room())
    return web.json_response({"code": str(len(rooms) - 1), "host_token": "host"}, status=201)


@routes.post("/api/rooms/{code}/players")
async def join(request: web.Request) -> web.Response:
    return web.json_response({"token": (await request.json())["name"]}, status=201)


@routes.get("/api/rooms/{code}/socket")
async def room_socket(request: web.Request) -> web.WebSocketResponse:
    room, client = rooms[int(request.match_info["code"])], web.WebSocketResponse(compress=False)
    await client.prepare(request)
    name = (await client.receive_json())["token"]
    room.sockets[name] = client
    await room.show([name])
    async for message in client:
        sent = msgspec.json.decode(message.data)
        command = sent["command"]
        ack = msgspec.json.encode({"type": "ack", "id": sent["id"]})
        await client.send_frame(ack, WSMsgType.TEXT)
        if command["type"] == "answer":
            room.answers[name] = command["choice"]
        else:
            await room.move_on(command["type"])
    return client


def main() -> None:
    app = web.Application()
    app.add_routes(routes)
    listener = socket.create_server(("127.0.0.1", 0), backlog=4096)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/host", flush=True)
    # As in Shownight, so that the comparison is not one of garbage collectors.
    gc.freeze()
    gc.set_threshold(50_000)
    web.run_app(app, sock=listener, backlog=4096, access_log=None, print=None, loop=fastest_loop())


if __name__ == "__main__":
    main()
