"""The event loop for Windows: the proactor, since the selector stops at 512 sockets.

Left alone, it stops listening for good when one phone hangs up just as it is being accepted.
"""

import asyncio
import socket
import sys
from typing import Any

assert sys.platform == "win32"

# ERROR_UNEXP_NET_ERR, _NETNAME_DELETED and _CONNECTION_ABORTED; WSAECONNABORTED and WSAECONNRESET.
_HUNG_UP = (59, 64, 1236, 10053, 10054)
_SECONDS_BEFORE_RETRY = 0.02


def new_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.ProactorEventLoop(_Proactor())
    loop.set_exception_handler(_report_unless_hung_up)
    return loop


class _Proactor(asyncio.IocpProactor):
    def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
        return asyncio.ensure_future(self._accept_one_that_stays(listener))

    async def _accept_one_that_stays(self, listener: socket.socket) -> Any:
        while True:
            try:
                return await super().accept(listener)
            except OSError as error:
                if listener.fileno() == -1:
                    raise
                if not _is_hang_up(error):
                    # It may last, as when sockets run out, and must not hold up the games.
                    await asyncio.sleep(_SECONDS_BEFORE_RETRY)


def _report_unless_hung_up(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if not _is_hang_up(context.get("exception")):
        loop.default_exception_handler(context)


def _is_hang_up(error: object) -> bool:
    return isinstance(error, OSError) and error.winerror in _HUNG_UP
