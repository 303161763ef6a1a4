"""The number that a shot needs, and what stops one."""

import pytest

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from rules.report import Caution
from tests.support.attacks import ATLAS, armed, break_slot, duel, fire, modifiers, needed, shots
from tests.support.battle import deploy, steps
from tests.support.ground import by_edition, set_terrain
from tests.support.unit_files import mtf

pytestmark = pytest.mark.editions

LASER = "Medium Laser"


@pytest.mark.parametrize(
    ("hexes", "terms"),
    [
        (1, {"minimum range": 6}),
        (6, {"minimum range": 1}),
        (7, {}),
        (8, {"medium range": 2}),
        (14, {"medium range": 2}),
        (15, {"long range": 4}),
        (21, {"long range": 4}),
    ],
)
def test_range(hexes, terms):
    assert modifiers(*duel(hexes=hexes), "LRM 20") == terms


@pytest.mark.parametrize(
    ("mode", "terms"), [("walk", {"walked": 1}), ("run", {"ran": 2}), ("jump", {"jumped": 3})]
)
def test_the_attackers_movement(mode, terms):
    battle, atlas, target = duel()
    atlas.turn.mode = Mode(mode)
    assert modifiers(battle, atlas, target, LASER) == terms


@pytest.mark.parametrize(
    ("hexes", "modifier"),
    [(2, 0), (3, 1), (4, 1), (5, 2), (6, 2), (7, 3), (9, 3), (10, 4), (25, 4)],
)
@pytest.mark.editions("master-rules")
def test_the_targets_movement(hexes, modifier):
    battle, atlas, target = duel()
    target.turn.hexes = hexes
    assert modifiers(battle, atlas, target, LASER).get("target moved", 0) == modifier


def test_woods_count_on_the_way_and_block_at_three():
    battle, atlas, target = duel()
    set_terrain(battle, "heavy-woods", Hex(8, 29))
    set_terrain(battle, "light-woods", target.hex)
    assert modifiers(battle, atlas, target, LASER) == {"woods or smoke": 2, "target's cover": 1}
    set_terrain(battle, "light-woods", Hex(8, 28))
    with pytest.raises(Refusal, match="woods or smoke in 0828"):
        shots(battle, atlas, target, LASER)
    assert shots(battle, atlas, target, LASER, to_hit=9, modifier=1)[0].needed.value == 10


def test_a_spotter_sees_for_lrms():
    battle, atlas, target = duel(hexes=7)
    for row in (28, 29):
        set_terrain(battle, "heavy-woods", Hex(8, row))
    scout = deploy(battle, "Locust LCT-1V", "0923")
    scout.turn.mode = Mode.RUN
    found = modifiers(battle, atlas, target, "LRM 20", spotter=scout.id)
    assert found == {"indirect fire": 1, "spotter ran": 2}
    with pytest.raises(Refusal, match="cannot fire indirectly"):
        shots(battle, atlas, target, "AC/20", spotter=scout.id)


@pytest.mark.parametrize(
    ("water", "terms"), [(False, {"partial cover": 3}), (True, {"target wading": 2})]
)
@pytest.mark.editions("master-rules")
def test_partial_cover_moves_hits_to_the_punch_table(water, terms):
    battle, atlas, target = duel(rolled="to-hit=12 location=5")
    if water:
        set_terrain(battle, "water", target.hex)
    assert modifiers(battle, atlas, target, LASER, cover=True) == terms
    fire(battle, atlas, target, LASER, cover=not water)
    assert target.armor["RA"] == 34 - 5


def test_damage_and_heat_spoil_the_aim():
    battle, atlas, target = duel()
    atlas.heat = 13
    break_slot(atlas, "HD", "Sensors")
    break_slot(atlas, "RA", "Shoulder")
    assert modifiers(battle, atlas, target, f"{LASER} (RA)") == {
        "heat": 2,
        "sensors": 2,
        "shoulder": 4,
    }
    assert modifiers(battle, atlas, target, LASER) == {"heat": 2, "sensors": 2}


def test_later_targets_are_harder_and_harder_still_outside_the_forward_arc():
    battle, atlas, first = duel()
    ahead, behind = deploy(battle, ATLAS, "0828"), deploy(battle, ATLAS, "0832")
    for target, weapon in ((first, "AC/20"), (ahead, "SRM 6"), (behind, LASER), (first, LASER)):
        fire(battle, atlas, target, weapon)
    assert needed(battle) == [4, 5, by_edition(6, 6, 5), 4]


