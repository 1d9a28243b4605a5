"""The one gate into a pack: a draft becomes a sound question or phrase, or is named as skipped."""

from collections.abc import Callable

from shownight.model.content import (
    BOARD_SIZE,
    MAX_OPTIONS,
    MIN_OPTIONS,
    Difficulty,
    Pack,
    Phrase,
    Question,
)
from shownight.packs.reading.drafts import SEVERAL_RIGHT, Draft
from shownight.packs.reading.hints import Hints
from shownight.packs.reading.limits import MAX_TEXT_LENGTH
from shownight.packs.reading.notes import Notes, listed, quoted
from shownight.packs.reading.pictures import Need, need_of_picture
from shownight.packs.reading.result import Skipped
from shownight.packs.reading.words import is_ticked, level_of

NO_RIGHT_ANSWER = "no right answer is given"
_TOO_LONG = f"it is longer than {MAX_TEXT_LENGTH:,} characters"
_PICTURE_REASONS = {
    Need.CERTAIN: "it needs a picture or sound that is not in the file",
    Need.POSSIBLE: "it may need a picture or sound",
}
_KEPT_WITHOUT_PICTURE = "kept, but may lack a picture or sound (--skip-pictures leaves these out)"
_FEWEST_NUMBERED_LEVELS = 3
_MOST_NUMBERED_LEVELS = 15
"""Larger numbers are points or prizes, where only the order counts."""


class _UnsoundError(Exception):
    """The reason for skipping one draft."""


def validate(drafts: list[Draft], hints: Hints, notes: Notes) -> tuple[Pack, list[Skipped]]:
    questions: list[Question] = []
    phrases: list[Phrase] = []
    skipped: list[Skipped] = []
    level = _levels(drafts, notes)
    barred = (Need.CERTAIN, Need.POSSIBLE) if hints.skip_pictures else (Need.CERTAIN,)
    for draft in drafts:
        try:
            if draft.problem:
                raise _UnsoundError(draft.problem)
            if (need := need_of_picture(draft)) in barred:
                raise _UnsoundError(_PICTURE_REASONS[need])
            if draft.phrase is None:
                questions.append(_question(draft, level(draft.difficulty), notes))
            else:
                phrases.append(_phrase(draft, notes))
            if need is Need.POSSIBLE:
                notes.add(_KEPT_WITHOUT_PICTURE, draft.where)
        except _UnsoundError as reason:
            skipped.append(Skipped(draft.where, str(reason)))
    if not questions and any(entry.reason == NO_RIGHT_ANSWER for entry in skipped):
        notes.add("no right answers were found; if they always stand first, use --answers first")
    if repeats := _count_repeats(questions, phrases):
        notes.add(f"entries that repeat an earlier one were kept ({repeats:,})")
    return Pack(questions, phrases), skipped


def _count_repeats(questions: list[Question], phrases: list[Phrase]) -> int:
    distinct = len({question.text for question in questions})
    if distinct < len(questions):
        distinct = len({(entry.text, entry.media, *sorted(entry.options)) for entry in questions})
    distinct += len({(phrase.text, phrase.clue) for phrase in phrases})
    return len(questions) + len(phrases) - distinct


def _question(draft: Draft, difficulty: Difficulty | None, notes: Notes) -> Question:
    if not draft.text:
        raise _UnsoundError("it has no question text")
    options = tuple(filter(None, draft.options))
    if len(draft.right) != 1 or len(options) < MIN_OPTIONS:
        raise _UnsoundError(_what_is_lacking(draft, len(options)))
    right = draft.options[draft.right[0]]
    if not right:
        raise _UnsoundError("its right answer is empty")
    if len(set(options)) < len(options):
        if options.count(right) > 1:
            raise _UnsoundError("its right answer is the same as another of its options")
        options = tuple(dict.fromkeys(options))
        notes.add("a repeated wrong option was dropped", draft.where)
    if len(options) > MAX_OPTIONS:
        raise _UnsoundError(f"it has {len(options)} options, and {MAX_OPTIONS} is the most")
    beside = len(draft.explanation) + (len(draft.media.alt) if draft.media else 0)
    if len(draft.text) + beside + sum(map(len, options)) > MAX_TEXT_LENGTH:
        raise _UnsoundError(_TOO_LONG)
    return Question(
        draft.text,
        options,
        options.index(right),
        difficulty,
        draft.category or None,
        draft.explanation or None,
        bool(draft.kids) and is_ticked(draft.kids),
        draft.credit or None,
        draft.media,
    )


def _what_is_lacking(draft: Draft, option_count: int) -> str:
    if len(draft.right) > 1:
        return SEVERAL_RIGHT
    if option_count == 0:
        return "it has no options" if draft.key else "it has no options and no answer"
    return "it has only one option" if option_count == 1 else NO_RIGHT_ANSWER


def _phrase(draft: Draft, notes: Notes) -> Phrase:
    if not draft.phrase:
        raise _UnsoundError("its answer is empty" if draft.text else "it is empty")
    if not draft.text and not any(map(str.isalpha, draft.phrase)):
        raise _UnsoundError(f"{quoted(draft.phrase)} has no letters to guess")
    if len(draft.text) + len(draft.phrase) > MAX_TEXT_LENGTH:
        raise _UnsoundError(_TOO_LONG)
    phrase = Phrase(
        draft.phrase,
        draft.category or None,
        draft.text or None,
        is_ticked(draft.kids),
        draft.credit or None,
    )
    if not phrase.fits_board:
        notes.add(
            f"kept, but never drawn for a board, which needs a letter and at most {BOARD_SIZE} "
            "characters",
            draft.where,
        )
    return phrase


def _levels(drafts: list[Draft], notes: Notes) -> Callable[[str], Difficulty | None]:
    """Read difficulties as words, or as numbers on a scale that is cut into thirds."""
    written = {draft.difficulty for draft in drafts} - {""}
    levels = {word: level_of(word) for word in written}
    numbers = {word: int(word) for word in written if word.isdecimal() and len(word) < 8}
    if numbers:
        low = min(1, *numbers.values())
        scale = sorted({*numbers.values(), *range(low, low + _FEWEST_NUMBERED_LEVELS)})
        if max(scale) <= _MOST_NUMBERED_LEVELS:
            scale = list(range(low, max(scale) + 1))
        elif len(numbers) >= _FEWEST_NUMBERED_LEVELS:
            scale = sorted(set(numbers.values()))
        ranks = {number: rank for rank, number in enumerate(scale)}
        for word, number in numbers.items():
            levels[word] = list(Difficulty)[int((ranks[number] + 0.5) * 3 / len(scale))]
        notes.add(f"difficulty runs from {scale[0]} (easy) to {scale[-1]} (hard)")
    if unknown := sorted(quoted(word) for word, level in levels.items() if level is None):
        notes.add(f"difficulties that are not easy, medium or hard were dropped: {listed(unknown)}")
    return levels.get
