import pytest

from shownight.model.panel import Keyboard
from shownight.model.scene import BANKRUPT, LOSE_A_TURN, Board, Wheel
from tests.kit.content import phrase_pack
from tests.kit.table import Table

ANN = 1


def game(phrase, **options):
    return Table("spin", "solo", pack=phrase_pack(phrase), **options).host("start")


def guess(table, letter):
    return table.send(ANN, "spin").send(ANN, "letter", letter=letter)


def board(table):
    return "".join(cell or "_" for cell in table.block(Board).cells)


def test_the_wheel_has_two_bankrupts_one_lost_turn_and_21_amounts():
    values = game("Banana").block(Wheel).values
    assert (values.count(BANKRUPT), values.count(LOSE_A_TURN)) == (2, 1)
    assert (len(values), sum(value > 0 for value in values)) == (24, 21)


def test_hits_pay_value_times_count_and_misses_cost_nothing():
    table = game("Banana cake", wheel=[700])
    assert table.send(ANN, "spin").lines()[0] == "Spin = $700"
    table.send(ANN, "letter", letter="n")
    assert table.lines() == ["Yes, there are 2 N's", "Your Total is $1400"]
    assert guess(table, "z").lines() == ["Sorry, there's no Z", "Your bank holds $1400"]
    assert guess(table, "C").lines() == ["Yes, there's one C", "Your Total is $2100"]
    assert board(table) == "__N_N_ C___"


def test_punctuation_shows_from_the_start_and_a_digit_is_asked_again():
    table = game("X-ray 2", wheel=[100]).send(ANN, "spin")
    assert board(table) == "_-___ 2"
    for typed in ("7", "", "ab", "🎉", "\x1b[A", "-"):
        assert table.refusal(ANN, "letter", letter=typed) == "Type one letter, please."
    assert table.send(ANN, "letter", letter="x").lines()[1] == "Your Total is $100"


def test_a_found_letter_pays_nothing_the_second_time():
    table = guess(game("Banana", wheel=[100]), "a").send(ANN, "spin")
    assert table.refusal(ANN, "letter", letter="Á") == "You have already tried A."
    assert table.lines()[1] == "Your bank holds $300"


def test_a_plain_letter_turns_up_its_accented_forms():
    table = guess(game("Crème brûlée", wheel=[100]), "e")
    assert table.lines()[0] == "Yes, there are 4 E's"
    assert board(table) == "__È_E ____ÉE"


@pytest.mark.parametrize(
    ("phrase", "letter", "shown", "keys"),
    [("Καλή μέρα", "α", "_Α__ ___Α", 24), ("Мой дом", "о", "_О_ _О_", 32)],
)
def test_greek_and_cyrillic_play_on_their_own_alphabets(phrase, letter, shown, keys):
    table = game(phrase, wheel=[100]).send(ANN, "spin")
    [keyboard] = table.panel(ANN).controls
    assert isinstance(keyboard, Keyboard)
    assert len(keyboard.alphabet) == keys
    assert board(table.send(ANN, "letter", letter=letter)) == shown


@pytest.mark.parametrize(("cabin", "left"), [(BANKRUPT, 0), (LOSE_A_TURN, 300)])
def test_only_bankrupt_clears_the_bank(cabin, left):
    table = game("Banana", wheel=[100, cabin])
    while table.send(ANN, "spin").phase != "letter":
        pass
    table.send(ANN, "letter", letter="a")
    misses = iter("cdefghijklm")
    while table.send(ANN, "spin").phase == "letter":
        table.send(ANN, "letter", letter=next(misses))
    assert table.lines()[1] == f"Your bank holds ${left}"


@pytest.mark.parametrize(
    ("phrase", "typed"),
    [("ST. MARY'S LAKE", "st marys lake"), ("SALT & PEPPER", "salt and pepper")],
)
def test_solving_wins_the_bank(phrase, typed):
    table = guess(game(phrase, wheel=[2500]), "l")
    assert table.send(ANN, "solve", text="no idea").lines()[0] == "Sorry, that's not quite correct."
    assert table.send(ANN, "solve", text=typed).lines() == [
        "Congratulations!!!!! Your winnings are $2500"
    ]
    assert (table.phase, table.scores()) == ("over", {"Ann": 2500})


def test_the_last_letter_wins_too():
    table = guess(guess(game("Anna", wheel=[100]), "a"), "n")
    assert table.lines()[-1] == "Congratulations!!!!! Your winnings are $400"
