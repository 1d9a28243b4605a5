"""Every test here has a mock service, so none can reach the real one."""

import pytest

from tests.kit.trivia_mock import TriviaMock, point_at


@pytest.fixture(autouse=True)
def service(monkeypatch):
    with TriviaMock(interval=0.02) as mock:
        point_at(mock, monkeypatch)
        yield mock
