"""The longest texts are printed whole, inside the window, and clear of each other."""

from itertools import combinations

import pytest

SIZES = pytest.mark.parametrize("size", [(800, 600), (1920, 1080)], ids=str)
PHRASE = "Don't count your chickens before they're hatched, said the 2 wise old farmhands!"
# A text's box is a little larger than its ink.
SLACK = 3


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


def assert_composed(visitor, size):
    printed = visitor.printed()
    slack = SLACK * size[1] / 600
    for text, (left, top, right, bottom) in printed:
        assert not text.endswith("…")
        assert 0 <= left < right <= size[0], text
        assert 0 <= top < bottom <= size[1], text
    for (one, a), (other, b) in combinations(printed, 2):
        overlap = min(min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1]))
        is_key_cap = min(len(one), len(other)) <= 3 and {one, other} & {"1", "2", "3", "W", "Esc"}
        assert overlap <= slack or is_key_cap, (one, other)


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
    assert_composed(ada, size)
    ada.answer("Right ")
    assert_composed(ada, size)
    ada.press("Return")
    ada.answer("Wrong")
    assert_composed(ada, size)


@SIZES
@pytest.mark.parametrize("options", [2, 6])
def test_quick_five(play, pack_file, size, options):
    ada = start(play, "five", pack_file(questions(options)), size=size)
    ada.answer("Wrong")
    assert sum(text.startswith("Wrong") for text in ada.texts()) == options - 1
    assert_composed(ada, size)


@SIZES
def test_letterspin(play, pack_file, size):
    ada = start(play, "spin", pack_file(phrases=[PHRASE]), size=size)
    ada.press("2")
    ada.submit(PHRASE)
    assert PHRASE.upper().replace(" ", "") in "".join(ada.texts())
    assert_composed(ada, size)


def test_a_text_beyond_all_reason_is_cut_short_and_still_plays(play, pack_file):
    ada = start(play, "five", pack_file(questions(length=9000)))
    assert ada.starting("Riddle").endswith("…")
    ada.answer("Right ")
    assert ada.sees("Your total is 100")
