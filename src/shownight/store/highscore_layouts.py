"""Reads the layouts in which people keep high scores, and writes one that reads back the same."""

import csv
import re
from itertools import pairwise
from typing import NamedTuple

from shownight.model.text import clean


class HighScore(NamedTuple):
    """A record. The name is empty where the file gives none."""

    name: str
    score: int


def _number(marks: str, points: str) -> str:
    """A pattern for a score with `marks` between thousands and `points` before a fraction."""
    grouped = rf"[1-9]\d{{0,2}}(?:,\d\d){{0,4}}(?:[{marks}]\d{{3}}){{1,5}}"
    return (
        rf"\"?[$£€]?(?P<whole>-?(?:{grouped}|\d{{1,18}}))(?:[{points}]\d+)?"
        r"(?: ?(?i:points?|pts\.?|%))?\"?[,;]?"
    )


# Where a score's start is plain to see, it may hold spaces and a decimal comma. Elsewhere it may
# not: "Player 2 800" and "Player 2,50" are both Player 2's.
_FENCED_NUMBER = _number(marks=",.'’_ ", points=".,")
_OPEN_NUMBER = _number(marks=",.'’_", points=".")
_LONE_SCORE = re.compile(_FENCED_NUMBER)
_SCORE_LAST = re.compile(rf"(?:[:;=|\t]|(?<!\d),| [-–—] )\s*{_FENCED_NUMBER}$")
_OPEN_SCORE_LAST = re.compile(rf"[\s,]+{_OPEN_NUMBER}$")
_SCORE_FIRST = re.compile(rf"{_OPEN_NUMBER}[\s,;:|-]+(?P<name>[^\W\d]\D*)")
_LONGEST_SCORE = 60

_NAME_LABEL = r"(?:(?:first|player|user)[ _]?)?name|player|nom|nombre|spieler"
_SCORE_LABEL = r"(?:(?:high|hi|best|top)[ _-]?)?scores?|points|punkte|puntos"
_NAME_LINE = re.compile(rf"(?i)\"?(?:{_NAME_LABEL})\"? ?[:=]\s*(?P<name>.*?),?")
_SCORE_LINE = re.compile(rf"\"?(?i:{_SCORE_LABEL})\"? ?[:=]?\s*{_FENCED_NUMBER}")
_LABELS_ROUND_NAME = re.compile(
    rf"(?i)^(?:(?:{_NAME_LABEL}|{_SCORE_LABEL}) ?[:=]|\d{{1,3}}[.)] )"
    rf"|(?:^|[,;]? )(?:{_SCORE_LABEL}|scored)$"
)
_HEADING = re.compile(
    rf"(?i)# .*|sep=.|[-=*_,;\s]*+(?:(?:{_SCORE_LABEL}|leaderboard)[-=*_,;:\s]*)?"
)
_NARROW_THOUSANDS = re.compile(r"(?<=\d)[\xa0\u2009\u202f](?=\d{3})")
# We write "42 100" for a player called 42, so it is not forty-two thousand.
_OWN_RECORD = re.compile(r'(?:"(?P<quoted>.+)"|(?P<digits>\d+)) (?P<whole>[1-9]\d{0,17})\n?')


def format_record(record: HighScore) -> str:
    """One line, `Ada 3800`. A name that would read as something else is put in quotes."""
    plain = f"{record.name} {record.score}\n".lstrip()
    return plain if parse_records(plain) == [record] else f'"{record.name}" {record.score}\n'


def parse_records(text: str) -> list[HighScore] | None:
    """Every entry in file order, or None if the text is no list of scores.

    Fractions are dropped, and a line with no score among lines that have one counts as 0.
    """
    if own := _OWN_RECORD.fullmatch(text):
        return [HighScore(clean(own["quoted"] or own["digits"]), _value(own))]
    if "\0" in text.rstrip("\0"):
        return None
    lines = _body(text)
    if not lines:
        return []
    for layout in (_table, _labelled, _stacked, _one_a_line):
        if (records := layout(lines)) is not None:
            return records[:-1] if _ends_in_a_total(records) else records
    return None


def _ends_in_a_total(records: list[HighScore]) -> bool:
    """Whether the last row is a spreadsheet's sum, which is nobody's score."""
    if len(records) < 3 or records[-1].name.lower() not in ("total", "sum"):
        return False
    return records[-1].score == sum(record.score for record in records[:-1])


