"""A file stays while anything names it, and for a week after."""

import pytest

from shownight.packs.library import NameTakenError
from shownight.play.home import Home
from shownight.store.media import GRACE_SECONDS
from tests.kit.content import quiz_pack
from tests.kit.media import media_pack, picture

WEEK = GRACE_SECONDS + 1
PACK, FILES = media_pack(picture())
[ID] = FILES


@pytest.fixture
def home(either_database):
    with Home.open() as opened:
        yield opened


def survives(home, *sweeps):
    for now in sweeps:
        home.store.media.sweep(now)
    return home.store.media.get(ID) == FILES[ID]


def test_a_file_goes_a_week_after_the_last_pack_that_named_it(home):
    for name in ("one", "two"):
        home.library.add(name, PACK, media=FILES)

    home.library.remove("one")
    assert survives(home, 0, WEEK)
    home.library.remove("two")
    assert survives(home, 2 * WEEK, 3 * WEEK - 2)
    assert not survives(home, 3 * WEEK)


def test_being_used_or_uploaded_again_starts_the_week_afresh(home):
    home.store.media.put(FILES)
    assert survives(home, 0)
    home.store.media.put(FILES)
    assert survives(home, WEEK)
    home.library.add("one", PACK)
    assert survives(home, 2 * WEEK, 3 * WEEK)


def test_a_failed_import_stores_no_file(home):
    home.library.add("taken", quiz_pack())

    with pytest.raises(NameTakenError):
        home.library.add("taken", PACK, media=FILES)

    assert home.store.media.get(ID) is None
