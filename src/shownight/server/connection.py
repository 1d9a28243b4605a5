"""One open socket. Sending never waits, so a slow phone cannot hold up its room."""

import asyncio
import struct
from enum import IntEnum

from aiohttp import web

from shownight.model.commands import Actor
from shownight.server import metrics

_BEHIND_BYTES = 32_768
_HOPELESS_BYTES = 1_048_576
_CLOSING_SECONDS = 5
SILENT_BEATS_ALLOWED = 6

_TEXT_FRAME = 0x81
_PING = b"\x89\x00"
_SHORT, _MEDIUM, _LONG = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


class Close(IntEnum):
    GOING_AWAY = 1001
    TRY_AGAIN = 1013
    MALFORMED = 4400
    UNKNOWN_TOKEN = 4401
    NO_ROOM = 4404


class Connection:
    __slots__ = ("_closing", "_socket", "_transport", "actor", "dismissed", "silent_beats")

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.actor: Actor | None = None
        """None is the big screen."""
        self.dismissed = False
        """The server has closed it, so the commands that it has queued no longer count."""
        self.silent_beats = 0
        self._socket = socket
        self._transport = transport
        self._closing: asyncio.Task[bool] | None = None

    @property
    def is_behind(self) -> bool:
        return self._transport.get_write_buffer_size() > _BEHIND_BYTES

    def send(self, text: bytes) -> None:
        # aiohttp's own send is a coroutine, and would need a task and a queue for each phone.
        self._write(_header(len(text)) + text)

    def beat(self) -> None:
        """Ping a client that has gone quiet, and cut off one that has gone for good."""
        self.silent_beats += 1
        if self.silent_beats > SILENT_BEATS_ALLOWED:
            self._transport.abort()
        elif self.silent_beats > 1:
            self._write(_PING)

    def close(self, code: Close) -> None:
        if not self.dismissed:
            self.dismissed = True
            metrics.closes[str(code)] += 1
            self._closing = asyncio.create_task(self._socket.close(code=code, drain=False))

    async def closed(self) -> None:
        """Wait for the farewell. A client that does not even read that is cut off."""
        try:
            if self._closing:
                await asyncio.wait([self._closing], timeout=_CLOSING_SECONDS)
        finally:
            if self.is_behind:
                self._transport.abort()

    def _write(self, frame: bytes) -> None:
        transport = self._transport
        if self.dismissed or self._socket.closed or transport.is_closing():
            return
        if transport.get_write_buffer_size() > _HOPELESS_BYTES:
            transport.abort()
        else:
            transport.write(frame)


def _header(length: int) -> bytes:
    if length < 126:
        return _SHORT(_TEXT_FRAME, length)
    return _MEDIUM(_TEXT_FRAME, 126, length) if length < 65_536 else _LONG(_TEXT_FRAME, 127, length)