def _body(text: str) -> list[str]:
    """The cleaned lines from the first that is no heading. Tabs stay, as they part columns."""
    lines = [
        "\t".join(map(clean, line.split("\t"))).strip()
        for line in _NARROW_THOUSANDS.sub("'", text).rstrip().split("\n")
    ]
    start = next((at for at, line in enumerate(lines) if not _HEADING.fullmatch(line)), len(lines))
    return lines[start:]


def _table(lines: list[str]) -> list[HighScore] | None:
    """A header such as `Name,Score`, perhaps under a title, then a row for each record."""
    for at, line in enumerate(lines[:5]):
        for delimiter in ",;\t|":
            header = [cell.strip('" ') for cell in line.split(delimiter)]
            name, score = _column(header, _NAME_LABEL), _column(header, _SCORE_LABEL)
            if name is not None and score is not None:
                return _rows(lines[at + 1 :], delimiter, name, score, len(header))
    return None


def _column(header: list[str], label: str) -> int | None:
    return next((at for at, cell in enumerate(header) if re.fullmatch(label, cell, re.I)), None)


def _rows(
    lines: list[str], delimiter: str, name: int, score: int, width: int
) -> list[HighScore] | None:
    try:
        rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return None
    records = []
    for row in filter(any, rows):
        # Cells beyond the header's come from an unquoted "1,500" in the last column.
        cells = [*row[: width - 1], delimiter.join(row[width - 1 :]), *[""] * width]
        if value := _LONE_SCORE.fullmatch(cells[score].strip()):
            records.append(HighScore(clean(cells[name]), _value(value)))
        elif record := _record_on(delimiter.join(row)):
            records.append(record)
        else:
            records.append(HighScore(clean(cells[name]), 0))
    return records if not records or any(record.score for record in records) else _one_a_line(lines)


def _labelled(lines: list[str]) -> list[HighScore] | None:
    """`Name: Ada` on one line, and `Score: 3800` or a bare number on another."""
    names, scores = [], []
    for line, below in pairwise([*lines, ""]):
        if score := _score_alone(line):
            scores.append(_value(score))
        elif label := _NAME_LINE.fullmatch(line):
            names.append(_unquoted(label["name"] or ("" if _score_alone(below) else below)))
    if not names or len(names) != len(scores):
        return None
    return list(map(HighScore, names, scores))


def _score_alone(line: str) -> re.Match[str] | None:
    return _SCORE_LINE.fullmatch(line) or _LONE_SCORE.fullmatch(line)


def _stacked(lines: list[str]) -> list[HighScore] | None:
    """Scores on lines of their own, with the name below, above, or above the quiz's title."""
    filled = [line for line in lines if line]
    if all(map(_LONE_SCORE.fullmatch, filled)):
        return _in_groups(filled, size=1, score=0, name=None)
    return (
        # An empty name is an empty line, which at the end of the file has been trimmed.
        _in_groups(lines + [""] * (len(lines) % 2), size=2, score=0, name=1)
        or _in_groups(filled, size=2, score=0, name=1)
        or _in_groups(filled, size=2, score=1, name=0)
        or _in_groups(lines, size=3, score=2, name=0)
        or _in_groups(filled, size=3, score=2, name=0)
    )


def _in_groups(lines: list[str], size: int, score: int, name: int | None) -> list[HighScore] | None:
    if len(lines) % size:
        return None
    records = []
    for start in range(0, len(lines), size):
        if not (value := _LONE_SCORE.fullmatch(lines[start + score])):
            return None
        holder = "" if name is None else clean(lines[start + name])
        records.append(HighScore(holder, _value(value)))
    return records


def _one_a_line(lines: list[str]) -> list[HighScore] | None:
    entries = [(line, _record_on(line)) for line in lines if line]
    if not any(record for _, record in entries):
        return None
    return [record or HighScore(clean(line), 0) for line, record in entries]


def _record_on(line: str) -> HighScore | None:
    if lone := _score_alone(line):
        return HighScore("", _value(lone))
    tail = max(0, len(line) - _LONGEST_SCORE)
    if last := _SCORE_LAST.search(line, tail) or _OPEN_SCORE_LAST.search(line, tail):
        name = _LABELS_ROUND_NAME.sub("", clean(line[: last.start()]))
        return HighScore(_unquoted(name), _value(last))
    if first := _SCORE_FIRST.fullmatch(line):
        return HighScore(_unquoted(first["name"]), _value(first))
    return None


def _unquoted(name: str) -> str:
    name = clean(name)
    if len(name) > 1 and name[0] == name[-1] == '"':
        return clean(name[1:-1].replace('""', '"'))
    return name


def _value(number: re.Match[str]) -> int:
    return int(re.sub(r"[^\d-]", "", number["whole"]))
