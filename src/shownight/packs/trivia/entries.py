"""Turns an entry of the trivia API into a question, decoding each of its texts exactly once."""

import html
from collections.abc import Callable, Mapping
from random import Random

from shownight.model.content import MAX_OPTIONS, Difficulty, Question
from shownight.model.options import shuffled
from shownight.model.text import clean

CREDIT = "Open Trivia Database (opentdb.com), CC BY-SA 4.0"

_DIFFICULTIES = {level.value: level for level in Difficulty}


def question_from_entry(
    entry: Mapping[str, object], decode: Callable[[str], str] = html.unescape
) -> Question:
    """Read one entry, or raise ValueError with the reason that it cannot be played."""
    text = _text(entry.get("question"), "the question", decode)
    if not text:
        raise ValueError("the question is empty")
    options = _options(entry, decode)
    difficulty = _text(entry.get("difficulty"), "the difficulty", decode)
    question = Question(
        text=text,
        options=options,
        answer=0,
        difficulty=_DIFFICULTIES.get(difficulty.casefold()),
        category=_text(entry.get("category"), "the category", decode) or None,
        credit=CREDIT,
    )
    # Seeded by the text, so that an entry always reads the same.
    return shuffled(question, Random(text))


def _options(entry: Mapping[str, object], decode: Callable[[str], str]) -> tuple[str, ...]:
    """The right answer, then the wrong ones."""
    right = _text(entry.get("correct_answer"), "the right answer", decode)
    if not right:
        raise ValueError("the right answer is empty")
    listed = entry.get("incorrect_answers")
    if not isinstance(listed, list) or not listed:
        raise ValueError("it has no list of wrong answers")
    options = (right, *(_text(wrong, "a wrong answer", decode) for wrong in listed))
    if not all(options):
        raise ValueError("a wrong answer is empty")
    if len(options) > MAX_OPTIONS:
        raise ValueError(f"it has {len(options)} options, and {MAX_OPTIONS} is the most")
    if len(set(options)) < len(options):
        raise ValueError("two of its options are the same")
    return options


def _text(value: object, what: str, decode: Callable[[str], str]) -> str:
    if value is None:
        return ""
    if isinstance(value, int | float):  # An edited file may hold 1945 or true without quotes.
        return str(value)
    if not isinstance(value, str):
        raise ValueError(f"{what} is not text")
    try:
        return clean(decode(value))
    except ValueError as error:
        raise ValueError(f"{what} cannot be decoded") from error
