"""Standard input and output that no character, line length or encoding can break."""

import codecs
import io
import sys
import unicodedata

_LONGEST_LINE = 4096
_PLAIN_MARKS = {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "-", "×": "x", "ß": "ss"}


def make_forgiving() -> None:
    codecs.register_error("nearest_ascii", _nearest_ascii)
    for stream, errors in (
        (sys.stdin, "replace"),
        (sys.stdout, "nearest_ascii"),
        (sys.stderr, "nearest_ascii"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def is_interactive() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def read_line() -> str:
    """The start of the next line, which is more than any prompt accepts. `EOFError` at the end."""
    line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    if not is_interactive():
        # No echo has ended the prompt's line.
        print()
    return line.strip().removeprefix("\ufeff")


def wait_unless_typing(seconds: float) -> None:
    """Pressing Enter skips a pause. What was typed is left for the next prompt."""
    sys.stdout.flush()
    if sys.platform == "win32":
        import msvcrt
        import time

        time.sleep(0 if msvcrt.kbhit() else seconds)
    else:
        import select

        select.select([sys.stdin], [], [], seconds)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    nearest = (
        _PLAIN_MARKS.get(part)
        or unicodedata.normalize("NFKD", part).encode("ascii", "ignore").decode()
        or "?"
        for part in error.object[error.start : error.end]
    )
    return "".join(nearest), error.end
