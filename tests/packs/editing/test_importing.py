import re
from pathlib import Path

import pytest

from shownight.model.content import Pack, Question
from shownight.model.errors import ShownightError
from shownight.packs import reading
from shownight.packs.editing.exporting import exported
from shownight.packs.editing.faults import NO_ANSWER
from shownight.packs.editing.importing import ROWS_SHOWN, IfTaken, Plan, for_a_page, preview, store
from shownight.packs.library import NameTakenError
from shownight.packs.reading import AnswerStyle, Hints
from shownight.packs.writing import as_file
from tests.kit.content import question
from tests.kit.media import media_pack, picture

SHEET = b"""Question,A,B,C,Answer,Topic
Which is a fish?,Cod,Hen,Cow,A,Animals
Which is a bird?,Cod,Hen,Cow,,Animals
Which says moo?,Cod,Hen,Cow,Horse,Animals
Which has no options?,,,,,Animals
Which lays eggs on land?,Cod,Hen,Cow,B,Animals
"""


def texts(desk, name="p"):
    return [entry.text for entry in desk.open(name).manuscript.questions]


def test_skipped_questions_can_be_kept_to_mend_but_are_not_played(desk):
    seen = preview(SHEET, Plan())
    assert (seen.questions.count, seen.skipped.count, seen.mendable) == (2, 3, 2)
    store(desk, SHEET, Plan(name="p", keep_skipped=True))
    assert desk.open("p").manuscript.questions[2:] == [
        Question(text, ("Cod", "Hen", "Cow"), NO_ANSWER, category="Animals")
        for text in ("Which is a bird?", "Which says moo?")
    ]
    assert desk.library.load("p").questions == list(seen.questions.first)


def test_a_kind_of_question_that_no_show_asks_is_not_kept():
    gift = b"Fish? {=Cod ~Hen}\n\nMatch. {=a -> b =c -> d =e -> f}\n\nEssay. {}\n"
    seen = preview(gift, Plan())
    assert (seen.skipped.count, seen.mendable) == (2, 0)


def test_a_name_in_use_is_refused_replaced_or_added_to(desk):
    store(desk, SHEET, Plan(name="p", keep_skipped=True))
    before, more = texts(desk), b"Question,A,B,Answer\nNew?,Yes,No,A\n"
    with pytest.raises(NameTakenError):
        store(desk, more, Plan(name="P"))
    store(desk, more, Plan(name="p", if_taken=IfTaken.APPEND))
    assert texts(desk) == [*before, "New?"]
    store(desk, more, Plan(name="p", if_taken=IfTaken.REPLACE))
    assert texts(desk) == ["New?"]


@pytest.mark.parametrize("if_taken", IfTaken)
@pytest.mark.parametrize("data", [b"", b"\x89PNG\r\n\x1a\n", b"Question,A,B,Answer\nQ?,x,y,\n"])
def test_a_failed_import_stores_nothing_and_loses_nothing(desk, data, if_taken):
    desk.library.add("p", Pack([question(1)]))
    before = desk.open("p")
    for name in ("p", "new"):
        with pytest.raises(ShownightError, match=r"^bad\.csv: "):
            store(desk, data, Plan("bad.csv", name=name, if_taken=if_taken, keep_skipped=True))
    assert desk.open("p") == before
    assert not desk.library.has("new")


@pytest.mark.parametrize("if_taken", [IfTaken.REPLACE, IfTaken.APPEND])
def test_a_zip_brings_its_pictures_with_it(desk, if_taken):
    pack, files = media_pack(picture())
    desk.library.add("p", Pack())
    store(desk, as_file(pack, ".zip", files), Plan(name="p", if_taken=if_taken))
    assert reading.read_bytes(exported(desk.library, "p", ".zip"), "p").media == files


def test_a_long_file_is_counted_whole_and_shown_in_part():
    rows = "".join(f"Question {number}?,Yes,No\n" for number in range(ROWS_SHOWN + 5))
    plan = Plan(hints=Hints(answers=AnswerStyle.FIRST))
    seen = preview(f"Question,A,B\n{rows}".encode(), plan).questions
    assert (seen.count, len(seen.first)) == (ROWS_SHOWN + 5, ROWS_SHOWN)


def test_advice_names_a_field_of_the_page_wherever_the_readers_name_an_option():
    source = "".join(map(Path.read_text, Path(reading.__file__).parent.rglob("*.py")))
    options = {*re.findall(r"[ (](--[a-z][a-z-]+)", source)}
    options |= {f"--answers {style}" for style in AnswerStyle}
    assert "--encoding" in options
    assert [option for option in options if "--" in for_a_page(f"use {option}")] == []
    assert for_a_page("use --answers first") == "use “Right answers: always the first option”"
    assert for_a_page('"git --force" or --no-such') == '"git --force" or --no-such'
    assert "shownight pack" in source
    commands = re.findall(r"`shownight [^`]*`[^.]*\.", source)
    assert [command for command in commands if "`" in for_a_page(command)] == []
