"""Summit: fifteen questions up a mountain, with two huts and three helps."""

from shownight.model.show import SOLO, ShowInfo
from shownight.shows.summit.show import Summit
from shownight.shows.summit.state import EVERYONE, ONE_CLIMBER

FORMATS = (
    Summit(ShowInfo("summit", SOLO, "pine", in_money=True, offers_replay=True)),
    Summit(ShowInfo("summit", ONE_CLIMBER, "pine")),
    Summit(ShowInfo("summit", EVERYONE, "pine", offers_replay=True, at_one_keyboard={})),
)
