"""Servers that share a database, each with a data folder of its own."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from tests.kit.hosted import stock, until
from tests.kit.room_client import Client, ClosedError
from tests.kit.server import Server


@contextmanager
def two_servers(folder, url, *arguments):
    """Both have the plain pack. A room belongs to the first that is asked for it."""
    with patch.dict("os.environ", SHOWNIGHT_DB=url):
        stock(folder)
    with ExitStack() as stack:

        def start(name):
            return stack.enter_context(Server(folder / name, "--db", url, *arguments))

        with ThreadPoolExecutor() as pool:
            pair = list(pool.map(start, "ab"))
        yield pair
        for server in pair:
            assert "Traceback" not in server.output, server.output


def reconnected(server, code, token):
    """As a page does: try until there is a view."""

    def attempt():
        client = Client(server, code, token)
        try:
            return client.status == 101 and client.sees() and client
        except ClosedError:
            return None

    return until(attempt)
