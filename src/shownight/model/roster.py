"""Who is playing, as a show sees it. The room writes the roster; shows only read it."""

from typing import TypeAlias

Seat: TypeAlias = int
"""A player's or a team's number in its room, from 1. Events hold seats, never names."""


class Roster:
    def __init__(self) -> None:
        self.names: dict[Seat, str] = {}
        """Everyone who ever had a seat."""
        self.playing: dict[Seat, None] = {}
        """Those who compete now, in order of arrival."""
        self.departures = 0
        """Goes up when someone stops competing, so that a kept ranking knows it is stale."""

    def enter(self, seat: Seat) -> None:
        self.playing[seat] = None

    def leave(self, seat: Seat) -> None:
        self.playing.pop(seat, None)
        self.departures += 1
