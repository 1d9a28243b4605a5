"""A private X display for each test process, and real key and mouse events on it."""

import atexit
import os
import subprocess
import time
from functools import cache

from tests.kit.tools import require


@cache
def private_display():
    """Its name. It lasts as long as the process, since Tk never lets go of a display."""
    server = require("Xvfb")
    require("xdotool")
    read_end, write_end = os.pipe()
    process = subprocess.Popen(
        [
            server,
            "-displayfd",
            str(write_end),
            "-screen",
            "0",
            "1920x1080x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ],
        pass_fds=[write_end],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    atexit.register(_stop, process)
    os.close(write_end)
    with os.fdopen(read_end) as pipe:
        number = pipe.readline().strip()
    assert number, "Xvfb did not start"
    return f":{number}"


def xdotool(*arguments, check=True):
    done = subprocess.run(
        ["xdotool", *map(str, arguments)],
        env=os.environ | {"DISPLAY": private_display()},
        capture_output=True,
        text=True,
        check=check,
        timeout=60,
    )
    return done.stdout.strip()


def focus_on(title):
    deadline = time.monotonic() + 60
    while not (found := xdotool("search", "--onlyvisible", "--name", title, check=False)):
        assert time.monotonic() < deadline, f"No window is titled {title}"
        time.sleep(0.05)
    xdotool("windowfocus", "--sync", found.split()[0])


def _stop(process):
    process.terminate()
    process.wait()
