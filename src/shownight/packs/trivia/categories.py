"""Finds the service's category that a user means."""

from collections.abc import Sequence

from msgspec import Struct

from shownight.model.errors import ShownightError
from shownight.model.text import clean


class Category(Struct, frozen=True):
    id: int
    name: str


class UnknownCategoryError(ShownightError):
    """The service has no such category. The text lists those that it has."""


def find_category(wanted: str, categories: Sequence[Category]) -> Category:
    """Match an id or a name, in any case and with or without its `Entertainment: ` prefix."""
    for category in categories:
        if wanted.strip() == str(category.id) or is_named(category.name, wanted):
            return category
    listing = "".join(f"\n{category.id:>4}  {category.name}" for category in categories)
    raise UnknownCategoryError(
        f'The Open Trivia Database has no category "{clean(wanted)[:60]}". It has:{listing}'
    )


def is_named(name: str, wanted: str) -> bool:
    """Whether `wanted` is a way to type the category `name`."""
    return _folded(wanted) in (_folded(name), _folded(name.rpartition(":")[2]))


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold().replace("&", "and")))
