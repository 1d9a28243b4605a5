"""The message catalogue: a folder of flat JSON files per language, shared with the browser.

`{name}` stands for an argument. `{name:number}` groups its digits, `{name:money}` adds the
currency sign too, and `{name:sum}` is money without grouping. An entry with `one` and `other`
forms is chosen by the `count` argument.
"""

import re
from functools import cache
from pathlib import Path
from typing import TypeAlias

import msgspec

from shownight.model.words import Message, Words

Entries: TypeAlias = dict[str, str | dict[str, str]]

_PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")


@cache
def entries(language: str = "en") -> Entries:
    merged: Entries = {}
    for path in sorted((Path(__file__).parent / language).glob("*.json")):
        merged |= msgspec.json.decode(path.read_bytes(), type=Entries)
    return merged


def render(words: Words) -> str:
    """The text of a message. A user's own words come back as they are."""
    if isinstance(words, str):
        return words
    template = entries()[words.key]
    if isinstance(template, dict):
        template = template["one" if words.args["count"] == 1 else "other"]
    return _PLACEHOLDER.sub(lambda found: _fill(words.args[found[1]], found[2]), template)


def tr(key: str, /, **args: str | int | Message) -> str:
    return render(Message(key, args))


def _fill(value: str | int | Message, style: str | None) -> str:
    if not isinstance(value, int):
        return render(value)
    if style is None:
        return str(value)
    digits = str(abs(value)) if style == "sum" else f"{abs(value):,}"
    sign = "-" if value < 0 else ""
    return sign + (digits if style == "number" else tr("format.money", digits=digits))
