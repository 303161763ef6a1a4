import pytest

from rules.battletech.damage.piloting_rolls import fall, rolls_owed
from rules.battletech.damage.steps import Exploded
from rules.battletech.editing.by_hand import repair
from rules.battletech.units.fates import Fate, Loss
from tests.support.artillery import walk_into
from tests.support.battle import hit, rolls, steps
from tests.support.builds import AMMO, bulwark, through_armor
from tests.support.ground import by_edition, set_ground

pytestmark = pytest.mark.editions


def in_water(depth, rolled="", **keys):
    battle, mech = bulwark(rolled, **keys)
    set_ground(battle, "0808", depth=depth)
    return battle, mech


def breach():
    return f"breach={by_edition(10, 10, 4)}"


@pytest.mark.parametrize("roll", range(2, 13))
def test_the_roll(roll):
    battle, mech = in_water(2, f"breach={roll}")
    hit(battle, mech, 1, "LA")
    assert ("LA" in mech.flooded) == by_edition(roll >= 10, roll >= 10, roll <= 4)


@pytest.mark.editions("total-warfare")
def test_impact_resistant_armor_is_breached_sooner():
    battle, mech = in_water(2, "breach=9", armor_type="Impact-Resistant")
    hit(battle, mech, 1, "LA")
    assert "LA" in mech.flooded


@pytest.mark.parametrize(
    ("depth", "location", "rolled"), [(0, "LL", 0), (1, "LA", 0), (1, "LL", 1)]
)
def test_only_what_is_under_water_rolls(depth, location, rolled):
    battle, mech = in_water(depth)
    hit(battle, mech, 1, location)
    assert len(rolls(battle, "breach")) == rolled


def test_a_bare_location_floods_with_no_roll_and_nothing_in_it_works_or_explodes():
    battle, mech = in_water(2, "critical=12", slots={"LT": [AMMO, "Flamer"]})
    hit(battle, mech, 16, "LT")
    through_armor(battle, mech, "LT")
    assert not any(map(mech.works, mech.slots("LT").values()))
    assert (rolls(battle, "breach"), steps(battle, Exploded), mech.criticals) == ([], [], [])
    repair(battle, mech, "LT")
    assert not mech.flooded
    assert all(map(mech.works, mech.slots("LT").values()))


@pytest.mark.parametrize(("location", "loss"), [("HD", Loss.DROWNED), ("CT", Loss.ENGINE)])
def test_a_fatal_breach(location, loss):
    battle, mech = in_water(2, breach())
    hit(battle, mech, 1, location)
    assert mech.fate == Fate(loss)


def test_a_flooded_leg():
    battle, mech = in_water(1, breach())
    hit(battle, mech, 1, "LL")
    found = mech.prone, len(rolls_owed(battle, mech)), mech.walking_mp(battle.rules)
    assert found == by_edition((False, 4, 2), (False, 4, 2), (True, 0, 1))
    assert mech.structure["LL"] == 12


@pytest.mark.parametrize(("depth", "flooded"), [(1, []), (2, ["LT"])])
def test_walking_in_floods_what_is_bare_even_behind(depth, flooded):
    battle, mech = bulwark(armor={"LTR": 0})
    set_ground(battle, "0807", depth=depth)
    set_ground(battle, "0808", level=-1)
    walk_into(battle, mech, "0807", rolled="piloting=12")
    assert list(mech.flooded) == flooded


def test_so_does_falling_in_the_shallows():
    battle, mech = in_water(1, armor={"RA": 0})
    fall(battle, mech)
    assert list(mech.flooded) == ["RA"]
