"""A path as paper lanterns against the night, each larger than the last."""

from shownight.locales import render
from shownight.model.scene import Mark, Path
from shownight.window.art import fairground
from shownight.window.art.signs import sign
from shownight.window.paint.box import Box
from shownight.window.paint.inks import CARD, CORAL, GOLD, INK, MIDNIGHT, PAPER, PLUM, SAND, mix
from shownight.window.paint.pen import Pen, arc, polar

_PAPERS = {
    Mark.AHEAD: (mix(MIDNIGHT, PLUM, 0.8), PAPER),
    Mark.CURRENT: (CORAL, CARD),
    Mark.WON: (GOLD, INK),
    Mark.LOST: (mix(MIDNIGHT, PAPER, 0.14), PAPER),
}


def lanterns(pen: Pen, box: Box, path: Path) -> None:
    pen.block(box, MIDNIGHT)
    pen = pen.on(MIDNIGHT)
    fairground.stars(pen, box.inset(8), round(box.w * box.h / 2600))
    ends, sag = (box.at(0, 0.1), box.at(1, 0.1)), box.h * 0.08
    fairground.string(pen, *ends, sag, SAND)
    count = len(path.steps)
    slots = box.inset(box.w * 0.06, 0).within(box.h * 1.3 * count, box.h)
    for place, (step, slot) in enumerate(zip(path.steps, slots.columns(count), strict=True)):
        growth = 0.64 + 0.36 * place / max(1, count - 1)
        radius = min(box.h * 0.3, slot.w * 0.38) * growth
        x, hook = fairground.sagging(*ends, sag, (slot.cx - box.x) / box.w)
        y = box.y + box.h * 0.55
        pen.line([(x, hook), (x, y)], SAND, 1.5)
        _lantern(pen.at(x, y, radius / 30), step.mark)
        label = Box.around(x, y, radius * 1.8, radius)
        pen.text(label, render(step.label), radius * 0.62, _PAPERS[step.mark][1])


def _lantern(pen: Pen, mark: Mark) -> None:
    paper = _PAPERS[mark][0]
    if mark is Mark.WON:
        pen.disc(0, 0, 41, mix(MIDNIGHT, GOLD, 0.22))
        for angle in (-48, -24, 0, 24, 48, 132, 156, 180, 204, 228):
            pen.line([polar(0, 0, 38, angle), polar(0, 0, 45, angle)], GOLD, 2)
    pen.line([(0, 28), (0, 40)], CORAL if mark is Mark.WON else SAND, 3)
    pen.card(Box(-12, -31, 24, 62), SAND, 3)
    pen.oval(0, 0, 33, 27, paper)
    rib = mix(paper, CORAL if mark is Mark.WON else INK, 0.22)
    for width in (11, 24):
        pen.on(paper).line(arc(0, 0, width, 26), rib, 1)
    if mark is Mark.CURRENT:
        pen.line(arc(0, 0, 33, 27), CARD, 2)
    if mark is Mark.LOST:
        sign(pen, "rejected", Box.around(25, -21, 16, 16), SAND)
