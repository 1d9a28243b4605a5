"""An exported pack reads back the same, and no spreadsheet runs any of it."""

import csv
import io

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from shownight.model.content import Difficulty, Pack, Phrase, Question
from shownight.model.errors import ShownightError
from shownight.model.text import clean
from shownight.packs.reading import read_bytes, read_file
from shownight.packs.writing import EXPORTS, export, write_template
from tests.kit.question_files import unzipped

TRAPS = [
    *"AB120=+-@'\",;|/\\{}~#:*?% ",
    *("True", "False", "A) x", "B) y", "1.0", "-5", "//", "->", "%50%", "[html]", "<b>", "</b>"),
    *(
        "<r>",
        "</r>",
        "_x000D_",
        "&amp;",
        "\\n",
        "top",
        "$CATEGORY:",
        "Question",
        "Answer",
        "typing",
    ),
    *("Text of the question", "####", "::", "easy"),
]
TEXTS = (
    (st.lists(st.sampled_from(TRAPS), max_size=3).map("".join) | st.text(max_size=8))
    .map(clean)
    .filter(bool)
)
MAYBE = st.none() | TEXTS


@st.composite
def any_question(draw):
    options = tuple(draw(st.lists(TEXTS, min_size=2, max_size=6, unique=True)))
    answer = draw(st.integers(0, len(options) - 1))
    level = draw(st.sampled_from([None, *Difficulty]))
    details = (draw(MAYBE), draw(MAYBE), draw(st.booleans()), draw(MAYBE))
    return Question(draw(TEXTS), options, answer, level, *details)


PHRASES = st.builds(Phrase, TEXTS, MAYBE, MAYBE, st.booleans(), MAYBE).filter(
    lambda phrase: phrase.clue or phrase.fits_board
)
PACKS = st.builds(Pack, st.lists(any_question(), max_size=3), st.lists(PHRASES, max_size=3)).filter(
    lambda pack: pack.questions or pack.phrases
)
FORMULAS = Pack([Question("=1+1", ("+2", "-A1", "@SUM(A1)", "-5"), 0)], [Phrase("=cmd", "=x")])


@pytest.mark.parametrize("extension", EXPORTS)
@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(PACKS)
@example(FORMULAS)
@example(Pack([], [Phrase("a{=b}")]))
@example(Pack([Question("Which?", ("B", "A"), 1), Question("<r>x</r>", ("A) x", "B) y"), 0)], []))
@example(Pack([Question("Text of the question", ("True", "False"), 1, credit="typing")], []))
@example(Pack([], [Phrase("True", clue="Is it?"), Phrase("a -> b", "and/or")]))
def test_export_then_import_gives_the_same_pack(extension, pack):
    reading = read_bytes(EXPORTS[extension](pack), "unnamed")

    assert reading.pack == pack
    assert reading.skipped == []


def test_a_csv_cell_never_starts_a_formula():
    rows = list(csv.reader(io.StringIO(EXPORTS[".csv"](FORMULAS).decode("utf-8-sig"))))

    assert rows[1][:5] == ["'=1+1", "'+2", "'-A1", "'@SUM(A1)", "-5"]
    assert {"'=cmd", "'=x"} <= set(rows[2])


def test_a_workbook_holds_formulas_only_as_text():
    parts = unzipped(EXPORTS[".xlsx"](FORMULAS))

    assert b"<t>=1+1</t>" in parts["xl/sharedStrings.xml"]
    assert not any(b"<f>" in part for part in parts.values())


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(ShownightError, match=r"must end in \.json, \.csv, .* or \.zip"):
        export(FORMULAS, tmp_path / "pack.pdf")
    with pytest.raises(ShownightError, match="could not be written"):
        export(FORMULAS, tmp_path / "nowhere" / "pack.csv")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["quiz.xlsx", "quiz.CSV"])
def test_the_template_reads_cleanly_and_is_never_written_over(tmp_path, name):
    write_template(tmp_path / name)
    reading = read_file(tmp_path / name)

    assert [question.right_option for question in reading.pack.questions] == ["Six", "False"]
    assert (len(reading.pack.phrases), reading.skipped) == (1, [])
    with pytest.raises(ShownightError, match="exists already"):
        write_template(tmp_path / name)
