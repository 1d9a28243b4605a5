"""A room's socket: learn who is there, then stamp each command and queue it."""

import asyncio
import time
from http import HTTPStatus

from aiohttp import WSMsgType, web

from shownight.model.commands import Role
from shownight.model.errors import ShownightError
from shownight.model.words import say
from shownight.server import messages
from shownight.server.connection import Close, Connection
from shownight.server.jobs import SocketCommand
from shownight.server.replies import HttpError
from shownight.server.runner import Runner
from shownight.server.site import SITE, is_host_token
from shownight.server.throttle import Allowance
from shownight.store.rooms import RoomRow

routes = web.RouteTableDef()

SECONDS_TO_SAY_HELLO = 30.0
_SECONDS_FOR_FAREWELL = 2
_PLAYER_MESSAGES = (200, 50)
_HOST_MESSAGES = (2000, 500)
"""So many at once, and so many a second."""


def new_socket() -> web.WebSocketResponse:
    return web.WebSocketResponse(
        timeout=_SECONDS_FOR_FAREWELL,
        autoping=False,
        compress=False,
        max_msg_size=messages.MAX_BYTES,
    )


@routes.get("/api/rooms/{code}/socket")
async def room_socket(request: web.Request) -> web.StreamResponse:
    socket = new_socket()
    try:
        row = await request.app[SITE].room(request)
    except HttpError:
        row = None
    transport = request.transport
    if transport is None or transport.is_closing():
        raise HttpError(HTTPStatus.REQUEST_TIMEOUT, "server.too_slow")
    await socket.prepare(request)
    connection = Connection(socket, transport)
    try:
        if row is None:
            # A browser cannot read the status of a handshake that fails, so it gets a close code.
            connection.close(Close.NO_ROOM)
        else:
            await _attend(request, row, socket, connection)
    except messages.MalformedError:
        connection.close(Close.MALFORMED)
    except (ShownightError, ConnectionError, TimeoutError):
        connection.close(Close.TRY_AGAIN)
    await connection.closed()
    return socket


async def _attend(
    request: web.Request, row: RoomRow, socket: web.WebSocketResponse, connection: Connection
) -> None:
    """Serve one client for as long as it stays."""
    allowance = Allowance(*_PLAYER_MESSAGES)
    async with asyncio.timeout(SECONDS_TO_SAY_HELLO):
        hello = await _next_text(socket, connection, allowance)
    if hello is None:
        return
    token, site = messages.parse(hello, messages.Hello).token, request.app[SITE]
    runner = site.rooms.runner(row)
    try:
        if not await runner.admit(connection, token):
            if not await _is_host(request, row, token or ""):
                connection.close(Close.UNKNOWN_TOKEN)
                return
            connection.actor, allowance = Role.HOST, Allowance(*_HOST_MESSAGES)
            runner = site.rooms.runner(row)
            await runner.admit(connection)
        await _relay(socket, connection, runner, allowance)
    finally:
        runner.leave(connection)


async def _is_host(request: web.Request, row: RoomRow, token: str) -> bool:
    try:
        if not is_host_token(row, token):
            await request.app[SITE].require_key(request, token)
    except HttpError:
        return False
    return True


async def _relay(
    socket: web.WebSocketResponse, connection: Connection, runner: Runner, allowance: Allowance
) -> None:
    actor = connection.actor
    while (text := await _next_text(socket, connection, allowance)) is not None:
        sent = messages.parse(text, messages.Sent)
        if actor is None:
            connection.send(messages.refused(sent.id, say("server.screen_only_watches")))
        else:
            runner.submit(SocketCommand(connection, actor, sent, time.monotonic()))


async def _next_text(
    socket: web.WebSocketResponse, connection: Connection, allowance: Allowance
) -> str | None:
    """None once the socket has closed. Pings count towards a flood like anything else."""
    while True:
        message = await socket.receive()
        connection.silent_beats = 0
        if connection.dismissed:
            return None
        if not allowance.spend(time.monotonic()):
            raise messages.MalformedError("too many messages")
        if message.type is WSMsgType.TEXT:
            text: str = message.data
            return text
        if message.type is WSMsgType.BINARY:
            raise messages.MalformedError("not text")
        if message.type is WSMsgType.PING:
            await socket.pong(message.data)
        elif message.type is not WSMsgType.PONG:
            return None
