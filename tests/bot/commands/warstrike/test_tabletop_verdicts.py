"""A squad that may fall back first is refused, held or let through whatever its dice show."""

import pytest

from tests.support.teams import START, TEAMS
from tests.support.verdicts import DONE, PENDING, REFUSED, open_verdicts


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("/squad move Line to:10,12", DONE),
        ("/squad move Line to:30,10", PENDING),
        ("/squad move Line to:10,15", REFUSED),
        ("/shoot squad:Line target:Foe", DONE),
        ("/shoot squad:Line target:Foe range:2", PENDING),
        ("/assault squad:Line target:Foe", DONE),
        ("/assault squad:Line target:Foe range:2", PENDING),
    ],
)
async def test_a_suppressed_squad(path, line, verdict):
    async with open_verdicts(path) as game:
        await game.play(*TEAMS, "/squad add Line at:10,10", "/squad edit Line markers:2")
        await game.play("as bob", "/squad add Foe at:10,15", *START)
        assert await game.verdict(line) == verdict
