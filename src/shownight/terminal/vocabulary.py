"""The words that a player may type: the spoken language's, and always the English ones."""

from shownight.locales import ENGLISH, current, entries, render
from shownight.model.letters import fold
from shownight.model.panel import Button


def means(typed: str, key: str) -> bool:
    """Whether it is one of that entry's words, whatever its case and accents."""
    return any(_same(typed, word) for word in _words(key))


def word_for(button: Button) -> str:
    """What a prompt offers for it: the catalogue's first word, or else the command's own name."""
    command = str(button.command["type"])
    return next(iter(_words(f"terminal.word.{command}")), command)


def is_called(button: Button, typed: str) -> bool:
    """By its word, or by its whole label."""
    command = str(button.command["type"])
    names = [*(_words(f"terminal.word.{command}") or [command]), render(button.label)]
    return any(_same(typed, name) for name in names)


def _words(key: str) -> list[str]:
    lists = (str(entries(language).get(key, "")) for language in (current().language, ENGLISH))
    return " ".join(lists).split()


def _same(typed: str, word: str) -> bool:
    return fold(typed) == fold(word) != ""
