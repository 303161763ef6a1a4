import pytest

from tests.support.companies import League
from tests.support.loaded_dice import LoadedDice


@pytest.fixture
def draw():
    return LoadedDice()


@pytest.fixture
async def league(table, store, undrawn):
    """Each company has 2,850 SP, after a journey of which half was refunded."""
    league = League(table.session, store)
    await league.found()
    return league
