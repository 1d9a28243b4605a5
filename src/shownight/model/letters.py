"""Which characters count as the same letter, and which answers as the same phrase."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_ALPHABETS = {
    "LATIN": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "GREEK": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "CYRILLIC": "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
}
_VOWELS = frozenset("AEIOU" + "ΑΕΗΙΟΥΩ" + "АЕИОУЫЭЮЯІЇЄ")
# Marks and ligatures that Unicode does not decompose. Ё is commonly written Е; Й is its own letter.
_SPELLED_AS = {
    "Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Ħ": "H", "Þ": "TH", "ẞ": "SS",
    "Ё": "Е",
}  # fmt: skip


@lru_cache(maxsize=4096)
def letters_in(character: str) -> str:
    """The plain capitals that a character stands for: E for é, OE for œ, nothing for a hyphen."""
    if not character.isalpha() or character in "ʻʼªº":
        return ""
    capitals = unicodedata.normalize("NFKC", character).upper()
    if _script(capitals[0]) in ("LATIN", "GREEK"):
        capitals = unicodedata.normalize("NFD", capitals)
    return "".join(_SPELLED_AS.get(part, part) for part in capitals if part.isalpha())


def fold(text: str) -> str:
    """Only the plain capitals and the digits of a text."""
    return "".join(letters_in(part) or (part if part.isdigit() else "") for part in text)


def spellings(text: str) -> set[str]:
    """The folded forms of a text, in which `&` is either punctuation or the word."""
    return {fold(text), fold(text.replace("&", "and"))}


def same_phrase(guess: str, phrase: str) -> bool:
    """Compare without regard to case, accents, punctuation or spacing. Nothing matches nothing."""
    return bool(fold(guess)) and not spellings(guess).isdisjoint(spellings(phrase))


def is_vowel(letter: str) -> bool:
    return letter in _VOWELS


def alphabet_for(phrase: str, pack_letters: Iterable[str]) -> str:
    """The keys to offer: the phrase's whole scripts, with any further letters its pack uses."""
    own = {letter for character in phrase for letter in letters_in(character)}
    scripts = sorted({_script(letter) for letter in own})
    standard = "".join(_ALPHABETS.get(script, "") for script in scripts)
    further = {letter for letter in {*own, *pack_letters} if _script(letter) in scripts}
    return standard + "".join(sorted(further - set(standard)))


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
