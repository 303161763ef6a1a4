import pytest

from bot.base.reply import File


@pytest.fixture(autouse=True)
def _undrawn(monkeypatch):
    """Drawing would take most of the time. The battle through Discord has its pictures."""

    async def described(view, name):
        return File(name=name, content=b"", description=view.description)

    monkeypatch.setattr("bot.core.runner.picture", described)
