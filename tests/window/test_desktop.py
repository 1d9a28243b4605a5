"""Keys and wheels as each system sends them."""

import pytest

from shownight.window.ui.keys import is_chord

CONTROL, BIT_8, WINDOWS_ALT = 0x4, 0x8, 0x20000


@pytest.mark.parametrize(
    ("system", "modifiers", "chord"),
    [
        pytest.param("win32", BIT_8, False, id="Num Lock"),
        pytest.param("win32", CONTROL | WINDOWS_ALT, False, id="AltGr"),
        pytest.param("win32", WINDOWS_ALT | BIT_8, True, id="Alt"),
        pytest.param("win32", CONTROL, True, id="Control"),
        pytest.param("aqua", BIT_8, True, id="Command"),
        pytest.param("aqua", 0x10, False, id="Option"),
    ],
)
def test_what_is_a_chord(system, modifiers, chord):
    assert is_chord(system, modifiers) is chord


def test_a_chord_answers_nothing_and_reaches_the_desktop(play):
    ada = play("five")
    before, passed_on = ada.texts(), []
    ada.root.bind_all("<Alt-a>", passed_on.append)
    ada.press("alt+a", "ctrl+a")
    assert ada.texts() == before
    assert len(passed_on) == 1


def test_a_long_menu_turns_one_page_for_each_stroke(visit, pack_file):
    questions = [
        {"text": f"Riddle {n}?", "options": ["Yes", "No"], "answer": 0, "category": f"Topic {n:02}"}
        for n in range(60)
    ]
    ada = visit("five", pack_file(questions))
    ada.click("A bit of everything")
    ada.send("click", 5)
    assert ada.sees("Topic 30")
    ada.press("Next", "Next")
    assert ada.sees("Topic 59")
    for moment in range(1000, 1200, 20):
        ada.canvas.event_generate("<MouseWheel>", delta=1, time=moment)
    assert ada.sees("Topic 30")
    ada.press("Prior")
    assert ada.sees("Topic 00")
