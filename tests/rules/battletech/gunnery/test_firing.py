"""What each kind of weapon does when it is fired."""

from fractions import Fraction

import pytest

from rules.audience import BYSTANDER
from rules.battletech.editing.by_hand import repair
from rules.battletech.grid.hexes import Hex
from rules.battletech.gunnery.jams import unjam
from rules.battletech.gunnery.odds import coolest, volley_odds
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.gunnery.planning import plan
from rules.battletech.mines.minefields import known_minefields
from rules.battletech.ruleset import cluster
from rules.battletech.turn import phases
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.conditions import ConditionKind
from rules.refusal import Refusal
from tests.support.arms import hits
from tests.support.attacks import (
    armed,
    duel,
    fight,
    fire,
    fire_order,
    lost,
    modifiers,
    needed,
    shots,
)
from tests.support.battle import deploy, rolls
from tests.support.editions import master_rules
from tests.support.ground import MASTER_RULES, TOTAL_WARFARE, by_edition, set_terrain
from tests.support.unit_files import blk, mtf

pytestmark = pytest.mark.editions

ULTRA = [*["Ultra AC/5"] * 5, "IS Ultra AC/5 Ammo"]
ROTARY = [*["Rotary AC/2"] * 3, "ISRotaryAC2 Ammo"]
LBX = [*["LB 10-X AC"] * 6, "IS LB 10-X AC Ammo", "IS LB 10-X Cluster Ammo"]


def ammunition(unit):
    return [unit.shots(index) for index, item in enumerate(unit.design.items) if item.shots]


@pytest.mark.parametrize(
    ("size", "columns"),
    [(1, [1]), (6, [6]), (7, [6, 1]), (8, [6, 2]), (25, [20, 5]), (30, [15, 15]), (40, [20, 20])],
)
def test_a_salvo_with_no_column_is_split(size, columns):
    assert cluster.columns(master_rules(), size) == columns


@pytest.mark.parametrize(
    ("slots", "order", "hexes", "rolled", "points"),
    [
        (["LRM 10"] * 2, {}, 7, "9", [5, 3]),
        (["SRM 4"], {}, 3, "7", [2, 2, 2]),
        (["Streak SRM 4"], {}, 3, "2", [2] * 4),
        (["MRM 30"] * 5, {}, 3, "2,12", [5] * 4),
        (["Rocket Launcher 10"], {}, 3, "7", [5, 1]),
        (["CLATM6"] * 3, {}, 5, "7", [5, 5]),
        (["CLATM6"] * 3, {"ammo": "he"}, 3, "7", [5, 5, 5]),
        (["CLATM6"] * 3, {"ammo": "er"}, 20, "7", [5]),
        (["ISMML7"] * 4, {}, 7, "11", [5, 2]),
        ([*["ISMML3"] * 2, "IS Ammo MML-3 LRM", "IS Ammo MML-3 SRM"], {}, 3, "7", [2, 2]),
        (["CLHAG20"] * 6, {}, 8, "7", [5, 5, 5, 1]),
        (["CLHAG20"] * 6, {}, 17, "6", [5, 4]),
        (["CLStreakLRM10"] * 2, {}, 3, "2", [5, 5]),
        (["Thunderbolt 10"] * 2, {}, 6, "2", [10]),
        (LBX, {}, 3, "7", [10]),
        (LBX, {"ammo": "cluster"}, 3, "7", [1] * 6),
        (ULTRA, {}, 3, "8", [5]),
        (ULTRA, {"shots": 2}, 3, "8", [5, 5]),
        (ROTARY, {"shots": 6}, 3, "9", [2] * 5),
        (["Heavy Gauss Rifle"] * 11, {}, 6, "2", [25]),
        (["Heavy Gauss Rifle"] * 11, {}, 7, "2", [20]),
        (["Heavy Gauss Rifle"] * 11, {}, 14, "2", [10]),
        (["LRM 5", "Artemis IV", "IS Ammo LRM-5 Artemis-capable"], {}, 7, "7", [4]),
        (["LRM 5", "IS Ammo LRM-5 Artemis-capable"], {}, 7, "7", [3]),
        (["LRM 5", "Artemis IV", "IS Ammo LRM-5"], {}, 7, "7", [3]),
        (["LRM 5", *["Artemis V"] * 2, "IS Ammo LRM-5 Artemis V-capable"], {}, 7, "8", [5]),
    ],
)
@pytest.mark.editions("master-rules")
def test_how_a_hit_falls(slots, order, hexes, rolled, points):
    battle, mech, target = duel(armed(*slots), hexes=hexes, rolled=f"to-hit=12 cluster={rolled}")
    fire(battle, mech, target, "all", **order)
    assert hits(battle) == points


