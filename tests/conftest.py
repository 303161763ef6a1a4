import pytest
from hypothesis import settings

from bot.base.caller import Caller
from bot.base.reply import File
from bot.commands import all_commands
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
def undrawn(monkeypatch):
    """For tests of many taps or phases, most of whose time would go on pictures."""

    async def blank(view, name):
        return File(name=name, content=b"", description=view.description)

    monkeypatch.setattr("bot.core.runner.picture", blank)


@pytest.fixture
def table(store, draw):
    """A channel to type commands into."""
    return Table(Session(CommandRunner(store, all_commands(), draw), Caller("table", "ada")))
