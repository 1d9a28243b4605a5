"""Every show, in the order of the menus. A show's first hosted format is its usual one.

A built-in show is found without a look at the plug-ins, so none of them can slow or stop it.
"""

from collections.abc import Sequence
from typing import Any

from shownight import plugins
from shownight.model.errors import Refusal
from shownight.model.show import SOLO, AnyShow
from shownight.model.text import clean
from shownight.shows import letterspin, quick_five, summit
from shownight.shows.absent import AbsentShow

BUILT_IN: tuple[AnyShow, ...] = (*letterspin.FORMATS, *summit.FORMATS, *quick_five.FORMATS)


class _Shows(Sequence[AnyShow]):
    """The plug-ins, and their messages with them, are loaded when it is first looked into."""

    def __getitem__(self, place: Any) -> Any:
        return (*BUILT_IN, *plugins.working_formats())[place]

    def __len__(self) -> int:
        return len(BUILT_IN) + len(plugins.working_formats())


SHOWS: Sequence[AnyShow] = _Shows()


def solo_shows() -> list[AnyShow]:
    return [show for show in SHOWS if show.info.format == SOLO]


def formats_of(name: str) -> list[AnyShow]:
    """Empty for an unknown name, and a `Refusal` for a plug-in that is broken."""
    return [show for show in BUILT_IN if show.info.name == name] or plugins.formats_of(name)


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


def stored_show(name: str, format: str | None) -> AnyShow:
    """The show of a stored game, which may since have been uninstalled."""
    try:
        return find_show(name, format)
    except Refusal:
        return AbsentShow(name, format or "")
