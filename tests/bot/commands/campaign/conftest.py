import pytest

from bot.commands import all_commands
from bot.core.command import Caller
from bot.core.referee import Referee
from bot.terminal.session import Session
from tests.support.battle import threes
from tests.support.table import Table


@pytest.fixture
def table(store):
    """Every die that is not entered shows 3."""
    return Table(Session(Referee(store, all_commands(), threes), Caller("table", "ada")))
