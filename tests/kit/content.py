"""Small packs whose right answers a test can work out."""

import msgspec

from shownight.model.content import Difficulty, Pack, Phrase, Question

PHRASES = ("Rainy day", "Brown bread", "Paper kite", "Quiet harbour", "Silver fox", "Jumping frog")


def question(number, level=None, **changes):
    options = (f"right {number}", f"wrong {number}a", f"wrong {number}b", f"wrong {number}c")
    made = Question(f"{level or 'plain'} question {number}?", options, 0, level)
    return msgspec.structs.replace(made, **changes)


def quiz_pack(easy=5, medium=5, hard=5, unrated=0, **changes):
    levels = zip((*Difficulty, None), (easy, medium, hard, unrated), strict=True)
    spread = [level for level, count in levels for _ in range(count)]
    return Pack([question(number, level, **changes) for number, level in enumerate(spread)])


def phrase_pack(*texts):
    return Pack(phrases=[Phrase(text, "Things", f"Clue {n}") for n, text in enumerate(texts)])


def full_pack():
    return Pack(quiz_pack(8, 8, 8).questions, phrase_pack(*PHRASES).phrases)


def write_pack(path, pack):
    path.write_bytes(msgspec.json.encode(pack))
    return str(path)