@pytest.mark.parametrize(
    ("slots", "rate", "jams_on"),
    [(ULTRA, 1, 0), (ULTRA, 2, 2), *((ROTARY, n, j) for n, j in enumerate([0, 2, 2, 3, 3, 4], 1))],
)
def test_rapid_fire_spends_heats_and_jams(slots, rate, jams_on):
    jams_on = by_edition(jams_on, jams_on, 0) if slots is ULTRA else jams_on
    for roll in range(2, 6):
        battle, mech, target = duel(armed(*slots), rolled=f"to-hit={roll}")
        fire(battle, mech, target, "all", shots=rate)
        assert bool(mech.jammed_weapons(ConditionKind.AUTOCANNON_JAM)) == (roll <= jams_on)
        assert (sum(mech.spent.values()), mech.turn.heat[HeatSource.WEAPONS]) == (rate, rate)


@pytest.mark.editions(MASTER_RULES, TOTAL_WARFARE)
def test_a_rotary_jam_clears_and_an_ultra_jam_does_not():
    battle, mech, target = duel(armed(*ULTRA, *ROTARY), rolled="to-hit=2,2 unjam=6,7")
    fire(battle, mech, target, "all", shots=2)
    unjam(battle, mech)
    assert len(mech.jammed_weapons(ConditionKind.AUTOCANNON_JAM)) == 2
    unjam(battle, mech)
    assert len(shots(battle, mech, target, "Rotary")) == 1
    with pytest.raises(Refusal, match="Ultra AC/5 is jammed"):
        shots(battle, mech, target, "Ultra")


def test_a_streak_that_misses_spends_nothing():
    battle, mech, target = duel(armed("Streak SRM 2", "IS Streak SRM 2 Ammo"), rolled="to-hit=3")
    fire(battle, mech, target, "all")
    assert (ammunition(mech), mech.turn.heat) == ([50], {})


def test_a_one_shot_launcher_fires_once():
    battle, mech, target = duel(armed("Rocket Launcher 10"))
    fire(battle, mech, target, "all")
    with pytest.raises(Refusal, match="out of ammunition"):
        fire(battle, mech, target, "Rocket")


def test_each_lbx_bin_holds_one_kind():
    battle, mech, target = duel(armed(*LBX))
    fire(battle, mech, target, "LB 10-X (cluster)")
    assert ammunition(mech) == [10, 9]


def test_a_narc_pod_guides_from_the_next_phase():
    slots = [*["Narc"] * 2, "ISNarc Pods", "SRM 4", "IS Ammo SRM-4 Narc-capable"]
    battle, mech, target = duel(armed(*slots))
    fire(battle, mech, target, "Narc")
    assert (lost(target), shots(battle, mech, target, "SRM 4")[0].salvo.bonus) == ({}, 0)
    phases.close_phase(battle)
    assert shots(battle, mech, target, "SRM 4")[0].salvo.bonus == 2


@pytest.mark.parametrize(
    ("system", "roll", "landed", "left"),
    [
        (["ISAMS", "ISAMS Ammo"], 4, 8, [8]),
        (["CLAMS", "CLAMS Ammo"], 11, 1, [13]),
        (["CLLaserAMS"], 12, 0, []),
    ],
)
@pytest.mark.editions("master-rules")
def test_an_anti_missile_system_meets_one_salvo_a_turn(system, roll, landed, left):
    dice = f"to-hit=9,9 cluster=7,2 ams={roll}"
    battle, atlas, target = duel(target=armed(*system), rolled=dice)
    fire(battle, atlas, target, "LRM 20, SRM 6")
    assert (sum(hits(battle)), ammunition(target)) == (landed + 4, left)
    assert rolls(battle, "ams") == [roll]


