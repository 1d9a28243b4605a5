"""One command per show, each of which plays it in the terminal."""

import click

from shownight.cli.game_options import GameChoice, game_options
from shownight.locales import render, tr
from shownight.model.show import ShowInfo
from shownight.play.home import Home
from shownight.play.sitting import Sitting, local_setup
from shownight.shows.registry import solo_shows
from shownight.terminal.games import play_new
from shownight.terminal.screen import open_screen


def show_commands() -> dict[str, click.Command]:
    return {show.info.name: _command(show.info) for show in solo_shows()}


def _command(info: ShowInfo) -> click.Command:
    about = f"{render(info.title)}: {tr(f'{info.name}.{info.format}.about')}"

    @click.command(info.name, help=about, short_help=f"Play {render(info.title)} in the terminal.")
    @game_options
    @click.option("--plain", is_flag=True, help="No colour, animation or confirmation.")
    def play(choice: GameChoice, plain: bool) -> None:
        screen = open_screen(plain)
        with (
            Home.open() as home,
            Sitting(home, screen.tell, seed=choice.seed, high_scores=choice.high_scores) as sitting,
        ):
            source = choice.source(home.library)
            setup = local_setup(info.name, source, choice.players, choice.options)
            play_new(screen, sitting, setup, choice.players)

    unusable = {"live": info.uses_phrases, "high_scores": not info.keeps_high_score}
    for parameter in play.params:
        if isinstance(parameter, click.Option) and unusable.get(parameter.name or ""):
            parameter.hidden = True
    return play
