"""The longest texts are printed whole, inside the window, and clear of each other."""

import pytest

SIZES = pytest.mark.parametrize("size", [(800, 600), (1920, 1080)], ids=str)
PHRASE = "Don't count your chickens before they're hatched, said the 2 wise old farmhands!"


def words(start, length):
    return (start + " was a remarkably wide-ranging Mediterranean voyage" * 200)[: length - 1] + "?"


def questions(options=4, length=300):
    return [
        {
            "text": words(f"Riddle {number}", length),
            "options": [
                words(start, 100)
                for start in ["Right ", *(f"Wrong {n}" for n in range(1, options))]
            ],
            "answer": 0,
            "explanation": words("Because", 200),
        }
        for number in range(15)
    ]


def start(play, *arguments, **options):
    visitor = play(*arguments, **options)
    if visitor.sees("Good to know"):
        visitor.press("Return")
    return visitor


@SIZES
def test_summit(play, pack_file, size):
    ada = start(play, "summit", pack_file(questions()), size=size)
    ada.press("2", "3")
    assert len(ada.starting("Riddle")) == 300
    ada.assert_composed()
    ada.answer("Right ")
    ada.assert_composed()
    ada.press("Return")
    ada.answer("Wrong")
    ada.assert_composed()


@SIZES
@pytest.mark.parametrize("options", [2, 6])
def test_quick_five(play, pack_file, size, options):
    ada = start(play, "five", pack_file(questions(options)), size=size)
    ada.answer("Wrong")
    assert sum(text.startswith("Wrong") for text in ada.texts()) == options - 1
    ada.assert_composed()


@SIZES
def test_letterspin(play, pack_file, size):
    ada = start(play, "spin", pack_file(phrases=[PHRASE]), size=size)
    ada.press("2")
    ada.submit(PHRASE)
    assert PHRASE.upper().replace(" ", "") in "".join(ada.texts())
    ada.assert_composed()


def test_a_text_beyond_all_reason_is_cut_short_and_still_plays(play, pack_file):
    ada = start(play, "five", pack_file(questions(length=9000)))
    assert ada.starting("Riddle").endswith("…")
    ada.answer("Right ")
    assert ada.sees("Your total is 100")
