"""English in Cyrillic letters, so that any Latin word on show has bypassed the catalogue."""

import re
from string import ascii_letters

_CYRILLIC = str.maketrans(ascii_letters, "абцдефгхийклмнопярстувшжызАБЦДЕФГХИЙКЛМНОПЯРСТУВШЖЫЗ")
_PLACEHOLDER = re.compile(r"(\{\w+(?::\w+)?\})")


def in_cyrillic(entry):
    if isinstance(entry, dict):
        return {form: in_cyrillic(text) for form, text in entry.items()}
    parts = enumerate(_PLACEHOLDER.split(entry))
    return "".join(part if place % 2 else part.translate(_CYRILLIC) for place, part in parts)
