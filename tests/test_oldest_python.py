"""Faults of early Python 3.11 releases, such as Debian 12's, that a later one would not show."""

import re

from tests.kit.tools import ROOT


def possessive_groups(line):
    opened = []
    for mark in re.finditer(r"\\.|\(|\)([*+?]\+)?", line):
        if mark[0] == "(":
            opened.append(mark.start())
        elif mark[0][0] == ")" and opened:
            start = opened.pop()
            if mark[1]:
                yield line[start : mark.end()]


def test_a_group_that_repeats_possessively_is_atomic():
    """Before 3.11.5, any other group keeps the text that its last, failed try went over."""
    groups = [
        group
        for path in (ROOT / "src").rglob("*.py")
        for line in path.read_text(encoding="utf-8").splitlines()
        for group in possessive_groups(line)
    ]
    assert groups
    assert [group for group in groups if not group.startswith("(?>")] == []
