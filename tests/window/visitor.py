"""Uses a real window as a person does: reads its canvas, and sends X key and mouse events."""

import time
from itertools import cycle

import pytest

pytest.importorskip("tkinter")

from shownight.window.beats import Pace
from shownight.window.desktop import Window, new_root
from tests.kit.display import xdotool

AT_ONCE = Pace(0, 0, 0, 0, 0, 0)
FOREVER = 3600


class Visitor:
    def __init__(self, home, request, pace=AT_ONCE, size=(800, 600)):
        self.root = new_root()
        self.window = Window(self.root, home, request, pace)
        self.canvas = self.root.pack_slaves()[0]
        # Clicks in a row land apart, or they would be double clicks.
        self._nudges = cycle((-6, 0, 6))
        self.clicked_at = 0
        self.canvas.bind_all("<Button-1>", lambda event: setattr(self, "clicked_at", event.time))
        self.resize(*size)
        self.wait_until(lambda: self.root.tk.call("focus"))
        self.settle()

    def close(self):
        self.window.close()
        assert self.window.failure is None

    def resize(self, width, height):
        self.root.geometry(f"{width}x{height}+0+0")
        self.wait_until(lambda: self.canvas.winfo_width() == width)
        self._catch_up()

    def printed(self):
        """Each text on the canvas, with the box that it fills, from back to front."""
        canvas = self.canvas
        items = (item for item in canvas.find_all() if canvas.type(item) == "text")
        found = ((canvas.itemcget(item, "text"), canvas.bbox(item)) for item in items)
        return [(text, box) for text, box in found if text]

    def texts(self):
        return [text for text, _ in self.printed()]

    def sees(self, part):
        return any(part in text for text in self.texts())

    def middle_of(self, text):
        boxes = [box for printed, box in self.printed() if printed == text]
        assert boxes, f"{text!r} is not among {self.texts()}"
        left, top, right, bottom = boxes[-1]
        return (left + right) // 2, (top + bottom) // 2

    def starting(self, start):
        return next(text for text in self.texts() if text.startswith(start))

    def letter_of(self, start):
        """The key of the answer that starts so: the letter printed just before it."""
        texts = self.texts()
        return texts[texts.index(self.starting(start)) - 1].lower()

    def answer(self, start):
        self.press(self.letter_of(start))

    def climb(self, questions):
        for _ in range(questions):
            self.answer("Right ")
            self.press("Return")

    def has_focus(self, text):
        x, y = self.middle_of(text)
        left, top, right, bottom = self.canvas.bbox("focus") or (0, 0, 0, 0)
        return left < x < right and top < y < bottom

    def press(self, *keys, settle=True):
        for key in keys:
            self.send("key", "--delay", 0, key, settle=settle)

    def type(self, text):
        self.send("type", "--delay", 4, text)

    def submit(self, text):
        self.type(text)
        self.press("Return")

    def click(self, text, times=1):
        x, y = self.middle_of(text)
        x += self.canvas.winfo_rootx()
        y += self.canvas.winfo_rooty() + next(self._nudges)
        self.send("mousemove", x, y, "click", "--delay", 1, "--repeat", times, 1)

    def send(self, *arguments, settle=True):
        xdotool(*arguments)
        self._catch_up()
        if settle:
            self.settle()

    def settle(self):
        self.wait_until(lambda: self.window.closed or not self.window.app.shell.busy)
        self._catch_up()

    def wait_for(self, part):
        self.wait_until(lambda: self.sees(part))

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, self.texts()
            time.sleep(0.003)
            self._catch_up()

    def _catch_up(self):
        """Tk's update makes a round trip to the X server, so every event sent so far is handled."""
        if not self.window.closed:
            self.root.update()
        if self.window.failure:
            raise self.window.failure
