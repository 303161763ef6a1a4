import pytest

from rules.battletech.damage.ejection import eject
from rules.battletech.damage.piloting_rolls import fall, make_rolls_owed
from rules.battletech.damage.steps import Fell, Located
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.steps import CheckKind
from rules.battletech.units.fates import Fate, Loss
from tests.support.battle import battle_with, deploy, hit, rolls, steps
from tests.support.builds import numbers
from tests.support.ground import MASTER_RULES, TOTAL_WARFARE, set_terrain

pytestmark = pytest.mark.editions


@pytest.mark.parametrize(
    ("roll", "facing", "struck"),
    [
        (1, "north", "CT"),
        (2, "northeast", "RT"),
        (3, "southeast", "RT"),
        (4, "south", "CTR"),
        (5, "southwest", "LT"),
        (6, "northwest", "LT"),
    ],
)
@pytest.mark.editions(MASTER_RULES, TOTAL_WARFARE)
def test_the_fall_table(roll, facing, struck):
    battle = battle_with(f"fall={roll} fall-location=7,7")
    atlas = deploy(battle, "Atlas AS7-D")
    fall(battle, atlas)
    assert (atlas.facing, atlas.prone) == (facing, True)
    assert [step.location for step in steps(battle, Located)] == [struck] * 2
    assert sum(atlas.armor.values()) == 294


@pytest.mark.parametrize(("terrain", "points"), [("clear", 4), ("water", 2)])
def test_fall_damage_rounds_up_and_water_halves_it(terrain, points):
    battle = battle_with()
    set_terrain(battle, terrain, Hex(8, 8))
    fall(battle, deploy(battle, "Jenner JR7-D", "0808"))
    assert steps(battle, Fell)[0].points == points


@pytest.mark.parametrize(("points", "needed"), [(19, []), (20, [6]), (45, [6])])
def test_twenty_damage_is_one_roll(points, needed):
    battle = battle_with()
    atlas = deploy(battle, "Atlas AS7-D")
    hit(battle, atlas, points, "CT")
    make_rolls_owed(battle, atlas)
    assert numbers(battle, CheckKind.PILOTING) == needed


@pytest.mark.editions(MASTER_RULES, TOTAL_WARFARE)
def test_every_roll_carries_every_modifier_and_the_first_failure_ends_them():
    battle = battle_with("critical=8,8 slot=4,4 piloting=10,9,9")
    atlas = deploy(battle, "Atlas AS7-D")
    hit(battle, atlas, 20, "CT", internal=1, critical_rolls=1)
    hit(battle, atlas, 0, "LL", internal=1, critical_rolls=1)
    make_rolls_owed(battle, atlas)
    assert numbers(battle, CheckKind.PILOTING) == [10, 10]
    assert numbers(battle, CheckKind.INJURY) == [10]
    assert (atlas.prone, atlas.wounds) == (True, 1)


def test_an_unconscious_warrior_falls_and_is_hurt_with_no_roll():
    battle = battle_with()
    atlas = deploy(battle, "Atlas AS7-D", knocked_out_on=1)
    hit(battle, atlas, 20, "CT")
    make_rolls_owed(battle, atlas)
    assert (atlas.prone, atlas.wounds, rolls(battle, "piloting")) == (True, 1, [])


@pytest.mark.editions(MASTER_RULES, TOTAL_WARFARE)
def test_injury_is_certain_above_twelve():
    battle = battle_with()
    atlas = deploy(battle, "Atlas AS7-D", piloting=8)
    hit(battle, atlas, 62, "LL")
    assert (atlas.wounds, rolls(battle, "piloting")) == (1, [])


@pytest.mark.parametrize(
    ("terrain", "needed"),
    [
        ("clear", 3),
        ("water", 4),
        ("rough", 5),
        ("rubble", 5),
        ("building", 6),
        ("light-woods", 7),
        ("heavy-woods", 8),
    ],
)
@pytest.mark.editions("master-rules")
def test_ejection_by_landing(terrain, needed):
    battle = battle_with(f"piloting={needed - 1}")
    set_terrain(battle, terrain, Hex(8, 9))
    warrior = eject(battle, deploy(battle, "Atlas AS7-D", "0808"))
    assert numbers(battle, CheckKind.EJECTION) == [needed]
    assert (str(warrior.hex), warrior.wounds) == ("0809", 1)


def test_ejection_by_condition():
    battle = battle_with()
    atlas = deploy(battle, "Atlas AS7-D", "0808", prone=True, knocked_out_on=1, wounds=5)
    atlas.structure["HD"] = 1
    warrior = eject(battle, atlas, automatic=True)
    assert numbers(battle, CheckKind.EJECTION) == [5 + 5 + 3 + 1 + 2 - 2]
    assert warrior.fate == Fate(Loss.DIED_OF_WOUNDS)


def test_a_warrior_does_not_land_off_the_map():
    battle = battle_with()
    assert str(eject(battle, deploy(battle, "Atlas AS7-D", "0801", facing="south")).hex) == "0801"
