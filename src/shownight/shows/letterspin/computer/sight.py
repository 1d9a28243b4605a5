"""The facts that a computer takes from the scene. It remembers nothing between moves."""

from typing import NamedTuple

from shownight.model.letters import alphabet_for, is_vowel
from shownight.model.panel import Keyboard, Panel
from shownight.model.scene import Board, Scene, Text, Wheel
from shownight.model.words import Message


class Sight(NamedTuple):
    board: Board
    alphabet: str
    ruled_out: str
    """The letters that no hidden place can hold."""
    wheel: tuple[int, ...]
    """Empty outside a round."""
    after_hit: bool
    """The latest move turned up a letter, so nobody has tried to solve this board yet."""
    after_wrong_solve: bool
    in_last_lap: bool


def look(scene: Scene, panel: Panel) -> Sight | None:
    """None where no board is up."""
    board = next((block for block in scene.blocks if isinstance(block, Board)), None)
    if board is None:
        return None
    told = {key for block in scene.blocks if isinstance(block, Text) for key in _keys(block.words)}
    alphabet = _alphabet(board, panel)
    gone = {True: "spin.no_vowels" in told, False: "spin.no_consonants" in told}
    return Sight(
        board,
        alphabet,
        ruled_out=board.tried + "".join(letter for letter in alphabet if gone[is_vowel(letter)]),
        wheel=next((block.values for block in scene.blocks if isinstance(block, Wheel)), ()),
        after_hit="spin.hit" in told,
        after_wrong_solve="spin.not_quite" in told,
        in_last_lap="spin.leg.last_lap" in told,
    )


def _alphabet(board: Board, panel: Panel) -> str:
    """Without a keyboard the script is judged from the board, and a blank one passes for Latin."""
    for control in panel.controls:
        if isinstance(control, Keyboard):
            return control.alphabet
    return alphabet_for(board.tried + "".join(board.cells), ()) or alphabet_for("A", ())


def _keys(words: object) -> list[str]:
    if not isinstance(words, Message):
        return []
    return [words.key, *(key for argument in words.args.values() for key in _keys(argument))]
