"""Turns questions that the readers skipped into unfinished ones, for their author to mend."""

from collections.abc import Iterator

from shownight.model.content import MAX_OPTIONS, MIN_OPTIONS, Question
from shownight.packs.editing.faults import NO_ANSWER, tidied
from shownight.packs.reading import Reading, formats
from shownight.packs.reading.drafts import Draft, unplayable
from shownight.packs.reading.source import Source
from shownight.packs.reading.tidying import tidy
from shownight.packs.reading.words import level_of


def salvaged(source: Source, reading: Reading) -> list[Question]:
    """None has a right answer: whatever made it doubtful, a person must look at it first."""
    places = {entry.where for entry in reading.skipped}
    kept = {question.text for question in reading.pack.questions}
    # Where several entries stand on one line, the place alone does not say which was skipped.
    return [
        _unfinished(draft)
        for draft in (_drafts(source) if places else ())
        if draft.where in places and draft.text not in kept and _can_be_mended(draft)
    ]


def _drafts(source: Source) -> Iterator[Draft]:
    for section in formats.recognise(source).read(source).sections:
        tidy(section, source.notes)
        yield from section.drafts


def _can_be_mended(draft: Draft) -> bool:
    is_choice = draft.phrase is None and not draft.problem.endswith(unplayable(""))
    return is_choice and 1 <= sum(map(bool, draft.options)) <= MAX_OPTIONS


def _unfinished(draft: Draft) -> Question:
    options = list(filter(None, draft.options))
    options += [""] * (MIN_OPTIONS - len(options))
    question = Question(
        draft.text,
        tuple(options),
        NO_ANSWER,
        level_of(draft.difficulty),
        draft.category,
        draft.explanation,
        credit=draft.credit,
    )
    return tidied(question)
