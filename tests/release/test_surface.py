"""What each release offered to scripts and plug-ins is still there."""

import click
import pytest

from shownight import showkit
from shownight.cli.scores import scores
from shownight.server.routes import host
from tests.release import surface
from tests.release.kit import RELEASES


def recorded(release):
    return (release / "surface.txt").read_text(encoding="utf-8").splitlines()


def test_every_promise_of_every_release_is_kept(data_folder):
    current = surface.surface(data_folder)
    broken = {each.name: surface.broken_promises(recorded(each), current) for each in RELEASES}
    assert broken == {each.name: [] for each in RELEASES}


def noticed(monkeypatch, *change):
    before = surface.declared()
    monkeypatch.setattr(*change)
    return surface.broken_promises(before, surface.declared())


def finale_with_more(state, note=None, fireworks=False) -> None: ...
def finale_as_it_was(state, note=None) -> None: ...
def finale_reordered(note=None, state=None) -> None: ...
def finale_demanding(state, note) -> None: ...


@pytest.mark.parametrize(
    ("function", "faults"),
    [(finale_with_more, 0), (finale_reordered, 2), (finale_demanding, 1)],
)
def test_a_function_may_only_gain_optional_parameters(function, faults, monkeypatch):
    monkeypatch.setattr(showkit, "finale", finale_as_it_was)
    assert len(noticed(monkeypatch, showkit, "finale", function)) == faults


def test_a_new_flag_passes_and_a_new_required_one_fails(monkeypatch):
    more = [*scores.params, click.Option(["--top"]), click.Option(["--who"], required=True)]
    assert noticed(monkeypatch, scores, "params", more) == [
        "command shownight scores now also requires: --who"
    ]


def test_a_removed_route_fails(monkeypatch):
    fewer = [route for route in host.routes if route.path != "/healthz"]
    assert noticed(monkeypatch, host, "routes", fewer) == ["route GET /healthz is gone"]
