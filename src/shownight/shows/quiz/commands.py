"""What players and hosts send in any question show."""

from shownight.model.commands import Command, Finish, Start


class Answer(Command, frozen=True):
    choice: int | None = None
    text: str | None = None


class Release(Command, frozen=True):
    """Show a question that was held back."""


class Reveal(Command, frozen=True):
    pass


class Void(Command, frozen=True):
    """Nobody scores on the current question."""


class Skip(Command, frozen=True):
    """Void the current question and go on."""


class Replace(Command, frozen=True):
    """Void the current question and ask another for the same stake."""


class Rekey(Command, frozen=True):
    """Another option is the right one."""

    choice: int


class Rule(Command, frozen=True):
    """Accept or reject everyone who typed this."""

    text: str
    right: bool


QUIZ_COMMANDS = (Start, Finish, Answer, Release, Reveal, Void, Skip, Replace, Rekey, Rule)
