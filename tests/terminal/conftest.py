import pytest

from tests.kit.content import full_pack, phrase_pack, write_pack


@pytest.fixture
def quiz(tmp_path):
    return write_pack(tmp_path / "quiz.json", full_pack())


@pytest.fixture
def banana(tmp_path):
    return write_pack(tmp_path / "banana.json", phrase_pack("Banana boat"))
