"""The sizes past which a picture or a clip is refused, before it can use up time or memory."""

from shownight.model.errors import ShownightError

_MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 20 * _MEGABYTE
MAX_SOUND_BYTES = 10 * _MEGABYTE
MAX_MEGAPIXELS = 64
MAX_MEGAPIXELS_IN_ALL = 2000
MAX_FILES = 2000


class OverLimitError(ShownightError):
    pass


class Budget:
    """The pixels that one upload or one question file may unpack to."""

    def __init__(self) -> None:
        self._megapixels = 0.0

    def spend(self, width: int, height: int) -> None:
        megapixels = width * height / 1e6
        if megapixels > MAX_MEGAPIXELS:
            raise too_many_pixels()
        self._megapixels += megapixels

    def check(self) -> None:
        if self._megapixels > MAX_MEGAPIXELS_IN_ALL:
            raise OverLimitError(
                f"Its pictures have more than {MAX_MEGAPIXELS_IN_ALL:,} megapixels in all, which"
                " is the limit. Split it into smaller files."
            )


def too_many_pixels() -> OverLimitError:
    return OverLimitError(f"It has more than {MAX_MEGAPIXELS} megapixels, which is the limit.")


def check_count(count: int) -> None:
    if count > MAX_FILES:
        raise OverLimitError(
            f"It has more than {MAX_FILES:,} pictures and clips, which is the limit."
            " Split it into smaller files."
        )


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise OverLimitError(f"It is larger than {limit // _MEGABYTE} MB, the limit for {what}.")
