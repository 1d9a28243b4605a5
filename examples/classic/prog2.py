"""prog2.py: solo Letterspin as one short program.

Spin the wheel, guess letters and solve the hidden phrase. The phrases and the
wheel come from PhraseGen.py, which must be in the same folder.

Run it with: python3 prog2.py
"""

from PhraseGen import *  # isort: skip

import io
import random
import sys
import unicodedata

TITLE = "Letterspin"
HIDDEN = "_ "
BANKRUPT, LOSE_A_TURN = -2, -1
SOLVE, QUIT = 2, 3
LONGEST_GUESS = 200
INTERRUPTED = 130

# Unicode splits most accents from their letters, but not these.
SPELLED_AS = {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Þ": "TH"}


def spin(wheel_values: list[int]) -> int:
    """Return one value of the wheel: -2 is Bankrupt, -1 is Lose a turn."""
    return random.choice(wheel_values)


def user_selection() -> int:
    """Show the menu, ask until the input is valid, and return 1, 2 or 3."""
    print("1. Spin")
    print("2. Solve")
    print("3. Quit Game")
    while True:
        choice = ask("What would you like to do? ")
        if choice in ("1", "2", "3"):
            return int(choice)
        print("Type a number from 1 to 3.")


def build_board_list(phrase: str, board: list[str]) -> list[str]:
    """Fill the board with one item per character of the phrase; return it.

    A letter is "_ " and a space is " ". Digits and punctuation are shown.
    """
    board.clear()
    for character in phrase:
        if character.isalpha():
            board.append(HIDDEN)
        elif character == " ":
            board.append(" ")
        else:
            board.append(character + " ")
    return board


def update_list(phrase: str, board: list[str], letter: str) -> list[str]:
    """Show every place of the letter on the board, and return the board."""
    for place, character in enumerate(phrase):
        if plain(letter) in list(plain(character)):
            board[place] = character.upper() + " "
    return board


def print_board(board: list[str], category: str) -> None:
    """Print the title, the board, and the category centred below it."""
    row = "".join(board)
    print()
    print(TITLE.center(len(row)).rstrip())
    print(row)
    print(category.center(len(row)).rstrip())
    print()


def plain(text: str) -> str:
    """Return only the capitals and digits of a text, without accents."""
    parts = unicodedata.normalize("NFD", text.upper())
    parts = parts.replace("И\N{COMBINING BREVE}", "Й")  # a letter of its own
    kept = [part for part in parts if part.isalnum()]
    return "".join(SPELLED_AS.get(part, part) for part in kept)


def spellings(text: str) -> set[str]:
    """Return the plain forms of a text: & may be left out or spelled out."""
    return {plain(text), plain(text.replace("&", "and"))}


def ask(prompt: str) -> str:
    """Show the prompt, and return the reply without spaces around it."""
    reply = input(prompt)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        print()  # a piped reply is not echoed, so nothing has ended the line
    return unicodedata.normalize("NFC", reply.strip())


def ask_letter(tried: set[str]) -> str:
    """Ask until the reply is one new letter, and return it as a capital."""
    while True:
        reply = ask("Guess Letter: ")
        letter = plain(reply)
        if not (reply.isalpha() and len(reply) == len(letter) == 1):
            print("Type one letter, please.")
        elif letter in tried:
            print(f"You have already tried {letter}.")
        else:
            return letter


def ask_guess() -> str:
    """Ask until the reply could be a solution, and return it."""
    while True:
        guess = ask("What's your guess? ")
        if plain(guess) and len(guess) <= LONGEST_GUESS:
            return guess
        print("Type a few words, please.")


def report_letter(letter: str, count: int, bank: int) -> None:
    """Say how many places the letter turned up and, if any, the new total."""
    if count == 0:
        print(f"Sorry, there's no {letter}")
        return
    if count == 1:
        print(f"Yes, there's one {letter}")
    else:
        print(f"Yes, there are {count} {letter}'s")
    print(f"Your Total is ${bank}")


def play(phrase: str, category: str) -> None:
    """Play one game, until no letter is hidden or the player quits."""
    board = build_board_list(phrase, [])
    tried: set[str] = set()
    bank = 0
    print_board(board, category)
    while board.count(HIDDEN) > phrase.count("_"):  # these only look hidden
        choice = user_selection()
        if choice == QUIT:
            print("Thank you for playing!")
            return
        if choice == SOLVE:
            solve(phrase, board, category)
            continue
        value = spin(wheel_values)
        if value == BANKRUPT:
            print("Bankrupt! The storm empties your bank.")
            bank = 0
        elif value == LOSE_A_TURN:
            print("Lose a turn! The shutter is down, but your bank is safe.")
        else:
            print(f"Spin = ${value}")
            letter = ask_letter(tried)
            tried.add(letter)
            hidden_before = board.count(HIDDEN)
            update_list(phrase, board, letter)
            count = hidden_before - board.count(HIDDEN)
            bank += value * count
            print_board(board, category)
            report_letter(letter, count, bank)
    print(f"Congratulations!!!!! Your winnings are ${bank}")


def solve(phrase: str, board: list[str], category: str) -> None:
    """Ask for the solution and, if it is right, show the whole board."""
    if spellings(ask_guess()).isdisjoint(spellings(phrase)):
        print("Sorry, that's not quite correct.")
        return
    for letter in plain(phrase):
        update_list(phrase, board, letter)
    print_board(board, category)


def main() -> int:
    """Play a random phrase, and return the program's exit status."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # for consoles without accents
    phrase, category = GeneratePhrase()
    try:
        play(unicodedata.normalize("NFC", phrase.strip()), category)
    except EOFError:
        print()
    except KeyboardInterrupt:
        print()
        return INTERRUPTED
    return 0


if __name__ == "__main__":
    sys.exit(main())
