"""`doctor`: says why phones cannot connect or the window does not open. It changes nothing."""

import shutil
import sys
import textwrap

import click

from shownight.cli.checkup import computer, data, phones
from shownight.cli.checkup.findings import Finding, Level, findings_of
from shownight.cli.host import DEFAULT_PORT
from shownight.locales import tr

_LABELS = {
    Level.OK: ("doctor.level.ok", "green"),
    Level.WARNING: ("doctor.level.warning", "yellow"),
    Level.PROBLEM: ("doctor.level.problem", "red"),
}
_NARROWEST = 40


@click.command()
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(1, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="The port that you host on.",
)
def doctor(port: int) -> None:
    """Find out why phones or the window do not work."""
    topics = {
        "doctor.topic.computer": [computer.versions, computer.terminal],
        "doctor.topic.phones": [lambda: phones.addresses(port), lambda: phones.port_use(port)],
        "doctor.topic.window": [computer.window],
        "doctor.topic.data": [data.folder, data.database],
    }
    levels = []
    for title, checks in topics.items():
        click.echo(tr(title))
        for finding in findings_of(checks):
            _print_finding(finding)
            levels.append(finding.level)
    click.echo(f"\n{tr('doctor.advice.title')}")
    for number, advice in enumerate(phones.advice(port), 1):
        _print_beside(f"  {number}. ", advice)
    click.echo(f"\n{_verdict(levels)}")
    if Level.PROBLEM in levels:
        sys.exit(1)


def _verdict(levels: list[Level]) -> str:
    if problems := levels.count(Level.PROBLEM):
        return tr("doctor.verdict.problems", count=problems)
    return tr("doctor.verdict.warnings" if Level.WARNING in levels else "doctor.verdict.fine")


def _print_finding(finding: Finding) -> None:
    key, colour = _LABELS[finding.level]
    width = max(len(tr(label)) for label, _ in _LABELS.values())
    _print_beside(click.style(f"  {tr(key):{width}}  ", colour), finding.text)


def _print_beside(label: str, text: str) -> None:
    """On a terminal, long text wraps under itself. Paths and links stay whole."""
    indent = len(click.unstyle(label))
    if sys.stdout.isatty():
        room = max(_NARROWEST, shutil.get_terminal_size().columns - 1) - indent
        lines = textwrap.wrap(text, room, break_long_words=False, break_on_hyphens=False)
        text = f"\n{'':{indent}}".join(lines)
    click.echo(label + text)
