from fractions import Fraction

import pytest

from rules.battletech.damage.ejection import eject
from rules.battletech.damage.heat import heat_phase
from rules.battletech.damage.piloting_rolls import fall
from rules.battletech.damage.steps import Attacked, SystemRolled
from rules.battletech.grid.hexes import Direction
from rules.battletech.gunnery.odds import volley_odds
from rules.battletech.gunnery.planning import plan
from rules.battletech.movement.piloting import pilot
from rules.battletech.state.steps import CheckRolled
from rules.battletech.units.causes import HeatSource
from rules.refusal import Refusal
from tests.support.attacks import (
    armed,
    duel,
    fight,
    fire,
    fire_order,
    lost,
    modifiers,
    needed,
)
from tests.support.battle import battle_with, deploy, hit, steps
from tests.support.ground import by_edition, set_terrain

pytestmark = pytest.mark.editions(since="total-warfare")

PLATOON = "Foot Platoon (Rifle)"


def mean(battle, attacker, target, weapons, **order):
    volley = plan(
        battle,
        fire_order(battle, attacker, target, weapons, to_hit=2, **order),
    )
    return volley_odds(battle, volley).mean


@pytest.mark.parametrize(
    ("hexes", "modifier"), [(9, 3), (10, 4), (17, 4), (18, 5), (24, 5), (25, 6)]
)
def test_target_movement(hexes, modifier):
    battle, atlas, target = duel()
    target.turn.hexes = hexes
    assert modifiers(battle, atlas, target, "AC/20") == {"target moved": modifier}


def test_a_vtol_in_the_air_is_harder_to_hit():
    battle, atlas, vtol = duel(target="Sprint Scout Helicopter")
    vtol.elevation = 2
    assert modifiers(battle, atlas, vtol, "AC/20") == {"target airborne": 1}


def test_water_is_cover_and_no_more():
    battle, atlas, target = duel()
    for unit in (atlas, target):
        set_terrain(battle, "water", unit.hex)
    assert modifiers(battle, atlas, target, "AC/20") == {"target wading": 1}


def test_partial_cover_stops_hits_on_the_legs():
    battle, atlas, target = duel(rolled="to-hit=9,9 location=5,7")
    assert mean(battle, atlas, target, "AC/20", cover=True) == 20 * Fraction(28, 36)
    fire(battle, atlas, target, "AC/20, Medium Laser", cover=True)
    assert (needed(battle), lost(target)) == ([5, 5], {"CT": 5})


@pytest.mark.parametrize(
    ("kind", "number"), [("punch", 4), ("kick", 2), ("club", 3), ("push", 3), ("charge", 3)]
)
def test_physical_attacks_start_from_piloting(kind, number):
    battle, atlas, target = duel(hexes=1)
    atlas.piloting = 4
    fight(battle, atlas, target, kind, hexes=2 if kind == "charge" else None)
    assert needed(battle)[0] == by_edition(None, number, 3)


def test_a_quad_kicks_backward():
    battle, quad, target = duel("Scorpion SCP-1N", hexes=1)
    quad.facing = Direction.SOUTH
    fight(battle, quad, target, "kick")
    assert needed(battle) == [5 - 2 + 1]


@pytest.mark.parametrize(
    ("launcher", "points"),
    [(("LRM 5", "IS Ammo LRM-5"), 2), (("Streak SRM 2", "IS Streak SRM 2 Ammo"), 2)],
)
def test_an_anti_missile_system_worsens_the_cluster_roll(launcher, points):
    defender = armed("ISAntiMissileSystem", "ISAMS Ammo")
    battle, mech, target = duel(armed(*launcher), defender, hexes=7, rolled="to-hit=12 cluster=8")
    fire(battle, mech, target, "all")
    assert [step.points for step in steps(battle, Attacked)] == [points]
    assert sum(target.spent.values()) == 1


@pytest.mark.parametrize(
    ("weapon", "troopers"), [("AC/20", 4), ("Medium Laser", 2), ("SRM 6", 6), ("LRM 20", 8)]
)
def test_platoons_in_the_open_take_a_fraction_twice(weapon, troopers):
    battle, atlas, platoon = duel(target=PLATOON, rolled="to-hit=12")
    assert mean(battle, atlas, platoon, weapon) == troopers
    fire(battle, atlas, platoon, weapon)
    assert platoon.troopers == 28 - troopers


