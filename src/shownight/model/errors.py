"""The two ways in which a user is told no, in place of a traceback."""

from shownight.model.words import Message


class ShownightError(Exception):
    """Something could not be done. The text names the cause and the place."""


class Refusal(Exception):  # noqa: N818 - a refusal is part of play, not an error
    """A command is not allowed now. Nothing has changed."""

    def __init__(self, key: str, /, **args: str | int | Message) -> None:
        super().__init__(key)
        self.reason = Message(key, args)
