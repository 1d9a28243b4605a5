"""From a messy spreadsheet to a practice pack, with nothing but the browser."""

import csv

from playwright.sync_api import expect

from tests.kit.editor import Editor, stored
from tests.kit.media import picture
from tests.kit.pages import Console, Phone
from tests.kit.question_files import xlsx

MENDED = "Which gas do we need?"
PICTURED = "What is this landform?"
SHEET = [
    ["Year 5 science, autumn"],
    [],
    ["No.", "Question ", "A", "B", "C", "Correct", "Marks"],
    [1, "Which planet has rings?", "wrong Mars", "right Saturn", "wrong Venus", "b", 1],
    [2, "  What do bees gather? ", "right nectar", "wrong sand", None, "A)", 1],
    [],
    [3, MENDED, "wrong helium", "wrong neon", "right oxygen", None, 2],
    [4, PICTURED, "right hill", "wrong lake", "wrong cave", "right hill", 1],
    [5, "What is frozen water?", "wrong steam", "wrong dew", "right ice", "C", 1],
]


def test_a_teachers_job(devices, server):
    host = Console.opened(devices, server)
    host.page.get_by_role("link", name="Import and edit packs").click()
    editor = Editor(host.page)
    editor.choose("Science.xlsx", xlsx({"Sheet1": SHEET}))
    editor.has_read(
        "4 questions, 1 skipped", ["right Saturn", "right nectar", "right hill", "right ice"]
    )
    editor.sees("row 7: no right answer is given")
    editor.press("Save the pack")

    expect(editor.field("Question")).to_have_value(MENDED)
    editor.sees("this show needs 5, and it has 4.")
    editor.page.get_by_label("C is right").check()
    editor.sees("Quick Five Ready to play.")
    editor.page.get_by_role("option", name=PICTURED).click()
    editor.choose("hill.png", picture())
    editor.field("Describe the picture").fill("Green ground that rises")
    editor.page.get_by_role("link", name="Packs").click()
    editor.page.get_by_role("link", name="Console").click()

    host.set_up("Quick Five", options={"Seconds to answer": 600}, pack="Science")
    host.press("Open the room")
    ada, bo, cy = (Phone.joined(devices, host.code, name) for name in ("Ada", "Bo", "Cy"))
    host.press("Start")
    asked = []
    for number in range(1, 6):
        for phone in (ada, bo, cy):
            phone.sees(f"Question {number} of 5")
        asked.append(ada.page.locator(".asking-text").inner_text())
        if asked[-1] == PICTURED:
            shown = cy.page.get_by_alt_text("Green ground that rises")
            expect(shown).to_have_js_property("naturalWidth", 64)
        if asked[-1] == MENDED:
            wrong_gas = bo.ticket("wrong").locator(".ticket-text").inner_text()
        ada.answer("right")
        bo.answer("wrong" if asked[-1] in (MENDED, PICTURED) else "right")
        cy.answer("wrong" if asked[-1] in (MENDED, PICTURED) else "right")
        host.press("Reveal")
        ada.sees("Right!")
        host.press("Next")
    assert {MENDED, PICTURED} < set(asked)

    with host.page.expect_popup() as opened:
        host.page.get_by_role("link", name="See the report").click()
    report = Editor(opened.value)
    with report.page.expect_download() as download:
        report.press("Download as CSV")
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    mended = f"{asked.index(MENDED) + 1}. {MENDED}"
    assert [(row["Name"], row[mended]) for row in rows] == [
        ("Ada", "right oxygen"),
        ("Bo", wrong_gas),
        ("Cy", wrong_gas),
    ]

    report.press("Make a practice pack")
    expect(report.page.get_by_role("link", name="Print it")).to_be_visible()
    packs = server.request("GET", "/api/packs", token=server.host_key).json
    [name] = [pack["name"] for pack in packs if pack["name"].startswith("Practice")]
    practice = {
        q["text"]: q["media"] and q["media"]["alt"] for q in stored(server, name)["questions"]
    }
    assert practice == {MENDED: None, PICTURED: "Green ground that rises"}
