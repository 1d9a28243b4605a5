"""Runs the real command through pipes, or on a real pseudo-terminal whose screen can be read."""

import os
import re
import subprocess
import sys

import pytest

COMMAND = (sys.executable, "-m", "shownight")
PATIENCE = 60


def run(*args, typed="", command=COMMAND, cwd=None, **env):
    done = subprocess.run(
        [*command, *map(str, args)],
        input=typed if isinstance(typed, bytes) else typed.encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | env,
        cwd=cwd,
        timeout=PATIENCE,
    )
    done.stdout, done.stderr = (
        out.decode().replace("\r\n", "\n") for out in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


class Terminal:
    def __init__(self, *args, columns=80, rows=24, **env):
        if sys.platform == "win32":
            pytest.skip("Windows has no pseudo-terminal that pexpect can drive")
        import pexpect
        import pyte

        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.Stream(self.screen)
        self.raw = ""
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "COLUMNS", "LINES")
        }
        self.child = pexpect.spawn(
            COMMAND[0],
            [*COMMAND[1:], *map(str, args)],
            env=inherited | {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"} | env,
            dimensions=(rows, columns),
            encoding="utf-8",
            timeout=PATIENCE,
        )
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def prompt(self, start):
        """Wait for a new prompt that starts so, and return the screen."""
        self._read()
        while not re.search(rf"^{re.escape(start)}(.*[?:])?\Z", self.text, re.MULTILINE):
            self._read()
        return self.text

    def reply(self, start, typed):
        shown = self.prompt(start)
        self.child.sendline(typed)
        return shown

    def letter_of(self, option):
        return re.search(rf"\b([A-F])\W+{re.escape(option)}", self.text)[1]

    def exit_status(self):
        import pexpect

        with pytest.raises(pexpect.EOF):  # noqa: PT012
            while True:
                self._read()
        self.child.close()
        assert "Traceback" not in self.raw
        return self.child.exitstatus

    def _read(self):
        chunk = self.child.read_nonblocking(65536, PATIENCE)
        self.raw += chunk
        self._stream.feed(chunk)


def climb(right_options, *args, command=COMMAND, cwd=None):
    """Play plain Summit through pipes as a script would, and return all that it printed."""
    with subprocess.Popen(
        [*command, "summit", *map(str, args)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        encoding="utf-8",
        cwd=cwd,
    ) as game:
        printed = ""
        while character := game.stdout.read(1):
            printed += character
            lines = printed[-2000:].split("\n")
            if re.fullmatch(r"Your answer \(.*\): ", lines[-1]):
                rights = right_options(lines[-6])
                print(
                    next(line[0] for line in lines[-5:-1] if line[3:] in rights),
                    file=game.stdin,
                    flush=True,
                )
            elif lines[-1] == "Play again (y/n)? ":
                print("n", file=game.stdin, flush=True)
    assert game.returncode == 0
    return printed
