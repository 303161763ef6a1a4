import pytest

from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.minefields import lay
from rules.battletech.movement.ejecting import eject_by_choice
from rules.battletech.terrain.ignition import ignite
from tests.support.battle import rolls
from tests.support.movement import placed

pytestmark = pytest.mark.editions


def test_the_warrior_meets_the_mines_and_fire_of_the_hex_behind():
    battle, atlas = placed(rolled="piloting=12 mine=2 survive=8")
    lay(battle, Hex(8, 9), 20, None)
    ignite(battle, Hex(8, 9), 3)
    eject_by_choice(battle, atlas)
    assert (rolls(battle, "mine"), rolls(battle, "survive")) == ([2], [8])
