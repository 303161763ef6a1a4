import pytest

import rules.warstrike.system  # noqa: F401 - registers the game
from rules.records import ONLY
from rules.warstrike.ruleset.terms import Action
from rules.warstrike.state.roster import add_squad, build_squad
from rules.warstrike.state.tabletop import TABLETOP, LaidTable, tabletop_of
from tests.support.match import Match
from tests.support.tabletop import position, tabletop


class Table(Match):
    """Red's first squad is added first, so red has the first turn."""

    def lay(self, terrain):
        self.records.table(TABLETOP)[ONLY] = LaidTable(tabletop=tabletop(terrain))

    def squad(self, team, name, at, weapons=None, profile="Guard", **state):
        game = self.by(team).game
        squad = build_squad(game, name, profile=profile, weapons=weapons)
        add_squad(game, squad)
        squad.position = at and position(tabletop_of(game), at)
        for attribute, value in state.items():
            setattr(squad, attribute, value)
        return squad

    def firing_line(self, weapons=None, **state):
        """A squad of red's that has taken Open Fire, and has only its volley left to choose."""
        return self.squad(
            "red", "Line", "24,10", weapons, acted=True, action=Action.OPEN_FIRE, **state
        )


@pytest.fixture
def table():
    table = Table()
    table.lay("")
    return table
