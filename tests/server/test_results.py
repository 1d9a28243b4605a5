"""Totals, standings and both spreadsheets tell the same story."""

import csv
import io
import zipfile

from python_calamine import CalamineWorkbook

from tests.kit.hosted import Night, right, wrong
from tests.kit.room_client import block


def spreadsheet(night):
    """The rows of the CSV, once the XLSX is found to hold the same."""
    rows = list(csv.reader(io.StringIO(night.get("/results.csv").body.decode("utf-8-sig"))))
    assert [[cell.removeprefix("'") for cell in row] for row in rows] == workbook(night)
    return rows


def workbook(night):
    book = CalamineWorkbook.from_filelike(io.BytesIO(night.get("/results.xlsx").body))
    rows = book.get_sheet_by_index(0).to_python()
    return [[cell.strip() if isinstance(cell, str) else f"{cell:.0f}" for cell in r] for r in rows]


def test_thirty_players_and_every_answer_are_in_the_spreadsheet(server):
    night = Night(server, options={"in_order": True})
    players = [night.join(f"Pupil {number}") for number in range(30)]
    view = night.step("start")
    for question in range(5):
        picks = [right if number % 6 > question else wrong for number in range(30)]
        taps = [players[0].message("answer", turn=view["turn"], choice=p(view)) for p in picks]
        for player, tap in zip(players, taps, strict=True):
            player.send(tap)
        assert all(p.reply_to(tap)["type"] == "ack" for p, tap in zip(players, taps, strict=True))
        night.step("reveal")
        view = night.step("next")
    headings, *rows = spreadsheet(night)
    assert headings[:5] == ["Rank", "Name", "Score", "Right answers", "Out of"]
    assert headings[5:8] == ["1. Question 1?", "1. Right", "1. Points"]
    by_name = {row[1]: row for row in rows}
    assert len(rows) == len(by_name) == 30
    worth = [100, 200, 500, 1000, 2000]
    for number in range(30):
        known = number % 6
        cells = [cell for points in worth[:known] for cell in ("Right", "yes", str(points))]
        expected = [str(26 - 5 * known), f"Pupil {number}", str(sum(worth[:known]))]
        expected += [str(known), "5"]
        assert by_name[f"Pupil {number}"] == expected + cells + ["No", "no", "0"] * (5 - known)


def test_totals_standings_and_export_agree_after_a_void_and_an_overruling(server):
    night = Night(server)
    ada, bo = night.join("Ada"), night.join("Bo")

    def agreed(view):
        table = block(view, "standings")["rows"]
        scores = {row["name"]: row["score"]["args"]["count"] for row in table}
        assert scores == night.scores() == {row["name"]: row["score"] for row in view["seats"]}
        assert scores == {row[1]: int(row[2]) for row in spreadsheet(night)[1:]}
        for player in server.results(night.code)["players"]:
            assert sum(answer["points"] for answer in player["answers"]) == player["score"]
        return scores

    for opening in ("start", "next"):
        view = night.step(opening)
        night.answer(ada)
        night.answer(bo, wrong)
        revealed = night.step("reveal")
    assert agreed(revealed) == {"Ada": 300, "Bo": 0}
    assert agreed(night.step("rekey", choice=wrong(view))) == {"Ada": 100, "Bo": 200}
    assert agreed(night.step("void")) == {"Ada": 100, "Bo": 0}


def test_a_missed_question_leaves_a_gap_in_the_right_columns(server):
    night = Night(server, options={"in_order": True})
    ada, bo = night.join("Ada"), night.join("Bo")
    for opening, players in (("start", [ada]), ("next", [bo]), ("next", [ada, bo])):
        night.step(opening)
        for player in players:
            night.answer(player)
        night.step("reveal")
    headings, *rows = spreadsheet(night)
    assert headings[5::3] == ["1. Question 1?", "2. Question 2?", "3. Question 3?"]
    assert {row[1]: row[7::3] for row in rows} == {
        "Ada": ["100", "", "500"],
        "Bo": ["", "200", "500"],
    }


def test_no_name_or_typed_answer_is_a_live_formula(server):
    night = Night(server, options={"typed": True})
    names = ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "{=A1}", "<r>x</r>", 'a,"b"']
    players = [night.join(name) for name in names]
    night.step("start")
    players[0].sees(phase="question")
    players[0].do("answer", text="=NOW()")
    night.step("reveal")
    rows = spreadsheet(night)
    assert [row[1] for row in workbook(night)[1:]] == names
    assert rows[1][5] == "'=NOW()"
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]
    with zipfile.ZipFile(io.BytesIO(night.get("/results.xlsx").body)) as book:
        assert b"<f" not in book.read("xl/worksheets/sheet1.xml")


def test_an_empty_room_has_headings_alone(server):
    assert spreadsheet(Night(server)) == [["Rank", "Name", "Score"]]
