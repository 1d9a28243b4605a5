"""The sizes past which a file is refused, before it can use up time or memory."""

from shownight.model.errors import ShownightError

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 50 * MEGABYTE
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_ENTRIES = 200_000
MAX_DEPTH = 100
MAX_TEXT_LENGTH = 10_000
MAX_PIECES = 40 * MAX_ENTRIES
"""Lines, cells, values or elements: these can be counted before the entries are known."""


def check_entries(count: int) -> None:
    if count > MAX_ENTRIES:
        raise ShownightError(
            f"It has more than {MAX_ENTRIES:,} entries, which is the limit. "
            "Split it into smaller files."
        )


def check_pieces(count: int, what: str) -> None:
    if count > MAX_PIECES:
        raise ShownightError(
            f"It has more than {MAX_PIECES:,} {what}, too many for the limit of "
            f"{MAX_ENTRIES:,} entries. Split it into smaller files."
        )


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise ShownightError(f"It is nested more than {MAX_DEPTH} levels deep, which is the limit.")
