import pytest

from shownight.play.home import Home


@pytest.fixture
def home(data_folder):
    with Home.open(data_folder) as opened:
        yield opened
