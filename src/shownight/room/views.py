"""What a room shows: the show's own scene and panels, or the screens between games."""

from msgspec.structs import replace

from shownight.model.commands import Actor, Role
from shownight.model.panel import Button, Control, Panel, Person, PickPerson, Purpose
from shownight.model.roster import Seat
from shownight.model.scene import Block, Cue, Scene, Text, Tone
from shownight.model.show import LOBBY, OVER
from shownight.model.words import Message, say
from shownight.room import flags
from shownight.room.evening import Evening
from shownight.room.events import SeatKind, TeamMode
from shownight.room.state import RoomState
from shownight.shows import standings
from shownight.shows.registry import stored_show

_EVENING_COLOUR = "ink"


def scene(room: RoomState) -> Scene:
    """What everyone may see, the big screen included."""
    game, evening = room.game, room.evening
    if room.on_break:
        blocks: list[Block] = [Text(say("evening.break"), Tone.RESULT)]
        if evening and evening.scored:
            blocks.append(standings.table(evening.totals, _points))
        return Scene(say("evening.title"), _EVENING_COLOUR, tuple(blocks))
    if evening and evening.between_rounds:
        return _between_rounds(evening)
    shown = game.show.public(game.state)
    if evening and room.phase == LOBBY:
        heading = say("evening.round", number=len(evening.scored) + 1, total=len(evening.rounds))
        return game.state.scene([Text(heading, Tone.HEADING), *shown.blocks])
    if evening and room.phase == OVER:
        # "Final standings" would send the room home after the first round.
        title = Text(say("evening.round_over", number=len(evening.scored) + 1), Tone.HEADING)
        retitled = (title if block == standings.FINAL else block for block in shown.blocks)
        return replace(shown, blocks=tuple(retitled))
    return shown


def panel(room: RoomState, actor: Actor) -> Panel:
    if isinstance(actor, Role):
        return _host_panel(room)
    own = _team_panel(room, actor) if room.seating.teams else _competitor_panel(room, actor)
    flag = flags.control(room, actor)
    return Panel(own.blocks, (*own.controls, flag)) if flag else own


def _between_rounds(evening: Evening) -> Scene:
    if evening.finished:
        heading = Text(say("evening.finale"), Tone.HEADING)
        podium = standings.table(evening.totals, _points, motif="podium")
        return Scene(say("evening.title"), _EVENING_COLOUR, (heading, podium), Cue.FINALE)
    coming = evening.rounds[len(evening.scored)]
    title = str(coming.options["title"]) or stored_show(coming.show, coming.format).info.title
    blocks = (
        Text(say("evening.after", count=len(evening.scored)), Tone.HEADING),
        standings.table(evening.totals, _points, gains=evening.scored[-1]),
        Text(say("evening.coming", title=title)),
    )
    return Scene(say("evening.title"), _EVENING_COLOUR, blocks)


def _points(points: int) -> Message:
    return say("score.points", count=points)


def _competitor_panel(room: RoomState, seat: Seat) -> Panel:
    if room.show_is_on:
        return room.game.show.private(room.game.state, seat)
    if room.evening and room.evening.scored:
        return Panel((standings.own_place(room.evening.totals, seat, _points),))
    return Panel()


def _team_panel(room: RoomState, seat: Seat) -> Panel:
    seating, names = room.seating, room.seating.roster.names
    team = seating.team_of.get(seat)
    own = _competitor_panel(room, team or seat)
    blocks, controls = own.blocks, own.controls
    if team and _has_move(own) and (speaker := seating.speaker(team, room.turn)) != seat:
        blocks += (Text(say("team.speaker", name=names[speaker or team])),)
        controls = (Button(say("team.take_over"), {"type": "take_over"}, Purpose.BUZZ),)
    elif team and _has_move(own) and seating.takes_turns(team):
        blocks += (Text(say("team.you_speak", team=names[team])),)
    # Those with no device are put into teams by the host.
    may_pick = not (room.game.in_play and team) and seating.kinds.get(seat) is SeatKind.DEVICE
    if seating.team_mode is TeamMode.PICKED and may_pick and not room.finished:
        others = tuple(Person(other, names[other]) for other in seating.teams if other != team)
        if others and team:
            controls += (PickPerson("join_team", say("team.change"), others, Purpose.REMARK),)
        elif others:
            controls += (PickPerson("join_team", say("team.pick"), others, Purpose.BUZZ),)
    return Panel(blocks, controls)


def _has_move(own: Panel) -> bool:
    return any(control.is_open for control in own.controls)


def _host_panel(room: RoomState) -> Panel:
    game, evening = room.game, room.evening
    own = game.show.private(game.state, Role.HOST) if room.show_is_on else Panel()
    controls: list[Control] = list(own.controls)
    if room.on_break:
        controls.append(
            Button(say("host.end_break"), {"type": "break", "on": False}, Purpose.ONWARD)
        )
    elif evening and game.state.phase == OVER and not evening.finished:
        label = say("host.next_round" if evening.between_rounds else "host.standings")
        controls.append(Button(label, {"type": "next"}, Purpose.ONWARD))
    if not room.on_break and not game.in_play:
        controls.append(Button(say("host.break"), {"type": "break"}, Purpose.MEND))
    if game.timer():
        controls.append(Button(say("host.add_time"), {"type": "add_time"}, Purpose.MEND))
    if room.show_is_on and game.steps:
        controls.append(Button(say("host.undo"), {"type": "undo"}, Purpose.MEND))
    return Panel((*own.blocks, *flags.news(room)), tuple(controls))