@pytest.mark.editions("master-rules")
def test_infernos_coat_the_target_light_its_hex_and_fix_the_bin():
    battle, atlas, target = duel()
    fire(battle, atlas, target, "SRM 6", ammo="inferno")
    assert (target.burns, lost(target)) == ([6, 6, 6], {})
    assert list(battle.board.fires()) == [target.hex]
    with pytest.raises(Refusal, match="has only inferno rounds"):
        fire(battle, atlas, target, "SRM 6", ammo="standard")
    platoon = deploy(battle, "Foot Platoon (Rifle)", "0829")
    with pytest.raises(Refusal, match="infernos at troops"):
        fire(battle, atlas, platoon, "SRM 6")


@pytest.mark.parametrize(
    ("rolled", "mined"), [("to-hit=4", Hex(8, 10)), ("to-hit=3 direction=4 distance=2", Hex(8, 12))]
)
@pytest.mark.editions("master-rules")
def test_thunder_mines_a_hex_or_scatters(rolled, mined):
    battle, atlas, _ = duel(rolled=rolled)
    fire(battle, atlas, None, "LRM 20", ammo="thunder", hex=Hex(8, 10))
    assert (needed(battle), known_minefields(battle, BYSTANDER)) == ([4], {mined: 20})


def test_a_building_can_be_shot():
    battle, atlas, _ = duel()
    set_terrain(battle, "building", Hex(8, 29))
    fire(battle, atlas, None, "AC/20", hex=Hex(8, 29))
    assert battle.board.ground(Hex(8, 29)).cf == 20


@pytest.mark.editions(MASTER_RULES, TOTAL_WARFARE)
def test_a_flamer_may_heat_and_plasma_always_does():
    battle, mech, target = duel(
        armed("Flamer", *["Plasma Rifle"] * 2), hexes=1, rolled="plasma=5,9"
    )
    fire(battle, mech, target, "Flamer (heat), Plasma Rifle")
    assert (target.turn.heat, hits(battle)) == ({HeatSource.ENEMY_FIRE: 7}, [10])
    fire(battle, mech, deploy(battle, "Demolisher Heavy Tank", "0829"), "Plasma Rifle")
    assert hits(battle) == [10, 5, 5, 5, 4]


@pytest.mark.parametrize(
    ("roll", "struck"), [(5, "CT"), (6, "HD"), (7, "HD"), (8, "HD"), (9, "CT")]
)
@pytest.mark.editions(MASTER_RULES, TOTAL_WARFARE)
def test_an_aimed_shot(roll, struck):
    battle, atlas, target = duel(rolled=f"to-hit=7 aim={roll} location=7")
    target.shut_down = True
    assert modifiers(battle, atlas, target, "Medium Laser", aim="CT") == {"target immobile": -4}
    fire(battle, atlas, target, "Medium Laser", aim="head")
    assert (needed(battle), lost(target)) == ([7], {struck: 5})


@pytest.mark.editions("master-rules")
@pytest.mark.parametrize(
    ("weapon", "number", "damage"), [("Medium Laser", 7, 5), ("Medium Pulse Laser", 5, 6)]
)
def test_a_computer_aims_at_a_mech_that_can_move(weapon, number, damage):
    battle, mech, target = duel(armed(weapon, "ISTargeting Computer"), hexes=2, rolled="to-hit=7")
    fire(battle, mech, target, weapon, aim="LA")
    assert (needed(battle), lost(target)) == ([number], {"LA": damage})


@pytest.mark.parametrize(
    ("weapons", "order", "cause"),
    [
        ("Medium Laser", {"aim": "HD"}, "cannot aim at the head"),
        ("Medium Laser", {"aim": "LL", "cover": True}, "in cover"),
        ("SRM 2", {"aim": "CT"}, "None of those weapons"),
        ("5", {"aim": "CT"}, "None of those weapons"),
    ],
)
def test_what_a_computer_cannot_aim(weapons, order, cause):
    battle, mech, target = duel(armed("Medium Laser", "SRM 2", "ISTargeting Computer"))
    with pytest.raises(Refusal, match=cause):
        fire(battle, mech, target, weapons, **order)


