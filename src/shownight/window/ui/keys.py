"""What a key means, which depends on the system, the keyboard and the language."""

from collections.abc import Container

from shownight.locales import current

SHIFT, _CONTROL = 0x1, 0x4
# The bit 0x8 is Alt under X11 and Command on macOS, but Num Lock on Windows.
_ALT_OR_COMMAND, _WINDOWS_ALT = 0x8, 0x20000
_FRENCH_TOP_ROW = dict(zip("&é\"'(", "12345", strict=True))


def is_chord(system: str, modifiers: int) -> bool:
    """A key pressed with these is a command to the desktop, and types nothing."""
    if system == "win32":
        # Control and Alt together are AltGr: on a German keyboard, AltGr+Q is @.
        return bool(modifiers & _CONTROL) != bool(modifiers & _WINDOWS_ALT)
    return bool(modifiers & (_CONTROL | _ALT_OR_COMMAND))


def shortcut(character: str, modifiers: int) -> str:
    """A French keyboard needs Shift for its digits, but their keys work without it."""
    if current().language == "fr" and not modifiers & SHIFT:
        character = _FRENCH_TOP_ROW.get(character, character)
    return character.lower()


def initial(label: str, taken: Container[str] = ()) -> tuple[str, ...]:
    """The keys for a button: the first free letter of its label, if it has one."""
    free = (letter for letter in label.lower() if letter.isalpha() and letter not in taken)
    return tuple(free)[:1]
