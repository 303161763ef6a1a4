"""Every kind of attack goes by the same sight, and the same word of the table."""

import pytest

from rules.battletech.artillery.guns import ready_gun
from rules.battletech.artillery.planning import prepare
from rules.battletech.design.catalog import catalog
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.sighting import GunWatched, _learns
from rules.battletech.targeting.tag import TagOrder, designate
from rules.battletech.targeting.to_hit import Attack, gunnery, target_number
from rules.refusal import Refusal
from tests.support.attacks import ATLAS, artillery_order, modifiers, shots
from tests.support.battle import battle_with, deploy, steps
from tests.support.ground import set_terrain

GUN, VTOL = "Helepolis", "Warrior H-7 Attack Helicopter"


def unit(battle, name, at, **particulars):
    return deploy(battle, next(key for key in catalog() if key.startswith(name)), at, **particulars)


def shell(battle, gun, **typed):
    order = artillery_order(battle, gun, **typed)
    return prepare(battle, ready_gun(battle, order.guns[0]), order)


def weapon(battle, target):
    return shots(battle, unit(battle, ATLAS, "0810"), target, "AC/20")[0].needed


def spotted_missiles(battle, target):
    attacker, spotter = unit(battle, ATLAS, "0815"), unit(battle, ATLAS, "0810")
    return shots(battle, attacker, target, "LRM 20", spotter=spotter.id)[0].needed


def tag(battle, target):
    return designate(
        battle, TagOrder(target=target.id, attacker=unit(battle, "Raven", "0810").id)
    ).needed


def apfs(battle, target):
    return shell(battle, unit(battle, GUN, "0810").name, ammo="apfs", target=target.name).needed


AT_A_UNIT = [weapon, spotted_missiles, tag, apfs]


def woods(*labels):
    battle = battle_with()
    for label in labels:
        set_terrain(battle, "heavy-woods", label)
    return battle


def lake(label):
    battle = battle_with()
    set_terrain(battle, "deep-water", label)
    return battle


@pytest.mark.parametrize("attack", AT_A_UNIT)
@pytest.mark.parametrize("water", ["0803", "0810"])
def test_nothing_is_aimed_through_the_surface(attack, water):
    battle = lake(water)
    with pytest.raises(Refusal, match="surface of the water"):
        attack(battle, unit(battle, ATLAS, "0803"))


@pytest.mark.parametrize("attack", AT_A_UNIT)
@pytest.mark.parametrize(("elevation", "points"), [(1, 2), (2, None)])
def test_only_a_low_vtol_is_behind_the_trees(attack, elevation, points):
    battle = woods("0806")
    target = unit(battle, VTOL, "0803", elevation=elevation)
    assert dict(attack(battle, target).terms).get("woods or smoke") == points


@pytest.mark.parametrize("attack", [weapon, apfs])
def test_a_fighter_is_above_the_trees_at_any_altitude(attack):
    battle = woods("0806")
    assert "woods or smoke" not in dict(
        attack(battle, unit(battle, "Stuka", "0803", elevation=1)).terms
    )


@pytest.mark.parametrize(("elevation", "points"), [(1, 2), (2, None)])
def test_only_a_low_vtol_has_the_cover_of_its_hex(elevation, points):
    battle = woods("0803")
    attacker, target = unit(battle, ATLAS, "0810"), unit(battle, VTOL, "0803", elevation=elevation)
    assert modifiers(battle, attacker, target, "AC/20").get("target's cover") == points


def test_a_shell_can_be_aimed_at_the_surface_over_a_mech():
    battle = lake("0803")
    gun, target = unit(battle, GUN, "0810"), unit(battle, ATLAS, "0803")
    assert shell(battle, gun.name, target=target.name, direct=True).hex == Hex(8, 3)


def test_nobody_spots_from_under_water():
    battle = lake("0810")
    with pytest.raises(Refusal, match="surface of the water"):
        shell(battle, "Sniper", hex=Hex(8, 3), spotter=unit(battle, ATLAS, "0810").name)


@pytest.mark.parametrize(("water", "sees"), [("0810", False), ("0811", True)])
def test_nobody_sees_mines_fall_from_under_water(water, sees):
    battle = lake(water)
    unit(battle, ATLAS, "0810").team = "red"
    assert bool(_learns(battle, "red", Hex(8, 3), unit(battle, GUN, "0801"))) is sees
    assert not steps(battle, GunWatched)


@pytest.mark.parametrize(
    ("given", "terms"),
    [
        ({"gunnery": 0}, (("Gunnery", 0), ("rain", 1))),
        ({"modifier": -2}, (("Gunnery", 4), ("rain", 1), ("modifier", -2))),
        ({"to_hit": 0, "modifier": 3}, (("", 0), ("modifier", 3))),
    ],
)
def test_the_table_has_the_last_word(given, terms):
    attack = Attack(battle=battle_with(), attacker=None, **given)
    assert target_number(attack, [gunnery, lambda _: [("fog", 0), ("rain", 1)]]).terms == terms
