"""`--lang` and `--currency`, which every command takes, before or after its name."""

import click

from shownight.locales import LANGUAGES, POINTS
from shownight.locales.locale import LONGEST_SIGN, first_known, is_currency
from shownight.play.locale_choice import LocaleChoice
from shownight.terminal.streams import is_interactive


def locale_choice() -> LocaleChoice:
    return click.get_current_context().find_root().ensure_object(LocaleChoice)


def with_locale_options(command: click.Command) -> click.Command:
    if not any(parameter.name == "lang" for parameter in command.params):
        command.params += [
            click.Option(
                ["--lang"],
                metavar=f"[{'|'.join(LANGUAGES)}]",
                help="The language.  [default: the system's; English when piped]",
                callback=_language,
                shell_complete=lambda _, __, typed: [x for x in LANGUAGES if x.startswith(typed)],
                expose_value=False,
                is_eager=True,
            ),
            click.Option(
                ["--currency"],
                metavar="SIGN",
                help=f"Such as £ or CHF, or {POINTS}.  [default: the language's]",
                callback=_currency,
                expose_value=False,
                is_eager=True,
            ),
        ]
    for subcommand in command.commands.values() if isinstance(command, click.Group) else ():
        with_locale_options(subcommand)
    return command


def _language(_: click.Context, __: click.Parameter, typed: str | None) -> None:
    if typed is not None:
        if not (language := first_known([typed])):
            raise click.BadParameter(f"{typed!r} is not one of {', '.join(LANGUAGES)}.")
        locale_choice().language = language
    locale_choice().adopt(follow_system=is_interactive())


def _currency(_: click.Context, __: click.Parameter, typed: str | None) -> None:
    if typed is not None:
        if not is_currency(typed):
            raise click.BadParameter(
                f"give a sign of up to {LONGEST_SIGN} characters and no digits, or {POINTS}."
            )
        locale_choice().currency = typed
    locale_choice().adopt(follow_system=is_interactive())
