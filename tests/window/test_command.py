"""The real commands, as processes of their own."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.kit.display import focus_on, xdotool
from tests.kit.trivia_mock import HANG

COMMAND = ("-m", "shownight", "window")
GUI_ENTRY = ("-c", "from shownight.cli.window import main; main()")
WITHOUT_TK = (
    "-c",
    "import sys; sys.modules['_tkinter'] = None; from shownight.cli.main import main; main()",
)


@contextmanager
def running(*arguments):
    with subprocess.Popen(
        [sys.executable, *arguments], stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def ending(process):
    complaint = process.communicate(timeout=60)[1]
    return process.returncode, complaint


@pytest.mark.parametrize("command", [COMMAND, GUI_ENTRY], ids=["command", "entry point"])
def test_quitting_mid_question_ends_the_process_and_keeps_the_game(command, home):
    with running(*command, "summit", "--title", "Gran's quiz") as process:
        focus_on("^Shownight$")
        xdotool("key", "Return")
        focus_on("Gran's quiz.*Shownight")
        xdotool("key", "ctrl+q")
        assert ending(process) == (0, "")
    assert home.store.rooms.unfinished("summit")


def test_quitting_mid_fetch_ends_the_process_and_keeps_the_game(service, home):
    service.always(HANG)
    with running(*COMMAND, "summit", "--live") as process:
        focus_on("^Shownight$")
        xdotool("key", "Return")
        service.await_calls(1)
        xdotool("key", "ctrl+q")
        assert ending(process) == (0, "")
    assert home.store.rooms.unfinished("summit")


def test_an_interrupt_ends_it_without_a_traceback():
    with running(*COMMAND) as process:
        focus_on("^Shownight$")
        process.send_signal(signal.SIGINT)
        status, complaint = ending(process)
    assert (status, complaint.strip()) == (130, "")


def test_with_no_display_it_says_what_to_use_instead(monkeypatch):
    monkeypatch.delenv("DISPLAY")
    for command in (COMMAND, GUI_ENTRY):
        with running(*command) as process:
            status, complaint = ending(process)
        assert status == 1
        assert "play in the terminal" in complaint
        assert "Traceback" not in complaint


def test_with_no_tk_it_says_what_to_install_and_the_rest_works():
    with running(*WITHOUT_TK, "window") as process:
        status, complaint = ending(process)
    assert status == 1
    assert "python3-tk" in complaint
    with running(*WITHOUT_TK, "--help") as process:
        assert ending(process) == (0, "")


def test_the_entry_point_shows_its_errors_in_a_box(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SHOWNIGHT_HOME", os.fspath(tmp_path / "file" / "home"))
    with running(*GUI_ENTRY) as process:
        focus_on("^Shownight$")
        assert process.poll() is None
        xdotool("key", "Return")
        status, complaint = ending(process)
    assert status == 1
    assert "Cannot make the data folder" in complaint
