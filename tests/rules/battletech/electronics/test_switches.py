"""Stealth armor and the signature systems: what they do, what they cost, and when they switch."""

import pytest

from rules.battletech.damage.heat import heat_to_come
from rules.battletech.design.traits import Trait
from rules.battletech.targeting.orders import AttackRolled
from rules.battletech.turn.switching import switch
from rules.battletech.units.controls import Switch
from rules.refusal import Refusal
from tests.support.attacks import break_slot, modifiers
from tests.support.battle import deploy, steps
from tests.support.electronics import ECM, LASER, NOVA, STEALTH, added, blue, carrying, red
from tests.support.ground import end_turn, heat_gained
from tests.support.match import Match
from tests.support.unit_files import blk

pytestmark = pytest.mark.editions

NULL, VOID, CHAMELEON = "Null Signature System", "Void Signature System", "Chameleon Shield"


@pytest.mark.parametrize(
    ("items", "keys", "by_range", "heat"),
    [
        ([ECM], STEALTH, [0, 1, 2], 10),
        ([], STEALTH, [0, 0, 0], 0),
        ([NULL], {}, [0, 1, 2], 10),
        ([CHAMELEON], {}, [0, 1, 2], 6),
        ([NULL, CHAMELEON], {}, [0, 2, 4], 16),
        ([VOID, ECM], {}, [3, 3, 3], 10),
        ([VOID], {}, [0, 0, 0], 0),
        ([NOVA], {}, [0, 0, 0], 2),
    ],
)
def test_each_system_is_on_from_the_start(battle, items, keys, by_range, heat):
    target = blue(battle, "0815", *items, **keys)
    numbers = [added(battle, red(battle, f"08{row}"), target) for row in (20, 25, 30)]
    assert numbers == [usual + more for usual, more in zip((0, 2, 4), by_range, strict=True)]
    assert heat_to_come(battle, target, 10) == heat
    assert heat_gained(battle, target, 1) == [heat]


def test_a_vehicle_has_stealth_too(battle):
    tank = deploy(battle, blk(armor_type=22, equipment={"Body": [ECM]}), "0815", team="blue")
    assert added(end_turn(battle), red(battle, "0830"), tank) == 4 + 2


@pytest.mark.parametrize(("hexes", "expected"), [(0, 3), (1, 2), (2, 2), (3, 1), (5, 1), (6, 0)])
def test_void_signature_fades_with_speed_and_spoils_its_own_aim(battle, hexes, expected):
    plain, sly = red(battle, "0820"), blue(battle, "0815", VOID, ECM)
    sly.turn.hexes = hexes
    assert modifiers(battle, plain, sly, LASER).get("void signature", 0) == expected
    assert added(battle, sly, plain) == 1


@pytest.mark.parametrize(
    ("items", "keys", "expected"),
    [([ECM], STEALTH, 0), ([NULL], {}, 0), ([CHAMELEON], {}, 1), ([VOID, ECM], {}, 2)],
)
def test_a_platoon_sees_through_some(battle, items, keys, expected):
    platoon = deploy(battle, "Foot Platoon (Rifle)", "0817", team="red")
    plain, sly = blue(battle, "0819"), blue(battle, "0815", *items, **keys)
    assert added(battle, platoon, sly, "all") - added(battle, platoon, plain, "all") == expected


def test_one_hit_anywhere_ends_a_signature_system(battle):
    target = blue(battle, "0815", NULL, left=[NULL])
    break_slot(target, "LT", NULL)
    assert added(battle, red(battle, "0830"), target) == 4


def test_a_hidden_unit_pays_no_heat(battle):
    assert heat_to_come(battle, blue(battle, "0815", ECM, hidden=True, **STEALTH), 10) == 0


@pytest.mark.parametrize(("setting", "heats"), [(Switch.AUTO, [8, 0, 0]), (Switch.ON, [8, 8, 8])])
def test_left_to_the_bot_stealth_rests_while_its_unit_is_hot(battle, setting, heats):
    unit = blue(battle, "0815", ECM, **STEALTH)
    switch(battle, unit, Trait.STEALTH_ARMOR, setting)
    unit.heat = 8
    assert [end_turn(battle) and unit.heat for _ in heats] == heats
    assert not unit.controls.off


def test_a_started_game_switches_when_the_turn_ends_and_a_friendly_table_at_once():
    match = Match("free")
    attacker = match.add("red", carrying(), "0830")
    target = match.add("blue", carrying(ECM, **STEALTH), "0815")
    switch(match.by("blue"), target, Trait.STEALTH_ARMOR, Switch.OFF)
    assert added(match.battle, attacker, target) == 4
    switch(match.start().by("blue"), target, Trait.STEALTH_ARMOR, Switch.ON)
    assert added(match.battle, attacker, target) == 4
    assert added(end_turn(match.by(None)), attacker, target) == 6


def test_stealth_cannot_be_a_second_target():
    match = Match("free")
    attacker, other = match.add("red", at="0820"), match.add("red", at="0920")
    plain = match.add("blue", at="0817")
    sly = match.add("blue", carrying(ECM, **STEALTH), "0815")
    match.start()
    match.fire(other, sly, "AC/20")
    match.fire(other, plain, "Medium Laser")
    match.fire(attacker, plain, "Medium Laser")
    with pytest.raises(Refusal, match="second target"):
        match.fire(attacker, sly, "AC/20")


def test_a_gun_that_is_declared_later_does_not_make_stealth_a_second_target():
    match = Match("free")
    gunner = match.add("red", "Helepolis HEP-3H", "0830")
    sly = match.add("blue", carrying(ECM, **STEALTH), "0827")
    match.start().fire(gunner, sly, "Medium Laser")
    match.shell(gunner, "0818", direct=True)
    assert len(steps(end_turn(match.by(None)), AttackRolled)) == 1
