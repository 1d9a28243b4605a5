"""Text for players: a catalogue key with arguments, or a user's own words as they are."""

from typing import TypeAlias

from msgspec import Struct


class Message(Struct, frozen=True, omit_defaults=True, gc=False):
    """A line of the catalogue. A `count` argument picks its plural form."""

    key: str
    args: "dict[str, str | int | Message]" = {}


Words: TypeAlias = str | Message


def say(key: str, /, **args: str | int | Message) -> Message:
    return Message(key, args)
