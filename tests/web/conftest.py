import pytest

from tests.kit.browser import Devices, chromium
from tests.kit.pages import server_with_pack


# Playwright holds an event loop while it runs, so it must end before other modules' tests begin.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_with_pack(tmp_path_factory.mktemp("home")) as running:
        yield running


@pytest.fixture
def devices(browser, server):
    with Devices(browser, server.url) as opened:
        yield opened