@pytest.mark.parametrize(
    ("arms", "damage"),
    [
        *((arms, lambda n: -(-n // 4)) for arms in ("Rifle", "LRM")),
        *((arms, lambda n: -(-n // 2)) for arms in ("Laser", "SRM")),
        *((arms, lambda n: {1: 1, 28: 10}.get(n, (n + 1) // 3)) for arms in ("MG", "Flamer")),
    ],
)
@pytest.mark.editions("master-rules")
def test_a_platoons_damage_goes_by_its_strength(arms, damage):
    design = blk("Infantry", equipment={"Platoon": [f"Infantry {arms}"]})
    battle, platoon, target = duel(design, hexes=1)
    for platoon.troopers in range(1, 29):
        assert shots(battle, platoon, target, "all")[0].salvo.each == damage(platoon.troopers)


def test_battle_armor_rolls_for_how_many_suits_hit():
    battle, suits, target = duel("Elemental Battle Armor", hexes=1, rolled="cluster=9,7")
    suits.structure["5"] = 0
    fire(battle, suits, target, "Small Laser, SRM 2")
    assert hits(battle) == [3] * 3 + [2] * 5
    assert ammunition(suits) == [1]


@pytest.mark.editions("master-rules")
def test_infantry_in_the_open_take_double():
    battle, atlas, platoon = duel(target="Foot Platoon (Rifle)")
    fire(battle, atlas, platoon, "Medium Laser")
    assert platoon.troopers == 18


def test_a_mech_destroyed_in_a_phase_shoots_in_it_but_cannot_kick_or_shoot_later():
    battle, atlas, other = duel(hexes=1, rolled="location=12")
    fire(battle, atlas, other, "AC/20")
    fire(battle, other, atlas, "AC/20")
    assert (other.destroyed, needed(battle), lost(atlas)) == (True, [4, 4], {"RT": 20})
    with pytest.raises(Refusal, match="is destroyed"):
        fight(battle, other, atlas, "kick")
    phases.close_phase(battle)
    with pytest.raises(Refusal, match="is destroyed"):
        fire(battle, other, atlas, "SRM 6")


def test_new_penalties_and_lost_weapons_wait_for_the_next_phase():
    victim = mtf(slots={"RA": ["Medium Laser"], "RT": ["Medium Laser"]}, armor={"HD": 4, "RA": 0})
    battle, atlas, other = duel(target=victim, rolled="location=12,3 critical=8 slot=2")
    fire(battle, atlas, other, "Medium Laser, AC/20")
    assert (other.criticals, other.intact("RA")) == (["Sensors"], False)
    assert modifiers(battle, other, atlas, "Medium Laser (RA)") == {}
    phases.close_phase(battle)
    assert modifiers(battle, other, atlas, "Medium Laser") == {"sensors": 2}


def test_a_repair_within_the_phase_counts_at_once():
    battle, atlas, other = duel(rolled="location=12")
    fire(battle, atlas, other, "AC/20")
    repair(battle, other, None)
    assert len(shots(battle, battle.units[other.id], atlas, "all")) == 5


def test_the_odds_are_those_of_the_dice():
    battle, atlas, target = duel(hexes=4)
    order = fire_order(battle, atlas, target, "AC/20, SRM 6")
    found = volley_odds(battle, plan(battle, order))
    assert found.chance == 1 - Fraction(10, 36) ** 2
    assert found.mean == found.damage().mean == Fraction(26, 36) * (20 + 8)
    assert found.damage().chance(lambda points: points == 32) == Fraction(26, 36) ** 2 / 12


def test_staying_cool_stops_short_of_the_first_penalty():
    battle, awesome, target = duel("Awesome AWS-8Q", hexes=5)
    awesome.heat = 3
    found = volley_odds(battle, plan(battle, FireOrder(attacker=awesome.id, target=target.id)))
    assert (found.heat, len(found.prospects), len(coolest(battle, found))) == (5, 3, 2)
