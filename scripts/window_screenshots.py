"""Remakes the window's pictures in docs/images from a real game. It needs ImageMagick.

python -m scripts.window_screenshots
"""

import os
import subprocess
import tempfile
from pathlib import Path

from shownight.packs import builtin
from shownight.play.home import Home
from shownight.play.players import Player
from shownight.window import Request
from tests.kit.display import private_display
from tests.kit.tools import ROOT
from tests.window.visitor import Visitor

WIDTH, HEIGHT = 1920, 1080
SHRUNK_TO = "1120x"


def photograph(visitor: Visitor, name: str) -> None:
    visitor.send("mousemove", 1, 1)
    path = ROOT / "docs" / "images" / f"window-{name}.png"
    path.parent.mkdir(exist_ok=True)
    picture = subprocess.run(
        ["import", "-window", "root", "ppm:-"], check=True, capture_output=True
    )
    shrink = ["-resize", SHRUNK_TO, "+dither", "-colors", "255", "-strip"]
    subprocess.run(["convert", "-", *shrink, f"png8:{path}"], input=picture.stdout, check=True)


def climb(visitor: Visitor, questions: int) -> None:
    answers = {question.text: question.right_option for question in builtin.questions()}
    for _ in range(questions):
        texts = visitor.texts()
        right = next(answers[text] for text in texts if text in answers)
        visitor.press(texts[texts.index(right) - 1].lower(), "Return")


def main() -> None:
    os.environ["DISPLAY"] = private_display()
    with tempfile.TemporaryDirectory() as folder, Home.open(Path(folder)) as home:
        request = Request("summit", players=(Player("Ada"),), seed=4)
        visitor = Visitor(home, request, size=(WIDTH, HEIGHT))
        visitor.press("Return")
        climb(visitor, 10)
        visitor.press("2", "3")
        photograph(visitor, "summit")
        visitor.press("w", "Return", "Escape")
        photograph(visitor, "start")
        visitor.close()


if __name__ == "__main__":
    main()
