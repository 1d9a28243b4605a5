import pytest

from shownight.packs.editing.desk import Desk
from shownight.play.home import Home


@pytest.fixture
def desk(tmp_path):
    with Home.open(tmp_path) as home:
        yield Desk(home.store.packs)
