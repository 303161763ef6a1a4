import pytest

from rules.battletech.entering import meet_hazards, put
from rules.battletech.targeting.adjustments import RANGING, Ranging
from tests.support.movement import AHEAD, PLATOON, START, TANK, placed


def enter_hex(battle, unit, hex_):
    put(battle, unit, hex_)
    meet_hazards(battle, unit)


def test_a_platoon_is_dug_in_no_more():
    battle, platoon = placed(PLATOON, dug_in=True)
    enter_hex(battle, platoon, AHEAD)
    assert (platoon.hex, platoon.dug_in) == (AHEAD, False)


@pytest.mark.parametrize(("terrain", "burns"), [("water", [6]), ("deep-water", [])])
def test_deep_water_washes_gel_off(terrain, burns):
    battle, atlas = placed(ahead=terrain, burns=[6])
    enter_hex(battle, atlas, AHEAD)
    assert atlas.burns == burns


@pytest.mark.parametrize(("hex_", "kept"), [(AHEAD, False), (START, True)])
def test_a_gun_in_a_new_hex_loses_its_automatic_hit(hex_, kept):
    battle, tank = placed(TANK)
    table, key = battle.game.records.table(RANGING), f"{tank.id} 0101"
    table[key] = Ranging(misses=2, has_hit=True)
    enter_hex(battle, tank, hex_)
    assert (table[key].misses, table[key].has_hit) == (2, kept)
