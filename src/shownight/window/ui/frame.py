"""One drawing of the window, and the spots in it that can be pressed or typed in."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from shownight.window.paint.box import Box
from shownight.window.paint.pen import Pen

Action: TypeAlias = Callable[[], object]

ESCAPE = "escape"
ABOVE_RINGS = "cap"
"""The tag of what a focus ring passes behind."""


class Typing(NamedTuple):
    text: str
    size: float
    changed: Callable[[str], object]


class Spot(NamedTuple):
    name: str
    """Lets the focus stay on it from one frame to the next."""
    box: Box
    press: Action
    keys: tuple[str, ...] = ()
    typing: Typing | None = None
    """Makes it a text field, which Enter alone presses."""


@dataclass
class Frame:
    pen: Pen
    box: Box
    spots: list[Spot] = field(default_factory=list)
    """In the order of the Tab key."""
    first_focus: str | None = None
    on_character: Callable[[str], object] | None = None
    """Takes whatever is typed that no spot claims."""
    turn_page: Callable[[int], object] | None = None
    """Takes the mouse wheel, Page Up and Page Down, as -1 or 1."""
    skip: Action | None = None
    """Takes the clicks, Enter and Space that no spot claims."""

    def disarm(self) -> None:
        """What has been drawn so far takes no input."""
        self.spots.clear()
        self.first_focus = self.on_character = self.turn_page = self.skip = None

    def named(self, name: str | None) -> Spot | None:
        return next((spot for spot in self.spots if spot.name == name), None)

    def under(self, x: float, y: float) -> Spot | None:
        return next((spot for spot in self.spots if spot.box.holds(x, y)), None)

    def after(self, spot: Spot | None, step: int) -> Spot | None:
        if not self.spots:
            return None
        place = self.spots.index(spot) + step if spot else min(step, 0)
        return self.spots[place % len(self.spots)]

    def beside(self, spot: Spot | None, dx: int, dy: int) -> Spot | None:
        """The nearest spot in a direction, favouring those straight ahead."""
        if spot is None:
            return self.after(None, 1)
        own, ahead = spot.box, []
        for other in self.spots:
            box = other.box
            gap_x = max(box.x - own.right, own.x - box.right)
            gap_y = max(box.y - own.bottom, own.y - box.bottom)
            along, across = (gap_x, gap_y) if dx else (gap_y, gap_x)
            if along >= 0 and (box.cx - own.cx) * dx + (box.cy - own.cy) * dy > 0:
                ahead.append((along + 4 * max(across, 0), other))
        return min(ahead, key=lambda pair: pair[0])[1] if ahead else spot
