"""The sheet on which people and computers join the keyboard. One person always stays."""

from collections.abc import Callable, Sequence
from functools import partial

from shownight.locales import tr
from shownight.model.roster import Strength
from shownight.play.players import Player
from shownight.window.paint.box import Box
from shownight.window.paint.inks import CARD, GOLD, PINE
from shownight.window.plan import Plan
from shownight.window.shell import Shell
from shownight.window.ui import widgets
from shownight.window.ui.frame import ESCAPE, Frame, Spot, Typing
from shownight.window.ui.sheets import sheet

_MOST_PLAYERS = 6


class PlayersSheet:
    def __init__(
        self, shell: Shell, players: Sequence[Player], done: Callable[[tuple[Player, ...]], object]
    ) -> None:
        self._shell = shell
        self._players = list(players)
        self._done = done

    def draw(self, frame: Frame) -> None:
        count = max(_MOST_PLAYERS, len(self._players))
        body, buttons = sheet(frame, tr("window.who_plays"), 640, 310, "sea")
        for place, row in enumerate(body.rows(count, 14)[: len(self._players)]):
            self._row(frame, row, place)
        person, computer, done = buttons.columns(3, 16)
        has_room = len(self._players) < _MOST_PLAYERS
        for key, box, strength in (
            ("window.add_person", person, None),
            ("window.add_computer", computer, Strength.FAIR),
        ):
            spot = Spot(key, box, partial(self._add, strength))
            widgets.button(frame, spot, tr(key), size=17, enabled=has_room)
        widgets.button(frame, Spot("done", done, self._close, (ESCAPE,)), tr("window.done"), PINE)
        frame.first_focus = "done"

    def _row(self, frame: Frame, row: Box, place: int) -> None:
        name, strength = self._players[place]
        remove, row = row.cut_right(96, 14)
        levels, box = row.cut_right(300, 14) if strength else (row, row)
        typing = Typing(name, 19, partial(self._rename, place))
        hint = Plan(players=tuple(self._players)).stand_in_name(place)
        widgets.field(frame, Spot(f"name {place}", box, self._close, (), typing), hint)
        if strength:
            for level, cell in zip(Strength, levels.columns(len(Strength), 8), strict=True):
                spot = Spot(f"{level} {place}", cell, partial(self._set_strength, place, level))
                fill, motif = (GOLD, "accepted") if level is strength else (CARD, None)
                widgets.button(frame, spot, tr(f"window.{level}"), fill, motif=motif, size=15)
        if strength or sum(not player.strength for player in self._players) > 1:
            spot = Spot(f"remove {place}", remove, partial(self._remove, place))
            widgets.button(frame, spot, tr("window.remove"), size=15)

    def _rename(self, place: int, name: str) -> None:
        self._players[place] = self._players[place]._replace(name=name)

    def _set_strength(self, place: int, strength: Strength) -> None:
        self._players[place] = self._players[place]._replace(strength=strength)
        self._shell.redraw()

    def _add(self, strength: Strength | None) -> None:
        self._players.append(Player("", strength))
        self._shell.focus_on(f"{strength or 'name'} {len(self._players) - 1}")
        self._shell.redraw()

    def _remove(self, place: int) -> None:
        del self._players[place]
        self._shell.focus_on(None)
        self._shell.redraw()

    def _close(self) -> None:
        self._done(tuple(self._players))
        self._shell.close_sheet()
