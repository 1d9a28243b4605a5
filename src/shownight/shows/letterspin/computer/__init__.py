"""A computer at the wheel. It sees only what a player sees, and never the solution."""

from shownight.shows.letterspin.computer.player import choose

__all__ = ["choose"]
