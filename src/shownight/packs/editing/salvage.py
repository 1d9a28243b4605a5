"""Turns questions that the readers skipped into unfinished ones, for their author to mend."""

from shownight.model.content import MAX_OPTIONS, MIN_OPTIONS, Question
from shownight.packs.editing.faults import NO_ANSWER, tidied
from shownight.packs.reading import Reading
from shownight.packs.reading.drafts import Draft, is_unplayable
from shownight.packs.reading.words import is_ticked, level_of


def salvaged(reading: Reading) -> list[Question]:
    """None has a right answer: whatever made it doubtful, a person must look at it first."""
    return [_unfinished(draft) for draft in reading.skipped_drafts if _can_be_mended(draft)]


def _can_be_mended(draft: Draft) -> bool:
    is_choice = draft.phrase is None and not is_unplayable(draft.problem)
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
        is_ticked(draft.kids),
        draft.credit,
    )
    return tidied(question)
