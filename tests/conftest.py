import pytest
from hypothesis import settings

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.commands.battletech.registration import BattleTechCommands
from bot.core.runner import CommandRunner
from bot.store.database import open_store
from bot.terminal.session import Session
from tests.support.table import Table, seeded_draw

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")


@pytest.fixture
def path(tmp_path):
    """Of the database."""
    return tmp_path / "games.sqlite3"


@pytest.fixture
async def store(path):
    async with open_store(path) as store:
        yield store


@pytest.fixture
def draw():
    """The dice that are not entered."""
    return seeded_draw(1)


@pytest.fixture
def table(store, draw):
    """A channel to type commands into."""
    return Table(Session(CommandRunner(store, all_commands(), draw), Caller("table", "ada")))


@pytest.fixture
def without_maps(monkeypatch):
    """For tests that close many phases, and never look at the map under a report."""
    monkeypatch.setattr(BattleTechCommands, "turn_sketch", lambda *_: None)
