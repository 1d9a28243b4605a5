"""CSV and XLSX. No cell is ever a live formula."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Any

from shownight.model.content import MAX_OPTIONS, OPTION_LETTERS, Pack, Phrase, Question
from shownight.model.errors import ShownightError
from shownight.packs.reading.own_layout import (
    PHRASE_HEADINGS,
    QUESTION_HEADINGS,
    SHARED_HEADINGS,
    defused,
)

_WIDTHS = {"Question": 60, "Explanation": 50, "Phrase": 40, "Clue": 50, "Kids": 7}
_USUAL_WIDTH = 18
_LONGEST_CELL = 32_766


def pack_as_csv(pack: Pack) -> bytes:
    """One table, in which a row is either a question or a phrase."""
    no_question, no_phrase = [""] * len(QUESTION_HEADINGS), [""] * len(PHRASE_HEADINGS)
    rows = [
        [*QUESTION_HEADINGS, *PHRASE_HEADINGS, *SHARED_HEADINGS],
        *([*_question(question), *no_phrase, *_shared(question)] for question in pack.questions),
        *([*no_question, *_phrase(phrase), *_shared(phrase)] for phrase in pack.phrases),
    ]
    text = io.StringIO()
    csv.writer(text).writerows(map(defused, row) for row in rows)
    # Without the byte-order mark, Excel does not read UTF-8.
    return text.getvalue().encode("utf-8-sig")


def pack_as_xlsx(pack: Pack, tips: dict[str, dict[str, object]] | None = None) -> bytes:
    """A sheet of questions and one of phrases. `tips` are Excel's input rules, by heading."""
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        questions = (_question(question) + _shared(question) for question in pack.questions)
        phrases = (_phrase(phrase) + _shared(phrase) for phrase in pack.phrases)
        for name, headings, rows in (
            ("Questions", QUESTION_HEADINGS + SHARED_HEADINGS, questions),
            ("Phrases", PHRASE_HEADINGS + SHARED_HEADINGS, phrases),
        ):
            _add_sheet(workbook, name, headings, rows, tips or {})
    return file.getvalue()


def _add_sheet(
    workbook: Any,
    name: str,
    headings: Sequence[str],
    rows: Iterable[list[str]],
    tips: dict[str, dict[str, object]],
) -> None:
    sheet = workbook.add_worksheet(name)
    # Columns formatted as text keep a typed 1/2 from becoming a date.
    as_text = workbook.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
    bold = workbook.add_format({"bold": True, "bottom": 1, "bg_color": "#F7F0E1"})
    sheet.freeze_panes(1, 0)
    for column, heading in enumerate(headings):
        sheet.set_column(column, column, _WIDTHS.get(heading, _USUAL_WIDTH), as_text)
        sheet.write_string(0, column, heading, bold)
        if heading in tips:
            sheet.data_validation(1, column, sheet.xls_rowmax - 1, column, dict(tips[heading]))
    for number, row in enumerate(rows, 1):
        for column, cell in enumerate(row):
            if len(cell) > _LONGEST_CELL:
                raise ShownightError(f"Row {number + 1} of {name} is too long for Excel.")
            if cell:
                # XlsxWriter would copy a text between <r> and </r> into the file as raw XML.
                sheet.write_string(number, column, f" {cell}" if cell[:3] == "<r>" else cell)


def _question(question: Question) -> list[str]:
    return [
        question.text,
        *question.options,
        *[""] * (MAX_OPTIONS - len(question.options)),
        OPTION_LETTERS[question.answer],
        str(question.difficulty or ""),
        question.explanation or "",
    ]


def _phrase(phrase: Phrase) -> list[str]:
    return [phrase.text, phrase.clue or ""]


def _shared(entry: Question | Phrase) -> list[str]:
    return [entry.category or "", "yes" if entry.kids else "", entry.credit or ""]
