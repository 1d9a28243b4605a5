"""A stored game that cannot be played or read. Phones are told too, so the message is kept."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from shownight.locales import render
from shownight.model.errors import Refusal, ShownightError
from shownight.model.words import Message, say


class LostGameError(ShownightError):
    def __init__(self, reason: Message) -> None:
        super().__init__(render(reason))
        self.reason = reason


@contextmanager
def reading_records() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise LostGameError(refusal.reason) from None
    except msgspec.DecodeError as error:
        raise LostGameError(say("play.unreadable", detail=str(error))) from error
