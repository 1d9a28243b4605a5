"""Every layout that people keep scores in reads right, and ours reads back the same."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shownight.model.text import clean
from shownight.store.highscore_layouts import HighScore, format_record, parse_records


@pytest.mark.parametrize(
    ("text", "records"),
    [
        ("ann 5\nbo lee 7\nann 6\n", [("ann", 5), ("bo lee", 7), ("ann", 6)]),
        ("ann,4", [("ann", 4)]),
        ("Name,Score\nAnn Lee,1500\nBo,2000\n", [("Ann Lee", 1500), ("Bo", 2000)]),
        ("Name,Score\nPlayer 2,800\nBo,1,500\n", [("Player 2", 800), ("Bo", 1500)]),
        ('Name,Score\n"Lee, Ann","1,500"\n', [("Lee, Ann", 1500)]),
        ("Our quiz\n\nScore;Name;Year\n900;Ann;2024\n", [("Ann", 900)]),
        ("Name,Score\nAnn 900\n", [("Ann", 900)]),
        ("Name,Score\nAnn,\nPlayer 2,800\n", [("Ann", 0), ("Player 2", 800)]),
        ("Name,Score\n", []),
        ("Name,Score\nAnn,5\nBo,7\nTotal,12\n", [("Ann", 5), ("Bo", 7)]),
        ("ann score 8\nbo\ncy score 3\n", [("ann", 8), ("bo", 0), ("cy", 3)]),
        ("5\nAnn\n7\n\n9\n2fast\n4\n\n", [("Ann", 5), ("", 7), ("2fast", 9), ("", 4)]),
        ("5\nPlayer 22\n7\n007\n", [("Player 22", 5), ("007", 7)]),
        ("Ann\n5\n\nBo\n7\n", [("Ann", 5), ("Bo", 7)]),
        ("Ann\nQuiz 101\n80.0\nBo\nRivers\n66.67\n", [("Ann", 80), ("Bo", 66)]),
        ("Word game\nName:\n0\n", [("", 0)]),
        ("Word game\nName: Ann\n12\n", [("Ann", 12)]),
        ("Word game\nName:\nAnn\n12\n", [("Ann", 12)]),
        ("Name: Ann\nScore: 12\n", [("Ann", 12)]),
        ("Name: Ann, Score: 12\n", [("Ann", 12)]),
        ("== High scores ==\nAnn\n12\n", [("Ann", 12)]),
        ("# saved in 2024\n1. Ann 12\n2. Bo -3\n", [("Ann", 12), ("Bo", -3)]),
        ("3800", [("", 3800)]),
        ("High score: 3800", [("", 3800)]),
        ("3800 Ann Lee", [("Ann Lee", 3800)]),
        ("Player1,500", [("Player1", 500)]),
        ("Player 2,50", [("Player 2", 50)]),
        ("Ann;66,5", [("Ann", 66)]),
        ("Ann: 3 800 points", [("Ann", 3800)]),
        ("\x1b[31mAnn\x07\u202e 5", [("Ann", 5)]),
        (" \n\n", []),
    ],
)
def test_layouts(text, records):
    assert parse_records(text) == records


@pytest.mark.parametrize("between", [" ", "   ", ",", ", ", ": ", ":", ";", "\t", " - ", " = "])
@pytest.mark.parametrize("score", ["3800", "3,800", "3.800", "3'800", "3\u202f800", "3,800.00"])
def test_separators(between, score):
    assert parse_records(f"Ann Lee{between}{score}\n") == [("Ann Lee", 3800)]


@pytest.mark.parametrize(
    "text", ["milk and eggs", "Ann lots", "\0\1 5\n\0x", "Ann " + "9" * 5000, "a, " * 100_000]
)
def test_other_text_is_not_understood(text):
    assert parse_records(text) is None


@pytest.mark.parametrize(
    "name", ["Ada", "Ann Lee", "Player 2", "42", "007", "Lee, Ann", "Name", "O'Neil", "李", "Аня"]
)
@pytest.mark.parametrize("score", [100, 3800])
def test_an_ordinary_name_is_written_bare(name, score):
    line = format_record(HighScore(name, score))
    assert line == f"{name} {score}\n"
    assert parse_records(line) == [(name, score)]


AWKWARD = st.sampled_from([*"a1 ,.:;\"#-'=|$", "Name", "score", "500", "points"])


@settings(derandomize=True, deadline=None, max_examples=500, database=None)
@given(st.text() | st.lists(AWKWARD).map("".join), st.integers(1, 10**9))
def test_any_name_reads_back_the_same(name, score):
    record = HighScore(clean(name), score)
    assert parse_records(format_record(record)) == [record]


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.lists(AWKWARD | st.sampled_from(["\n", "\t", "\x1b", "Name,Score\n"])).map("".join))
def test_any_text_gives_clean_names(text):
    assert all(name == clean(name) for name, _ in parse_records(text) or [])
