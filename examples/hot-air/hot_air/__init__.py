"""Hot Air: each right answer puffs up your balloon by more than the last, and a wrong one pops it.

Before answering you may tie it off. Its points are then safe, but the next balloon starts small.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Annotated

from msgspec import Meta

from shownight import showkit as kit
from shownight.showkit import Seat, Text, Tone, say

kit.add_catalogue(Path(__file__).parent / "locales")

FIRST_PUFF = 100


class Options(kit.QuizOptions, frozen=True, kw_only=True):
    puffs: Annotated[int, Meta(ge=1, le=12)] = 6
    """The number of questions."""


class Tie(kit.Command, frozen=True):
    pass


class Tied(kit.Event, frozen=True):
    seat: Seat

    @property
    def reach(self) -> kit.Reach:
        return kit.Reach.SENDER


@dataclass(kw_only=True)
class State(kit.QuizState[Options]):
    ties: set[tuple[Seat, int]] = field(default_factory=set)
    """Who tied off, and at which of the `rounds`."""

    def size(self, seat: Seat) -> int:
        """The puffs in the balloon that is at stake. A host's correction needs no undoing here."""
        size = 0
        for place, asked in enumerate(self.rounds):
            if (seat, place) in self.ties:
                size = 0
            if asked is not self.round and asked.verdict and not asked.void:
                size = size + 1 if asked.is_right(seat, asked.verdict.ruling) else 0
        return size

    def may_tie(self, seat: Seat) -> bool:
        return self.phase == kit.QUESTION and seat not in self.round.answers and self.size(seat) > 0

    def record(self, event: kit.Event) -> None:
        if isinstance(event, Tied):
            self.ties.add((event.seat, len(self.rounds) - 1))
        else:
            super().record(event)


def worth(size: int) -> int:
    return FIRST_PUFF * size * (size + 1) // 2


class HotAir(kit.QuizRules[State]):
    options = Options
    commands = (*kit.QUIZ_COMMANDS, Tie)
    events = kit.EventCodec([*kit.QUIZ_EVENTS, Tied])

    def start(self, options: Options, roster: kit.Roster) -> State:
        levels, steps = list(kit.Difficulty), range(options.puffs)
        slots = (kit.Slot(step, levels[step * len(levels) // len(steps)]) for step in steps)
        upcoming = list(map(kit.Upcoming, slots))
        return State(info=self.info, options=options, roster=roster, upcoming=upcoming)

    def needs(self, state: State) -> kit.QuestionNeed | None:
        return state.need(borrow=True)

    def decide(
        self, state: State, actor: kit.Actor, command: kit.Command, now: float, rng: Random
    ) -> Sequence[kit.Event]:
        if not isinstance(command, Tie):
            return super().decide(state, actor, command, now, rng)
        if not state.may_tie(seat := kit.seat_of(actor)):
            raise kit.Refusal("balloon.nothing_to_tie")
        return [Tied(seat)]

    def judge(
        self, state: State, round: kit.Round, ruling: kit.Ruling, now: float
    ) -> list[kit.Event]:
        """Whoever gives no answer keeps their points, as if they had tied off."""
        points = {}
        for seat in () if ruling.void else round.answers:
            size = state.size(seat)
            points[seat] = worth(size + 1 if round.is_right(seat, ruling) else 0) - worth(size)
        return [kit.Judged(now, ruling, points)]

    def public(self, state: State) -> kit.Scene:
        if state.phase in (kit.LOBBY, kit.LOADING):
            return kit.lobby(state)
        if state.phase == kit.OVER and state.solo:
            result = say("balloon.final", count=state.scores[state.soloist])
            return state.scene([Text(result, Tone.RESULT)], kit.Cue.FINALE)
        if state.phase == kit.OVER:
            return kit.finale(state)
        step, verdict = state.round.slot.step, state.round.verdict
        heading = say("balloon.heading", number=step + 1, total=state.options.puffs)
        blocks = [Text(heading, Tone.HEADING), *kit.question_blocks(state)]
        if not verdict:
            return state.scene(blocks, kit.Cue.THINKING)
        blocks += kit.verdict_blocks(state, verdict)
        pops = sum(points < 0 for points in verdict.points.values())
        if pops and not state.solo:
            blocks.append(Text(say("balloon.pops", count=pops), Tone.BAD))
        grew = any(points > 0 for points in verdict.points.values())
        return state.scene(blocks, kit.Cue.RIGHT if grew else kit.Cue.WRONG)

    def private(self, state: State, actor: kit.Actor) -> kit.Panel:
        panel = kit.quiz_panel(state, actor)
        if not isinstance(actor, Seat) or state.phase in (kit.LOBBY, kit.LOADING, kit.OVER):
            return panel
        held, verdict = worth(state.size(actor)), state.round.verdict
        blocks, controls = panel.blocks, panel.controls
        if not verdict:
            gain = worth(state.size(actor) + 1) - held
            key = "balloon.stakes" if held else "balloon.new"
            blocks += (Text(say(key, count=held, gain=gain), Tone.ADVICE),)
        elif verdict.points.get(actor, 0) < 0:
            blocks += (Text(say("balloon.popped", count=held), Tone.BAD),)
        if state.may_tie(actor):
            controls += (kit.Button(say("balloon.tie"), {"type": "tie"}),)
        return kit.Panel(blocks, controls)

    def computer(
        self, state: State, seat: Seat, strength: kit.Strength, rng: Random
    ) -> kit.Order | None:
        nerve = 2 + list(kit.Strength).index(strength)
        if state.may_tie(seat) and state.size(seat) >= nerve:
            return {"type": "tie"}
        return kit.computer_answer(state, seat, strength, rng)


FORMATS = (
    HotAir(kit.ShowInfo("balloon", kit.SOLO, "sea", offers_replay=True)),
    HotAir(kit.ShowInfo("balloon", "crowd", "sea", offers_replay=True, at_one_keyboard={})),
)
