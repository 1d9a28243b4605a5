"""Pipes in the encodings and line ends that Windows gives them."""

import os
import subprocess

import pytest

from tests.kit.terminal import COMMAND, run

TYPED = "Zoë\r\n" + "a\r\n" * 5 + "n\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_piped_input_is_understood_whatever_the_code_page(encoding, tmp_path):
    pack, record = tmp_path / "quiz.csv", tmp_path / "highscore.txt"
    rows = "".join(f"Question {number}?,Yes,No,A\n" for number in range(5))
    pack.write_text(f"question,a,b,answer\n{rows}")
    game = ("five", "--pack", pack, "--highscore", record, "--seed", 1)
    command = (*COMMAND, *map(str, game))
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    subprocess.run(command, input=TYPED.encode(encoding), env=env, capture_output=True, check=True)
    assert record.read_text(encoding="utf-8").split()[0] == "Zoë"


def test_signs_that_the_terminal_lacks_have_stand_ins(tmp_path):
    pack = tmp_path / "quiz.csv"
    rows = "".join(f"¿„Œuf“ → {number} €?,Yes,No,A\n" for number in range(5))
    pack.write_text(f"question,a,b,answer\n{rows}", encoding="utf-8")
    printed = run("five", "--pack", pack, typed=TYPED, PYTHONIOENCODING="ascii").stdout
    assert '"OEuf" -> 3 EUR?' in printed
