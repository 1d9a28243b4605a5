"""What is installed, and what the terminal and the desktop can show."""

import codecs
import platform
import subprocess
import sys
from collections.abc import Iterator

from shownight.cli.checkup.findings import Finding, Level
from shownight.locales import tr
from shownight.model.text import clean

_OPEN_A_WINDOW = "import tkinter; print(tkinter.Tk().getvar('tk_patchLevel'))"
_PATIENCE_SECONDS = 20


def versions() -> Iterator[Finding]:
    from importlib.metadata import version

    system = platform.platform(terse=True)
    python = platform.python_version()
    text = tr("doctor.versions", version=version("shownight"), python=python, system=system)
    yield Finding(Level.OK, text)


def terminal() -> Iterator[Finding]:
    encoding = codecs.lookup(sys.stdout.encoding).name.upper()
    if encoding.startswith("UTF"):
        yield Finding(Level.OK, tr("doctor.terminal.unicode", encoding=encoding))
    else:
        yield Finding(Level.WARNING, tr("doctor.terminal.narrow", encoding=encoding))


def window() -> Iterator[Finding]:
    try:
        import tkinter  # noqa: F401
    except ImportError:
        yield Finding(Level.WARNING, tr("window.no_tk"))
        return
    opened, said = _try_window()
    if opened:
        yield Finding(Level.OK, tr("doctor.window.opens", version=said))
    else:
        yield Finding(Level.WARNING, tr("window.no_display", reason=said))


def _try_window() -> tuple[bool, str]:
    """Whether it opens, and Tk's version or complaint. A broken Tk can hang or end its process."""
    try:
        trial = subprocess.run(
            [sys.executable, "-P", "-c", _OPEN_A_WINDOW],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return False, tr("doctor.window.no_answer")
    if trial.returncode == 0:
        return True, clean(trial.stdout)
    complaint = trial.stderr.partition("TclError: ")[2] or trial.stderr
    return False, clean(complaint.partition("\n")[0]) or tr("doctor.window.no_answer")
