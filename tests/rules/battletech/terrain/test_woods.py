"""Woods under a blast."""

import pytest

from rules.battletech.grid.hexes import Hex
from rules.house.adoption import adopt
from rules.house.document import HouseRules
from tests.support.artillery import land_on
from tests.support.ground import MASTER_RULES, TOTAL_WARFARE, ground, set_terrain

pytestmark = pytest.mark.editions


def stand(battle, label):
    return *ground(battle, label).terrain, battle.board.tf(Hex.parse(label))


@pytest.mark.editions(MASTER_RULES)
def test_the_master_rules_leave_woods_standing(battle):
    set_terrain(battle, "light-woods", "0808")
    for _ in range(3):
        land_on(battle, "Long Tom", "standard", "0808")
    assert stand(battle, "0808") == ("light-woods", 0)


@pytest.mark.editions(since=TOTAL_WARFARE)
class TestTerrainFactor:
    @pytest.mark.parametrize("kind", ["woods", "jungle"])
    def test_a_blast_takes_twice_its_figure_off_each_ring(self, battle, kind):
        heavy, light, rings = f"heavy-{kind}", f"light-{kind}", ("0808", "0807", "0806", "0805")
        set_terrain(battle, heavy, *rings)
        for left in (
            [(light, 40), (heavy, 60), (heavy, 80), (heavy, 90)],
            [("rough", 0), (light, 30), (heavy, 70), (heavy, 90)],
        ):
            land_on(battle, "Long Tom", "standard", "0808")
            assert [stand(battle, label) for label in rings] == left

    def test_a_house_rules_great_blast_takes_heavy_woods_down_to_rough(self, battle):
        set_terrain(battle, "heavy-woods", "0808")
        adopt(battle.game, HouseRules(text="[standard]\nguns.Sniper = { damage = [45] }"))
        land_on(battle, "Sniper", "standard", "0808")
        assert stand(battle, "0808") == ("rough", 0)

    def test_heavy_woods_are_light_at_exactly_50(self, battle):
        set_terrain(battle, "heavy-woods", "0808")
        land_on(battle, "Sniper", "standard", "0808")
        assert stand(battle, "0808") == ("light-woods", 50)

    @pytest.mark.parametrize("round_", ["cbu", "inferno", "mines"])
    def test_rounds_without_a_blast_leave_them_whole(self, battle, round_):
        set_terrain(battle, "light-woods", "0808")
        land_on(battle, "Long Tom", round_, "0808")
        assert stand(battle, "0808") == ("light-woods", 50)
