"""The one kind of failure that a user is shown in place of a traceback."""


class ShownightError(Exception):
    """Something could not be done. The text names the cause and the place."""
