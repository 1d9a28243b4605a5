"""A room's results, and the same as a spreadsheet in which no cell is a live formula."""

import csv
import io
from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from shownight.locales import tr
from shownight.model.roster import Seat
from shownight.model.show import AnswerResult, Result
from shownight.packs.reading.own_layout import defused
from shownight.room.state import RoomState

_Cell: TypeAlias = str | int
_Asked: TypeAlias = tuple[str, int]
"""A question's text, and how often it had come up: a small pack may repeat one."""

_COLUMN_WIDTH = 16


class EveningPlace(Struct, frozen=True):
    seat: Seat
    name: str
    score: int
    rank: int


class Results(Struct, frozen=True, omit_defaults=True):
    players: list[Result]
    evening: list[EveningPlace] | None = None


def results_of(room: RoomState) -> Results:
    """A copy, which later play does not change."""
    players = room.game.show.results(room.game.state)
    if room.evening is None:
        return Results(players)
    totals, names = room.evening.totals, room.seating.roster.names
    places = [
        EveningPlace(seat, names[seat], totals[seat], totals.rank(seat))
        for seat in totals.best_first()
    ]
    return Results(players, places)


def as_csv(results: Results) -> bytes:
    text = io.StringIO()
    rows = ([defused(str(cell)) for cell in row] for row in _table(results))
    csv.writer(text).writerows(rows)
    # Without the byte-order mark, Excel does not read UTF-8.
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(results: Results) -> bytes:
    import xlsxwriter

    file, table = io.BytesIO(), _table(results)
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet(tr("server.sheet.title"))
        sheet.freeze_panes(1, 2)
        sheet.set_column(1, len(table[0]) - 1, _COLUMN_WIDTH)
        sheet.set_row(0, None, workbook.add_format({"bold": True, "text_wrap": True, "bottom": 1}))
        for number, row in enumerate(table):
            for column, cell in enumerate(row):
                if isinstance(cell, int):
                    sheet.write_number(number, column, cell)
                elif cell:
                    # XlsxWriter would copy a text between <r> and </r> into the file as raw XML.
                    sheet.write_string(number, column, f" {cell}" if cell[:3] == "<r>" else cell)
    return file.getvalue()


def _table(results: Results) -> list[list[_Cell]]:
    """A row for each player, with three columns for each question."""
    answers = [_by_question(player.answers) for player in results.players]
    questions = _in_order(answers)
    evening = {place.seat: place for place in results.evening or ()}
    fixed = ["rank", "name", "score", *(["evening_rank", "evening_score"] if evening else [])]
    headings: list[_Cell] = [tr(f"server.sheet.{heading}") for heading in fixed]
    for number, (text, _) in enumerate(questions, 1):
        parts = ("answer", "right", "points")
        headings += [tr(f"server.sheet.{part}", number=number, question=text) for part in parts]
    verdicts = {True: tr("server.sheet.yes"), False: tr("server.sheet.no")}
    table = [headings]
    for player, given in zip(results.players, answers, strict=True):
        row: list[_Cell] = [player.rank, player.name, player.score]
        if place := evening.get(player.seat):
            row += [place.rank, place.score]
        for answer in map(given.get, questions):
            row += [answer.text, verdicts[answer.right], answer.points] if answer else ["", "", ""]
        table.append(row)
    return table


def _by_question(answers: Sequence[AnswerResult]) -> dict[_Asked, AnswerResult]:
    seen: Counter[str] = Counter()
    keyed = {}
    for answer in answers:
        seen[answer.question] += 1
        keyed[answer.question, seen[answer.question]] = answer
    return keyed


def _in_order(answers: Sequence[dict[_Asked, AnswerResult]]) -> list[_Asked]:
    """Merge the players' questions, each of whom may have missed some."""
    order: list[_Asked] = []
    placed: set[_Asked] = set()
    for given in sorted(answers, key=len, reverse=True):
        if not placed.issuperset(given):
            place = 0
            for asked in given:
                if asked not in placed:
                    order.insert(place, asked)
                    placed.add(asked)
                place = order.index(asked) + 1
    return order
