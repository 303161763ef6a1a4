"""Rules find equipment by what it is, and not by what it is called."""

import pytest

from rules.battletech.melee.orders import MeleeKind
from rules.refusal import Refusal
from tests.support.attacks import armed, duel, fight, modifiers, needed
from tests.support.unit_files import mtf

AXEMAN = mtf(slots={"RA": ["Lower Arm Actuator", "Hand Actuator", "Hatchet"]})


def alter(unit, called, **changes):
    items = [i.model_copy(update=changes) if i.name == called else i for i in unit.design.items]
    unit.design = unit.design.model_copy(update={"items": tuple(items)})


@pytest.mark.parametrize(("changes", "modifier"), [({"name": "Abacus"}, -1), ({"trait": None}, 0)])
def test_a_targeting_computer_is_found_by_its_trait(changes, modifier):
    battle, mech, target = duel(armed("Medium Laser", "ISTargeting Computer"))
    alter(mech, "Targeting Computer", **changes)
    assert modifiers(battle, mech, target, "Medium Laser").get("targeting computer", 0) == modifier


def test_a_hatchet_by_another_name_is_a_hatchet_and_no_sword():
    battle, mech, target = duel(AXEMAN, hexes=1)
    alter(mech, "Hatchet", name="Sword")
    with pytest.raises(Refusal, match="no working sword"):
        fight(battle, mech, target, MeleeKind.SWORD)
    fight(battle, mech, target, MeleeKind.HATCHET)
    assert needed(battle) == [4]
