"""The blocks and controls that all question shows share."""

from collections import Counter
from typing import Any

from shownight.model.content import OPTION_LETTERS
from shownight.model.letters import fold
from shownight.model.panel import Button, Choose, Control, Entry, Panel, Purpose
from shownight.model.roster import Seat
from shownight.model.scene import Block, Choices, Tally, Text, Tone
from shownight.model.show import LOBBY
from shownight.model.words import say
from shownight.shows import standings
from shownight.shows.quiz.events import Judged
from shownight.shows.quiz.state import HELD, QUESTION, REVEAL, QuizState, Round

_GROUPS_SHOWN = 40

_RELEASE = Button(say("host.release"), {"type": "release"}, Purpose.ONWARD)
_REVEAL = Button(say("host.reveal"), {"type": "reveal"}, Purpose.ONWARD)
_TYPE_ANSWER = Entry("answer", say("quiz.send"), say("quiz.type_answer"))
_MENDS = (
    *(
        Button(say(f"host.{mend}"), {"type": mend}, Purpose.MEND)
        for mend in ("void", "skip", "replace")
    ),
    standings.FINISH,
)


def question_blocks(
    state: QuizState[Any], dropped: tuple[int, ...] = (), locked: int | None = None
) -> list[Block]:
    """The current question, as far as it may be seen."""
    round = state.round
    if round.opened_at is None and not round.verdict:
        return [Text(say("quiz.listen"))]
    question = round.question
    right = votes = None
    if round.verdict and not round.typed:
        right = round.verdict.ruling.answer
        if not state.solo:
            counts = Counter(answer.choice for answer in round.answers.values())
            votes = tuple(counts[option] for option in range(len(question.options)))
    options = () if round.typed else question.options
    blocks: list[Block] = [Text(question.credit, Tone.CREDIT)] if question.credit else []
    marks = (dropped, locked, right, votes)
    blocks.append(Choices(question.text, options, question.category, *marks, question.media))
    if state.phase == QUESTION and not state.solo:
        blocks.append(Tally(len(round.answers), len(state.roster.playing)))
    return blocks


def disclosure(round: Round, verdict: Judged) -> list[Block]:
    """The right answer in words, and why."""
    if verdict.ruling.void:
        return [Text(say("quiz.void"))]
    question, right = round.question, verdict.ruling.answer
    text = question.options[right]
    if round.typed:
        blocks: list[Block] = [Text(say("quiz.answer_typed", text=text))]
    else:
        blocks = [Text(say("quiz.answer", letter=OPTION_LETTERS[right], text=text))]
    # The author's explanation argues for the author's answer.
    if question.explanation and right == question.answer:
        blocks.append(Text(question.explanation, Tone.ASIDE))
    return blocks


def answer_panel(round: Round, seat: Seat, open_options: tuple[int, ...]) -> Panel:
    """A seat's way to answer, or the answer that it gave."""
    given = round.answers.get(seat)
    may_answer = not given and not round.verdict
    if not round.typed:
        picked = given.choice if given else None
        return Panel(controls=(Choose("answer", open_options if may_answer else (), picked),))
    if given:
        return Panel((Text(say("quiz.you_typed", text=given.text or ""), Tone.STATUS),))
    return Panel(controls=(_TYPE_ANSWER,) if may_answer else ())


def own_verdict(round: Round, verdict: Judged, seat: Seat) -> Text:
    if verdict.ruling.void:
        return Text(say("quiz.void"))
    if seat not in round.answers:
        return Text(say("quiz.no_answer"), Tone.BAD)
    if not round.is_right(seat, verdict.ruling):
        return Text(say("quiz.wrong"), Tone.BAD)
    points = verdict.points.get(seat, 0)
    return Text(say("quiz.right_for", count=points) if points else say("quiz.right"), Tone.GOOD)


def solo_verdict(round: Round, verdict: Judged, seat: Seat) -> list[Block]:
    """Right or wrong, the right answer if it was missed, and why."""
    told = disclosure(round, verdict)
    right = round.is_right(seat, verdict.ruling)
    return [own_verdict(round, verdict, seat), *told[1 if right else 0 :]]


def solo_panel(state: QuizState[Any]) -> Panel:
    """What someone alone can do when there is nothing to answer."""
    if state.phase == REVEAL:
        return Panel(controls=(standings.NEXT,))
    return standings.START if state.phase == LOBBY else Panel()


def host_panel(state: QuizState[Any], extra: tuple[Control, ...] = ()) -> Panel:
    if state.phase == LOBBY:
        return Panel(controls=(*standings.START.controls, *extra))
    if state.solo or state.phase not in (HELD, QUESTION, REVEAL):
        return Panel()
    round = state.round
    if state.phase == HELD:
        question = round.question
        options = () if round.typed else question.options
        to_read = Choices(question.text, options, media=question.media)
        return Panel((to_read,), (_RELEASE, *_MENDS))
    if not round.verdict:
        return Panel(controls=(_REVEAL, *extra, *_MENDS))
    return Panel(controls=(standings.NEXT, *extra, *_overrulings(round, round.verdict), *_MENDS))


def _overrulings(round: Round, verdict: Judged) -> list[Control]:
    if not round.typed:
        return [Choose("rekey", round.all_options, None, say("host.rekey"), Purpose.MEND)]
    texts = [answer.text for answer in round.answers.values() if answer.text]
    spelling = {fold(text): text for text in reversed(texts)}
    buttons: list[Control] = []
    for group, count in Counter(map(fold, texts)).most_common(_GROUPS_SHOWN):
        motif = "accepted" if group in verdict.ruling.accepted else "rejected"
        label = say(f"host.{motif}", text=spelling[group], count=count)
        order = {"type": "rule", "text": spelling[group], "right": motif == "rejected"}
        buttons.append(Button(label, order, motif=motif))
    return buttons