def test_a_machine_gun_rolls_dice_against_a_platoon():
    battle, locust, platoon = duel("Locust LCT-1V", PLATOON, 1, "to-hit=12 burst=9")
    assert mean(battle, locust, platoon, "Machine Gun") == 14
    fire(battle, locust, platoon, "Machine Gun")
    assert platoon.troopers == 10


def infernos(target, more=""):
    battle, atlas, unit = duel(target=target, rolled=f"to-hit=12 cluster=7 {more}")
    fire(battle, atlas, unit, "SRM 6", ammo="inferno")
    return battle, unit


def test_four_inferno_missiles_act_at_once():
    _, mech = infernos("Atlas AS7-D")
    assert (mech.turn.heat, mech.burns) == ({HeatSource.ENEMY_FIRE: 8}, [])
    assert infernos(PLATOON)[1].troopers == 16
    assert infernos("Elemental Battle Armor")[1].troopers == 4
    fighter = infernos("Mechbuster")[1]
    assert fighter.si == fighter.design.si - 1
    battle, _ = infernos("Manticore Heavy Tank", "critical=7,8,2,2")
    assert [step.result for step in steps(battle, SystemRolled)] == [None, "driver", None, None]


def test_heat_from_outside_stops_at_15():
    battle = battle_with()
    mech = deploy(battle, "Locust LCT-1V")
    mech.burns, mech.turn.heat = [6], {HeatSource.ENEMY_FIRE: 12, HeatSource.WEAPONS: 3}
    heat_phase(battle, mech)
    assert mech.heat == 15 + 3 - 10


@pytest.mark.parametrize(("levels", "number"), [(0, 5), (1, 5), (3, 7)])
@pytest.mark.editions("total-warfare")
def test_the_first_level_of_a_fall_is_free(levels, number):
    battle = battle_with()
    fall(battle, deploy(battle, "Atlas AS7-D"), levels=levels)
    assert steps(battle, CheckRolled)[0].check.needed.value == number


@pytest.mark.editions("total-warfare")
def test_a_fall_without_a_gyro_is_at_plus_6():
    battle = battle_with()
    mech = deploy(battle, "Atlas AS7-D")
    mech.hit_slot("CT", 4)
    mech.hit_slot("CT", 5)
    fall(battle, mech)
    assert steps(battle, CheckRolled)[0].check.needed.value == 11


def test_one_leg_and_no_arms_cannot_stand():
    battle = battle_with()
    mech = deploy(battle, "Stinger STG-3R")
    for limb in ("LA", "RA", "LL"):
        hit(battle, mech, mech.armor[limb] + mech.structure[limb], limb)
    with pytest.raises(Refusal, match="cannot stand without its arms or its other leg"):
        pilot(battle, mech)


@pytest.mark.parametrize(("roll", "wounds"), [(8, 0), (7, 0), (6, 1), (5, 1), (2, 3)])
def test_a_landing_wounds_for_each_two_points_of_failure(roll, wounds):
    battle = battle_with(f"piloting={roll}")
    mech = deploy(battle, "Atlas AS7-D")
    mech.prone = True
    assert eject(battle, mech).wounds == wounds


@pytest.mark.parametrize(
    ("weapon", "order"), [("Medium Pulse Laser", {}), ("Ultra AC/5", {"shots": 2})]
)
def test_a_computer_does_not_aim_pulse_lasers_or_rapid_fire(weapon, order):
    battle, mech, target = duel(armed(weapon, "Small Laser", "ISTargeting Computer"), hexes=3)
    with pytest.raises(Refusal, match="None of those weapons can be aimed"):
        fire(battle, mech, target, weapon, aim="CT", **order)
    beside_another = modifiers(battle, mech, target, f"{weapon}, Small Laser", aim="CT", **order)
    assert beside_another["targeting computer"] == -1


@pytest.mark.parametrize(("roll", "struck"), [(5, "CT"), (6, "LA"), (8, "LA"), (9, "CT")])
@pytest.mark.editions("total-warfare")
def test_a_computers_aim_holds_only_on_six_to_eight(roll, struck):
    arms = armed("Medium Laser", "ISTargeting Computer")
    battle, mech, target = duel(arms, rolled=f"to-hit=7 aim={roll} location=7")
    fire(battle, mech, target, "Medium Laser", aim="LA")
    assert (needed(battle), lost(target)) == ([7], {struck: 5})


def test_the_clan_heavy_machine_gun_reaches_two_hexes():
    assert battle_with().rules.weapons["Clan Heavy Machine Gun"].ranges == (1, 2, 2)
