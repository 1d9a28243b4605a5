"""A computer at the wheel. It sees only what a player sees."""

from random import Random

from shownight.model.commands import Order
from shownight.model.panel import Button, Keyboard, Panel, Purpose
from shownight.model.roster import Strength
from shownight.model.scene import Scene


def choose(scene: Scene, panel: Panel, bank: int, strength: Strength, rng: Random) -> Order | None:
    for control in panel.controls:
        if isinstance(control, Keyboard):
            return control.order(rng.choice(control.open))
        if isinstance(control, Button) and control.purpose is not Purpose.BUZZ:
            return control.command
    return None
