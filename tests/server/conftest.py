import pytest

from tests.kit.hosted import stock
from tests.kit.server import Server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(stock(tmp_path_factory.mktemp("shared"))) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """Shared by many tests, none of which may make it log anything."""
    before = shared_server.output
    yield shared_server
    assert shared_server.request("GET", "/healthz").status == 200
    assert "Traceback" not in shared_server.output[len(before) :]


@pytest.fixture
def own_server(tmp_path):
    """For a test that kills it, or uses up its patience."""
    with Server(stock(tmp_path)) as server:
        yield server
        assert "Traceback" not in server.output
