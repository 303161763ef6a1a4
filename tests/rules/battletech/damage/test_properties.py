"""Damage is never negative, lost or created, whatever the unit and the dice."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.battletech.damage.steps import Damaged, Exploded, Fell, LocationLost, TroopersLost
from rules.battletech.design.catalog import catalog
from rules.battletech.design.locations import Side
from rules.battletech.units import Fighter, Infantry, Mech
from tests.support.battle import battle_with, deploy, hit, steps
from tests.support.table import seeded_draw

pytestmark = pytest.mark.editions

MECHS = [name for name, design in catalog().items() if design.kind == "mech"]
blows = st.lists(st.tuples(st.integers(1, 40), st.sampled_from(Side)), min_size=1, max_size=25)
seeds = st.integers(0, 2**32)


def sheet(unit):
    points = {("armor", at): n for at, n in unit.armor.items()}
    points |= {("structure", at): n for at, n in unit.structure.items()}
    if isinstance(unit, Fighter | Infantry):
        points["structure", "all"] = unit.si if isinstance(unit, Fighter) else unit.troopers
    return points


@given(st.sampled_from(list(catalog())), blows, seeds)
def test_a_sheet_only_ever_goes_down_and_stops_at_zero(design, blows, seed):
    battle = battle_with(draw=seeded_draw(seed))
    unit = deploy(battle, design)
    for points, side in blows:
        before = sheet(unit)
        battle = battle_with(draw=seeded_draw(seed + points), after=battle)
        hit(battle, unit, points, side=side)
        assert all(0 <= left <= before[place] for place, left in sheet(unit).items())
        taken = sum(step.points for step in steps(battle, Damaged))
        taken += sum(step.lost for step in steps(battle, TroopersLost))
        caused = sum(step.points for step in steps(battle, Exploded) + steps(battle, Fell))
        assert taken <= points + caused
        assert sum(before.values()) - sum(sheet(unit).values()) >= taken


@given(st.sampled_from(MECHS), blows, seeds)
def test_a_mech_that_lives_has_taken_every_point(design, blows, seed):
    battle = battle_with()
    mech = deploy(battle, design)
    assert isinstance(mech, Mech)
    for number, (points, side) in enumerate(blows):
        before = sum(sheet(mech).values())
        battle = battle_with(draw=seeded_draw(seed + number), after=battle)
        hit(battle, mech, points, side=side)
        if mech.destroyed or steps(battle, Exploded):
            return
        taken = sum(step.points for step in steps(battle, Damaged))
        assert taken == points + sum(step.points for step in steps(battle, Fell))
        if not steps(battle, LocationLost):
            assert before - sum(sheet(mech).values()) == taken
