"""Leads from the start screen into games and back."""

import tkinter as tk
from functools import partial

from shownight.locales import render, tr
from shownight.play.home import Home
from shownight.play.local_game import LocalGame
from shownight.play.sitting import Sitting
from shownight.store.rooms import Unfinished
from shownight.window.backstage import Backstage
from shownight.window.beats import Pace
from shownight.window.game.screen import GameScreen
from shownight.window.game.steps import Step, next_step
from shownight.window.plan import SETTING, Plan, Request
from shownight.window.shell import Shell
from shownight.window.start.screen import StartScreen


class App:
    def __init__(self, root: tk.Tk, home: Home, request: Request, pace: Pace) -> None:
        self._request = request
        self._pace = pace
        backstage = partial(Backstage, home, request.seed, request.high_scores)
        self.shell = Shell(root, backstage, self._go_to_start)
        plan = request.applied_to(home.store.settings.get(SETTING, Plan()))
        self._start = StartScreen(self.shell, plan, self._play, self._resume)
        self._go_to_start()

    def _go_to_start(self) -> None:
        self.shell.root.title(tr("window.name"))
        self.shell.show(self._start)

    def _play(self) -> None:
        plan = self._start.plan
        waiting = tr("window.fetching" if plan.source.live else "window.dealing")

        def begin(sitting: Sitting) -> tuple[LocalGame, Step]:
            sitting.home.store.settings.put(SETTING, plan)
            game = sitting.open(self._request.setup(plan))
            game.begin(plan.named_players())
            return game, next_step(game)

        self.shell.work(begin, self._enter, waiting)

    def _resume(self, unfinished: Unfinished) -> None:
        def reopen(sitting: Sitting) -> tuple[LocalGame, Step]:
            game = sitting.resume(unfinished)
            return game, next_step(game)

        self.shell.work(reopen, self._enter, tr("window.dealing"))

    def _enter(self, opened: tuple[LocalGame, Step]) -> None:
        game, step = opened
        self.shell.root.title(tr("window.title", show=render(step.view.scene.title)))
        pace = self._pace if self._start.plan.motion else self._pace.without_motion()
        self.shell.show(GameScreen(self.shell, game, step, pace, self._play, self._go_to_start))
