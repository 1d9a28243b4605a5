"""What Quick Five shows: the lanterns, the question and the score."""

from shownight.model.commands import Actor, Role
from shownight.model.panel import Panel
from shownight.model.roster import Seat
from shownight.model.scene import Block, Cue, Mark, Path, Scene, Step, Text, Tone
from shownight.model.show import LOADING, LOBBY, OVER
from shownight.model.words import say
from shownight.shows import standings
from shownight.shows.quick_five.state import FiveState
from shownight.shows.quiz import views as quiz
from shownight.shows.quiz.events import Judged
from shownight.shows.quiz.state import HELD, QUESTION, REVEAL

_MOST_LANTERNS = 15


def scene(state: FiveState) -> Scene:
    if state.phase in (LOBBY, LOADING):
        return standings.lobby(state)
    if state.phase == OVER:
        return _solo_finale(state) if state.solo else standings.finale(state)
    round = state.round
    step = round.slot.step
    heading = say("five.heading", number=step + 1, total=state.length, count=state.worth(step))
    own_answer = round.answers.get(state.soloist) if state.solo else None
    blocks = [
        *_lanterns(state),
        Text(heading, Tone.HEADING),
        *quiz.question_blocks(state, locked=own_answer.choice if own_answer else None),
    ]
    if not round.verdict:
        total = [_total(state, Tone.STATUS)] if state.solo else []
        return state.scene([*blocks, *total], Cue.THINKING)
    if state.solo:
        blocks += _solo_verdict(state, round.verdict)
    else:
        blocks += quiz.disclosure(round, round.verdict)
        blocks.append(standings.table(state.scores, state.info.score, gains=round.verdict.points))
    return state.scene(blocks, Cue.RIGHT if round.verdict.points else Cue.WRONG)


def panel(state: FiveState, actor: Actor) -> Panel:
    if isinstance(actor, Role):
        return quiz.host_panel(state)
    if state.phase == QUESTION:
        return quiz.answer_panel(state.round, actor, state.round.all_options)
    if state.solo:
        return quiz.solo_panel(state)
    return Panel() if state.phase in (LOBBY, LOADING, HELD) else _own_result(state, actor)


def _own_result(state: FiveState, seat: Seat) -> Panel:
    place = standings.own_place(state.scores, seat, state.info.score)
    if state.phase != REVEAL or not state.round.verdict:
        return Panel((place,))
    given = quiz.answer_panel(state.round, seat, ())
    verdict = quiz.own_verdict(state.round, state.round.verdict, seat)
    return Panel((verdict, *given.blocks, place), given.controls)


def _solo_verdict(state: FiveState, verdict: Judged) -> list[Block]:
    return [*quiz.solo_verdict(state.round, verdict, state.soloist), _total(state, Tone.NEWS)]


def _total(state: FiveState, tone: Tone) -> Text:
    return Text(say("five.total", points=state.scores[state.soloist]), tone)


def _solo_finale(state: FiveState) -> Scene:
    name, points = state.roster.names[state.soloist], state.scores[state.soloist]
    result = Text(say("five.final", name=name, count=points), Tone.RESULT)
    return state.scene([*_lanterns(state), result], Cue.FINALE)


def _lanterns(state: FiveState) -> list[Block]:
    """A lantern is lit by a right answer: the player's, or anyone's in a crowd."""
    if state.length > _MOST_LANTERNS:
        return []
    marks = [Mark.AHEAD] * state.length
    for round in state.rounds:
        lit = Mark.WON if round.verdict and round.verdict.points else Mark.LOST
        marks[round.slot.step] = lit if round.verdict else Mark.CURRENT
    steps = (
        Step(say("score.number", count=state.worth(step)), mark) for step, mark in enumerate(marks)
    )
    return [Path("lanterns", tuple(steps))]