@pytest.mark.parametrize(
    ("at", "twist", "places"),
    [
        ("0827", None, "LA RA RT LL"),
        ("1029", None, "LA RA RT LL"),
        ("1030", None, "RA"),
        ("1031", None, "RA"),
        ("0630", None, "LA"),
        ("0932", None, "CT"),
        ("1030", "right", "LA RA RT"),
        ("0932", "right", "RA"),
        ("0827", "left", "LA RA RT LL"),
    ],
)
def test_arcs(at, twist, places):
    slots = {at: [LASER] for at in ("RA", "RT", "LL")}
    slots |= {"LA": ["Lower Arm Actuator", LASER], "CT": [f"{LASER} (R)"]}
    battle, mech, target = duel(mtf(slots=slots))
    target.hex = Hex.parse(at)
    found = shots(battle, mech, target, "all", twist=twist)
    assert {mech.design.items[shot.item].location for shot in found} == set(places.split())


def test_arms_without_lower_actuators_flip():
    battle, jenner, target = duel("Jenner JR7-D", hexes=-2)
    assert [shot.weapon.name for shot in shots(battle, jenner, target, "all")] == [LASER] * 4


def test_a_turret_fires_all_around_and_a_hull_gun_forward():
    battle, tank, target = duel("Manticore Heavy Tank", hexes=-4)
    names = {shot.weapon.name for shot in shots(battle, tank, target, "all")}
    assert names == {"PPC", "LRM 10", "SRM 6"}


def test_a_prone_mech_leans_on_one_arm():
    battle, atlas, target = duel()
    atlas.prone = True
    assert modifiers(battle, atlas, target, LASER) == {"prone": 2}
    with pytest.raises(Refusal, match="leans on"):
        shots(battle, atlas, target, f"{LASER} (LA), {LASER} (RA)")


def test_a_targeting_computer_helps_all_but_missiles_and_pellets():
    slots = ["Targeting Computer", "Medium Pulse Laser", "SRM 2", *["LB 2-X AC"] * 4]
    table = duel(armed(*slots), hexes=2)
    assert modifiers(*table, "Medium Pulse") == {"targeting computer": -1, "weapon": -2}
    assert modifiers(*table, "SRM 2") == {}
    assert modifiers(*table, "LB 2-X", ammo="cluster") == {"minimum range": 3, "cluster rounds": -1}


def test_troops_shoot_no_worse_for_moving_and_suits_are_harder_to_hit():
    battle, platoon, suits = duel("Jump Platoon (Rifle)", "Elemental Battle Armor", hexes=1)
    platoon.turn.mode, platoon.facing = Mode.JUMP, Direction.SOUTH
    assert modifiers(battle, platoon, suits, "all") == {"battle armor": 1}


@pytest.mark.parametrize(
    ("weapons", "order", "reason"),
    [
        ("AC/20", {"range": 10}, "out of range at 10; get within 9"),
        ("PPC", {}, "no weapon on Atlas AS7-D called"),
        (f"3x {LASER}", {}, "rear Medium Laser in the center torso does not bear"),
        ("2x AC/20", {}, "there is only one"),
        ("AC/20 (LA)", {}, "has no AC/20 that"),
        ("AC/20", {"ammo": "inferno"}, "None of those weapons can fire inferno"),
        ("AC/20 (inferno)", {}, "has no inferno round"),
        ("AC/20", {"shots": 2}, "give shots:1"),
        ("AC/20", {"aim": "HD"}, "immobile"),
        ("LRM 20", {"ammo": "thunder"}, "give hex"),
        ("0", {}, "no damage figure"),
        ("2x", {}, "names no weapon"),
        ("41x 1", {}, "41 weapons"),
        ("all", {"range": 30}, "nothing to fire"),
    ],
)
def test_what_is_impossible_is_refused(weapons, order, reason):
    with pytest.raises(Refusal, match=reason):
        shots(*duel(), weapons, **order)


def test_a_destroyed_weapon_and_an_empty_bin_are_refused():
    battle, atlas, target = duel()
    break_slot(atlas, "RT", "AC/20")
    with pytest.raises(Refusal, match="AC/20 is destroyed"):
        shots(battle, atlas, target, "AC/20")
    atlas.spend(atlas.bins("SRM 6")[0], 15)
    with pytest.raises(Refusal, match="SRM 6 is out of ammunition"):
        shots(battle, atlas, target, "SRM 6")


def test_two_launchers_cannot_share_the_last_round():
    battle, mech, target = duel(armed("SRM 2", "SRM 2", "IS Ammo SRM-2"))
    mech.spend(mech.bins("SRM 2")[0], 49)
    assert len(shots(battle, mech, target, "all")) == 1


def test_a_second_shot_warns():
    battle, atlas, target = duel(rolled="to-hit=2,2")
    fire(battle, atlas, target, "AC/20")
    fire(battle, atlas, target, "AC/20")
    assert [s.text for s in steps(battle, Caution)] == [
        "Atlas AS7-D has already fired its AC/20 this turn."
    ]
