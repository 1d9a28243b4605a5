"""A language and a currency, and how to tell them from what a user or a system says."""

import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from shownight.locales.catalogue import ENGLISH, entries
from shownight.model.text import clean

LANGUAGES = {"en": "English", "de": "Deutsch", "fr": "Français", "es": "Español"}
"""Each under its own name for itself, which is never translated."""
POINTS = "points"
"""The currency of a night that is played for plain points."""
LONGEST_SIGN = 4


class Locale(Struct, frozen=True):
    language: str = ENGLISH
    currency: str = ""
    """A sign, `POINTS`, or empty for the language's usual sign."""

    @property
    def sign(self) -> str:
        return self.currency or str(entries(self.language)["format.currency"])


def is_currency(text: str) -> bool:
    is_sign = 0 < len(text) <= LONGEST_SIGN and not any(map(str.isdigit, text))
    return text == POINTS or (is_sign and clean(text) == text)


def first_known(tags: Iterable[str]) -> str | None:
    """The first language that we speak, among tags such as `de-AT` and `fr_CA.UTF-8`."""
    languages = (re.split(r"[-_.@;]", tag.strip().lower())[0] for tag in tags)
    return next((language for language in languages if language in LANGUAGES), None)


def system_language() -> str:
    return first_known(_system_tags()) or ENGLISH


def _system_tags() -> list[str]:
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    if asked := next(filter(None, map(os.environ.get, names)), None):
        return asked.split(":")
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        return [windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        return _mac_tags()
    return []


def _mac_tags() -> list[str]:
    """A program started from the Finder has no LANG."""
    import plistlib

    try:
        preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        return list(map(str, plistlib.loads(preferences.read_bytes())["AppleLanguages"]))
    except (OSError, ValueError, KeyError):
        return []
