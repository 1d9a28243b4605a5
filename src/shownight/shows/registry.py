"""Every show, in the order of the menus. A show's first hosted format is its usual one."""

from shownight.model.errors import Refusal
from shownight.model.show import SOLO, AnyShow
from shownight.model.text import clean
from shownight.shows import letterspin, quick_five, summit

SHOWS: tuple[AnyShow, ...] = (*letterspin.FORMATS, *summit.FORMATS, *quick_five.FORMATS)


def solo_shows() -> list[AnyShow]:
    return [show for show in SHOWS if show.info.format == SOLO]


def formats_of(name: str) -> list[AnyShow]:
    return [show for show in SHOWS if show.info.name == name]


def find_show(name: str, format: str | None = None) -> AnyShow:
    formats = formats_of(name)
    if not formats:
        known = ", ".join(dict.fromkeys(show.info.name for show in SHOWS))
        raise Refusal("refused.no_show", name=clean(name)[:40], known=known)
    if format is None:
        return next((show for show in formats if show.info.format != SOLO), formats[0])
    for show in formats:
        if show.info.format == format:
            return show
    known = ", ".join(show.info.format for show in formats)
    raise Refusal("refused.no_format", name=clean(format)[:40], known=known)
