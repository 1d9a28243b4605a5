"""A record: the events of one command, as they are stored."""

from msgspec import Struct

ROOM_SCOPE = "room"
SHOW_SCOPE = "show"

# Senders other than seats, which count from 1.
HOST = 0
ROOM = -1
DEALER = -2


class Record(Struct, frozen=True, gc=False):
    sequence: int
    game_time: float
    sender: int
    command_id: str | None
    scope: str
    """Whether the events are the room's own or those of its current show."""
    version: int
    events: bytes
