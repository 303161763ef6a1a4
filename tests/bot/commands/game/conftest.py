import pytest

from tests.support.battle import threes


@pytest.fixture
def draw():
    return threes
