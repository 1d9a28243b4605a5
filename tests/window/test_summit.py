import re
from dataclasses import replace

import pytest

from tests.window.visitor import AT_ONCE, FOREVER


def test_fifteen_right_answers_win_and_enter_the_best_scores(play):
    ada = play("summit")
    assert "Shownight" in ada.root.title()
    ada.climb(14)
    ada.click(ada.starting("Right "))
    assert {"Round 15", "You won $1,000,000"} <= set(ada.texts())
    ada.click("Back to the menu")
    assert {"Play Summit", "1. Ada", "$1,000,000"} <= set(ada.texts())
    assert not ada.sees("Continue")


@pytest.mark.parametrize(("climbed", "prize"), [(4, "$0"), (6, "$500"), (11, "$16,000")])
def test_a_fall_ends_at_the_hut_below(play, climbed, prize):
    ada = play("summit")
    ada.climb(climbed)
    told = f"The right answer is {ada.letter_of('Right ').upper()} ({ada.starting('Right ')})."
    ada.answer("Wrong")
    assert {f"Round {climbed + 1}", f"You won {prize}", told} <= set(ada.texts())


def test_walking_away_asks_first(play):
    ada = play("summit")
    ada.climb(3)
    ada.press("w")
    assert ada.sees("Walk away with $200?")
    ada.press("a", "Escape")
    assert ada.sees("Question 4 of 15")
    ada.press("W", "Return")
    assert ada.sees("Question 4 of 15")
    ada.press("w", "y")
    assert {"Round 4", "You won $200"} <= set(ada.texts())


def test_all_three_helps_on_one_question_stay_in_view_and_are_spent(play):
    ada = play("summit")
    ada.press("1", "2")
    ada.click("Poll the Room")
    texts = ada.texts()
    assert sum(text.startswith("Wrong") for text in texts) == 1
    assert sum(int(text[:-1]) for text in texts if text.endswith("%")) == 100
    assert ada.sees("The room votes")
    assert ada.sees("Your friend")
    assert texts.count("used") == 3

    dropped = re.search(r"cut away (\w)", ada.starting("The shears"))[1]
    ada.press(dropped.lower(), "1", "2", "3")
    assert [text for text in ada.texts() if not text.startswith("Click an answer")] == texts
    ada.climb(1)
    assert ada.texts().count("used") == 3
    assert not ada.sees("Your friend")


def test_a_second_game_has_other_questions_and_a_full_rucksack(play):
    ada = play("summit")
    asked = []
    for way_on in (["Return"], ["Escape", "Return"], []):
        assert ada.sees("Question 1 of 15")
        assert not ada.sees("used")
        asked.append(ada.starting("Riddle"))
        ada.press("1")
        ada.climb(1)
        asked.append(ada.starting("Riddle"))
        ada.answer("Wrong")
        ada.press(*way_on)
    assert len(set(asked)) == 6


def test_the_reveal_waits_for_a_beat_that_can_be_skipped(play):
    ada = play("summit", pace=replace(AT_ONCE, lock_in=FOREVER, last_reveal=FOREVER))
    right = ada.letter_of("Right ")
    ada.answer("Wrong")
    ada.press(right, "1", "w")
    assert ada.sees("Locked in")
    assert not ada.sees("Sorry")
    ada.press("Return")
    assert ada.sees("Sorry, that's wrong")
    assert not ada.sees("You won")
    ada.click("Summit")
    assert ada.sees("You won $0")


def test_the_beat_ends_by_itself(play):
    ada = play("summit", pace=replace(AT_ONCE, lock_in=0.05, arrival=0.05))
    ada.answer("Right ")
    ada.wait_for("Right! You have $50.")


def test_a_game_closed_mid_question_is_continued(play, visit):
    ada = play("summit")
    ada.climb(2)
    ada.press("2")
    before = ada.texts()
    ada.press("ctrl+q")
    assert ada.window.closed

    ada = visit()
    ada.click("Continue Ada's game")
    assert ada.texts() == before


def test_closing_during_the_beat_does_not_undo_the_answer(play, visit):
    ada = play("summit", pace=replace(AT_ONCE, lock_in=FOREVER))
    ada.answer("Right ")
    ada.press("ctrl+q")
    ada = visit()
    ada.press("c")
    assert ada.sees("Right! You have $50.")
