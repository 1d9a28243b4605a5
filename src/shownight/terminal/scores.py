"""The best scores of each show, as lines."""

import time

from shownight.locales import render, tr
from shownight.play.home import Home
from shownight.shows.registry import solo_shows

_BEST_SHOWN = 5


def score_lines(home: Home) -> list[str]:
    lines = []
    for info in (show.info for show in solo_shows()):
        best = home.store.rooms.best_scores(info.name, _BEST_SHOWN)
        rows = [
            tr(
                "terminal.score_row",
                rank=1 + sum(other.score > entry.score for other in best),
                name=entry.player or tr("play.nameless"),
                score=info.score(entry.score),
                when=when(entry.played_at),
            )
            for entry in best
        ]
        lines += [render(info.title), *(f"  {row}" for row in rows or [tr("terminal.no_scores")])]
    return lines


def when(timestamp: float) -> str:
    year, month, day, clock = time.strftime("%Y %m %d %H:%M", time.localtime(timestamp)).split()
    return tr("terminal.when", year=year, month=month, day=day, time=clock)
