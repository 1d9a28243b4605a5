"""Each way of installing gives a game that plays outside the checkout."""

import shutil
import subprocess
import sys

import pytest

from shownight.packs import builtin
from tests.kit.terminal import climb, run
from tests.kit.tools import ROOT, require

pytestmark = pytest.mark.timeout(600)

RIGHT_OPTIONS = {question.text: {question.right_option} for question in builtin.questions()}


def call(*command, cwd=None):
    subprocess.run(list(map(str, command)), cwd=cwd, check=True, capture_output=True)


@pytest.fixture
def clone(tmp_path):
    """A repository of the files as they are now, whether or not they are committed."""
    git, clone = require("git"), tmp_path / "a clone"
    left_out = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "tests", "docs")
    shutil.copytree(ROOT, clone, ignore=left_out)
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        call(git, *identity, *step, cwd=clone)
    return clone


def test_play_py_sets_up_once_and_leaves_input_and_output_to_the_game(clone, tmp_path):
    play = (sys.executable, clone / "play.py")
    first = subprocess.run(
        [*play, "spin"], input="3\n", capture_output=True, text=True, cwd=tmp_path
    )
    assert "Setting up" in first.stderr
    assert first.stdout.split()[0] == "Letterspin"
    assert first.stdout.endswith("Thank you for playing!\n")
    assert run("scores", command=play).stderr == ""
    assert run("juggle", command=play).returncode == 2


def test_a_wheel_and_a_git_url_each_give_the_command(clone, tmp_path):
    scripts = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    python = scripts / "python"
    call(sys.executable, "-m", "venv", scripts.parent)
    call(python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, clone)
    [wheel] = tmp_path.glob("*.whl")
    for source, command in (
        (wheel, [scripts / "shownight"]),
        (f"git+{clone.as_uri()}", [python, "-m", "shownight"]),
    ):
        call(python, "-m", "pip", "install", "--no-compile", source)
        assert "You won $1,000,000" in climb(RIGHT_OPTIONS.get, command=command, cwd=tmp_path)
        call(python, "-m", "pip", "uninstall", "--yes", "shownight")
