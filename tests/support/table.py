"""Playing through the commands, as a player types them."""

import random
from dataclasses import dataclass

from bot.base.markdown import plain
from bot.terminal.session import Session


def seeded_draw(seed):
    generator = random.Random(seed)
    return lambda sides: generator.randint(1, sides)


def said(response):
    """All that the caller reads, without markup."""
    return plain("\n".join(message.text for message in response.messages))


def totals(response, label):
    return [roll.total for roll in response.rolls if roll.label == label]


@dataclass
class Table:
    session: Session

    async def play(self, *lines):
        """Enter lines that must succeed and use all their dice. Returns the last response."""
        for line in lines:
            response = await self.session.enter(line)
            assert response is None or response.ok, f"{line}: {said(response)}"
            assert response is None or not response.unused, f"{line}: {said(response)}"
        return response

    async def data(self, line):
        return (await self.play(line)).data

    async def text(self, *lines):
        return said(await self.play(*lines))

    async def refusal(self, line):
        """Enter a line that must be refused. Returns the reason."""
        response = await self.session.enter(line)
        assert not response.ok, f"{line}: {said(response)}"
        assert response.public is None
        assert response.rolls == []
        assert "The bot failed" not in said(response)
        return said(response)
