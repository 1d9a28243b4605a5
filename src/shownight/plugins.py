"""Shows from other packages. Each is tried as it loads, and one that fails is left out."""

import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from shownight.locales import ENGLISH, entries, render
from shownight.locales.catalogue import own_areas
from shownight.model.errors import Refusal
from shownight.model.look import ANSWER_COLOURS
from shownight.model.roster import Roster
from shownight.model.show import AnyShow, Show
from shownight.model.text import clean
from shownight.model.words import Message, say

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "shownight.shows"


def formats_of(name: str) -> list[AnyShow]:
    """Empty if no package offers that name, and a `Refusal` if its show is broken."""
    loaded = _loaded(name) if name in _entry_points() else []
    if isinstance(loaded, Message):
        raise Refusal(loaded.key, **loaded.args)
    return loaded


@cache
def working_formats() -> tuple[AnyShow, ...]:
    """Of every plug-in. Each broken one is logged, once."""
    formats: list[AnyShow] = []
    for loaded in map(_loaded, sorted(_entry_points())):
        if isinstance(loaded, Message):
            import logging

            logging.getLogger(__name__).warning("%s", render(loaded))
        else:
            formats += loaded
    return tuple(formats)


@cache
def _entry_points() -> dict[str, "EntryPoint"]:
    # Importing importlib.metadata takes far longer than seeing that it would find nothing.
    lists = (path for folder in sys.path for path in Path(folder).glob("*-info/entry_points.txt"))
    if not any(map(_offers_shows, lists)):
        return {}
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group=GROUP)}


def _offers_shows(entry_points: Path) -> bool:
    with suppress(OSError):
        return f"[{GROUP}]".encode() in entry_points.read_bytes()
    return False


@cache
def _loaded(name: str) -> list[AnyShow] | Message:
    """Its formats, or why it cannot be played."""
    entry = _entry_points()[name]
    try:
        _check_name(name)
        formats: list[AnyShow] = list(entry.load())
        _require(formats, f"{entry.value} holds no format")
        for show in formats:
            _check_format(name, show)
    except (Exception, SystemExit) as error:
        return say(
            "refused.show_broken",
            name=clean(name),
            package=entry.dist.name if entry.dist else entry.value,
            detail=clean(f"{type(error).__name__}: {error}")[:300],
        )
    return formats


def _check_name(name: str) -> None:
    _require(re.fullmatch("[a-z][a-z0-9_]*", name), "a name is a word in lower-case letters")
    _require(name not in own_areas(), f"Shownight uses the name {name} itself")


def _check_format(name: str, show: AnyShow) -> None:
    """Try all that a menu or the console asks of a show that nobody has chosen."""
    lacking = [member for member in vars(Show) if member[0] != "_" and not hasattr(show, member)]
    _require(not lacking, f"a format lacks {', '.join(lacking)}")
    info = show.info
    _require(info.name == name, f"the entry point must be named {info.name}, as the show is")
    colours = ", ".join(ANSWER_COLOURS)
    _require(info.colour in ANSWER_COLOURS, f"the colour must be one of {colours}")
    for message in (info.title, info.about):
        _require(message.key in entries(ENGLISH), f"the message {message.key} is missing")
        render(message)
    msgspec.json.schema(show.options)
    show.needs(show.start(show.options(), Roster()))


def _require(condition: object, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)
