"""Quick Five: five questions of rising worth, alone or with a crowd."""

from shownight.model.show import SOLO, ShowInfo
from shownight.shows.quick_five.show import QuickFive

FORMATS = (
    QuickFive(ShowInfo("five", SOLO, "amber", keeps_high_score=True, offers_replay=True)),
    QuickFive(ShowInfo("five", "crowd", "amber", offers_replay=True, at_one_keyboard={})),
)
