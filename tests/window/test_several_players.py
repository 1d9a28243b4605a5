from dataclasses import replace

from tests.window.conftest import PHRASES
from tests.window.visitor import AT_ONCE, FOREVER


def test_people_and_a_computer_join_and_play_to_the_podium(visit, home):
    ada = visit("five")
    ada.click("More players")
    ada.click("Add a person")
    ada.type("Bo")
    ada.click("Add a computer")
    ada.click("Weak")
    ada.click("Done")
    assert ada.sees("Ada, Bo, Computer 3")
    ada.press("Return")
    for _ in range(5):
        assert ada.sees("Ada to answer")
        ada.answer("Right ")
        assert ada.sees("Bo to answer")
        ada.answer("Wrong")
        assert ada.sees("3 of 3 have answered")
        ada.press("Return", "Return")
    assert {"Final standings", "3,800 points", "0 points", "Computer 3"} <= set(ada.texts())
    assert ada.middle_of("Ada")[1] < ada.middle_of("Bo")[1]


def test_a_double_click_answers_once(play):
    ada = play("five", players="Ada,Bo")
    x, y = ada.middle_of(ada.starting("Right "))
    ada.send("mousemove", x, y, "click", 1)
    assert ada.sees("Bo to answer")
    # The second half comes after the window has moved on, within the time of a double click.
    ada.canvas.event_generate("<Button-1>", x=x, y=y, rootx=x, rooty=y, time=ada.clicked_at + 150)
    ada.settle()
    assert ada.sees("Bo to answer")
    ada.answer("Right ")
    ada.press("Return", "Return")
    ada.click(ada.starting("Right "), times=2)
    assert ada.sees("Bo to answer")


def test_a_held_key_answers_once(play):
    ada = play("five", players="Ada,Bo")
    presses = []
    ada.canvas.bind_all("<KeyRelease>", presses.append)
    try:
        ada.send("keydown", "a")
        ada.wait_until(lambda: len(presses) > 3)
    finally:
        ada.send("keyup", "a")
    assert ada.sees("Bo to answer")


def test_everyone_climbs_with_their_own_helps_and_flags(play):
    ada = play("summit", players="Ada,Bo")
    assert ada.sees("Ada, Bo")
    ada.press("1")
    assert ada.texts().count("used") == 1
    assert sum(text.startswith("Wrong") for text in ada.texts()) == 1
    ada.answer("Right ")
    assert not ada.sees("used")
    assert sum(text.startswith("Wrong") for text in ada.texts()) == 3
    ada.answer("Wrong")
    ada.press("Return")
    assert ada.sees("One is still climbing.")


def test_the_dash_takes_a_buzz_from_people_only(play, pack_file):
    phrases = [PHRASES[0] + "!" * count for count in range(5)]
    ada = play("spin", pack_file(phrases=phrases), "Ada,Bo,computer:weak")
    ada.click("Buzz")
    assert ada.texts().count("Bo") == 2
    assert ada.texts().count("Computer") == 1
    ada.click("Bo")
    ada.submit(PHRASES[0])
    assert ada.sees("Bo solves it")


def test_a_computers_moves_are_shown_one_at_a_time(play):
    options = {"dash": False, "wheel": [100]}
    pace = replace(AT_ONCE, computer=FOREVER)
    ada = play("spin", players="Ada,computer:weak", options=options, pace=pace)
    ada.click("Pass")
    assert ada.sees("Computer to play.")
    assert "Pass" not in ada.texts()
    ada.press("Return")
    assert ada.sees("Computer: Spin = $100")


def test_a_deadline_passes_with_nobody_at_the_keys(play):
    ada = play("five", players="Ada,Bo", options={"seconds": 1})
    ada.wait_for("The right answer is")
