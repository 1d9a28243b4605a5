"""Turns a panel's controls into prompts, and what is typed into a command."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from shownight.locales import render, tr
from shownight.model.commands import Order
from shownight.model.content import OPTION_LETTERS
from shownight.model.errors import Refusal
from shownight.model.panel import (
    Button,
    Choose,
    Control,
    Counts,
    Entry,
    Keyboard,
    PickPerson,
    Purpose,
)
from shownight.model.words import Words, say
from shownight.play.local_game import View
from shownight.room.names import checked_name
from shownight.terminal.screen import Screen

Asker: TypeAlias = Callable[[], Order]
"""Asks for a move. It is called again when the move is refused."""


def asker_for(screen: Screen, view: View) -> Asker:
    controls = view.panel.controls
    for control in controls:
        if isinstance(control, Choose) and control.is_open:
            buttons = [other for other in controls if isinstance(other, Button)]
            return _answer_asker(screen, control, buttons, view.player)
    usable = [control for control in controls if control.is_open]
    if len(usable) > 1:
        return _control_asker(screen, usable[pick_from(screen, list(map(_label, usable)))], None)
    [only] = usable
    if isinstance(only, Button) and screen.pauses:
        screen.ask(say("terminal.press_enter", action=only.label))
    return _control_asker(screen, only, view.player)


def pick_from(screen: Screen, labels: Sequence[Words], *, quit_word: bool = False) -> int:
    """A numbered menu. With `quit_word`, typing q picks the last entry."""
    numbers = {str(number): number - 1 for number in range(1, len(labels) + 1)}
    for number, label in zip(numbers, labels, strict=True):
        screen.line(f"{number}. {render(label)}")
    if quit_word:
        numbers |= dict.fromkeys(tr("terminal.quit_words").split(), len(labels) - 1)
    while (typed := screen.ask(say("terminal.menu_prompt")).lower()) not in numbers:
        screen.line(say("terminal.menu_invalid", count=len(labels)))
    return numbers[typed]


def confirm(screen: Screen, prompt: Words, *, enter_is_yes: bool = False) -> bool:
    while True:
        typed = screen.ask(prompt).lower()
        if typed in tr("terminal.yes_words").split() or (enter_is_yes and not typed):
            return True
        if typed in tr("terminal.no_words").split():
            return False
        screen.line(say("terminal.yes_or_no"))


def ask_name(screen: Screen) -> str:
    while True:
        try:
            name = checked_name(screen.ask(say("terminal.name_prompt")))
        except Refusal as refusal:
            screen.line(refusal.reason)
            continue
        if any(map(str.isalnum, name)):
            return name
        screen.line(say("terminal.name_letters"))


def _label(control: Control) -> Words:
    return control.prompt if isinstance(control, Keyboard) else control.label or ""


def _control_asker(screen: Screen, control: Control, player: str | None) -> Asker:
    match control:
        case Button():
            return lambda: control.command
        case Keyboard():
            return lambda: control.order(screen.ask(control.prompt))
        case Entry():
            return lambda: control.order(screen.ask(_addressed(control.prompt, player)))
        case PickPerson():
            names = [person.name for person in control.people]
            return lambda: control.order(control.people[pick_from(screen, names)].seat)
        case Counts():
            return lambda: control.order([_ask_count(screen, option) for option in control.open])
    return _answer_asker(screen, control, [], player)


def _ask_count(screen: Screen, option: int) -> int:
    while not (typed := screen.ask(f"{OPTION_LETTERS[option]}:")[:9]).isdecimal():
        screen.line(say("terminal.number"))
    return int(typed)


def _answer_asker(
    screen: Screen, choose: Choose, buttons: Sequence[Button], player: str | None
) -> Asker:
    """A letter answers, and a button's command is the word that presses it."""
    letters = {OPTION_LETTERS[option]: option for option in choose.open}
    words = {str(button.command["type"]): button for button in buttons}
    offered = ", ".join([*letters, *(word for word, button in words.items() if button.enabled)])
    prompt = _addressed(say("terminal.answer_prompt", offered=offered), player)
    # Where the player could walk away instead, there is something to lose.
    has_stakes = screen.pauses and any(button.purpose is Purpose.LEAVE for button in buttons)

    def ask() -> Order:
        while True:
            typed = screen.ask(prompt)
            if button := words.get(typed.lower()):
                leaves = has_stakes and button.purpose is Purpose.LEAVE
                if not leaves or confirm(screen, say("terminal.confirm", action=button.label)):
                    return button.command
            elif typed.upper() not in letters:
                screen.line(say("terminal.answer_invalid", offered=offered))
            elif _locked_in(screen, letters[typed.upper()], has_stakes):
                return choose.order(letters[typed.upper()])

    return ask


def _locked_in(screen: Screen, choice: int, has_stakes: bool) -> bool:
    screen.lock_in(choice)
    prompt = say("terminal.lock_in", letter=OPTION_LETTERS[choice])
    if has_stakes and not confirm(screen, prompt, enter_is_yes=True):
        screen.lock_in(None)
        return False
    screen.beat()
    return True


def _addressed(prompt: Words, player: str | None) -> Words:
    return say("terminal.addressed", name=player, prompt=prompt) if player else prompt
