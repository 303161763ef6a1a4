"""The habits of the rarer weapons, and what fire control does for each."""

from fractions import Fraction

import pytest

from rules.battletech.damage.blow import Harm
from rules.battletech.design.designs import Part
from rules.battletech.grid.hexes import Direction
from rules.battletech.gunnery.best_fire import weigh
from rules.battletech.state.steps import CheckRolled
from rules.battletech.targeting.arcs import bears
from rules.battletech.turn import phases
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from tests.support.arms import blows, carrying, hits, odds
from tests.support.attacks import break_slot, duel, fire, fire_order, lost, modifiers, needed, shots
from tests.support.battle import deploy, rolls, steps
from tests.support.ground import (
    ATLAS,
    FIGHTER,
    PLATOON,
    SUITS,
    TANK,
    TOTAL_WARFARE,
    VTOL,
    by_edition,
    set_ground,
    set_terrain,
)
from tests.support.unit_files import blk, mtf

pytestmark = pytest.mark.editions

LAKE = [f"08{row}" for row in range(24, 31)]


@pytest.mark.parametrize(
    ("weapon", "hexes", "number", "points"),
    [
        ("Medium VSP Laser", 2, 1, [9]),
        ("Medium VSP Laser", 5, 4, [7]),
        ("Medium VSP Laser", 9, 7, [5]),
        ("Bombast Laser", 3, 7, [12]),
        ("Heavy Rifle", 3, 4, [6]),
        ("Light Rifle", 3, 4, []),
        ("Silver Bullet Gauss Rifle", 3, 3, [1] * 9),
        ("M-Pod", 2, 5, [1] * 6),
        ("Mortar 4", 7, 7, [2] * 3),
    ],
)
def test_its_number_and_its_hits(weapon, hexes, number, points):
    battle, mech, target = duel(carrying(weapon), hexes=hexes, rolled="to-hit=12 cluster=7")
    fire(battle, mech, target, "all")
    assert (needed(battle), hits(battle)) == ([number], points)


def test_an_improved_atm_lands_whole():
    battle, mech, target = duel(carrying("CLiATM6"), hexes=5)
    fire(battle, mech, target, "all")
    assert (hits(battle), rolls(battle, "cluster")) == (
        by_edition([5, 5, 2], [5, 5, 2], [6, 6]),
        [],
    )


@pytest.mark.parametrize(("power", "number"), [(7, 4), (9, 5), (11, 6)])
def test_a_bombast_laser_can_be_turned_down(power, number):
    battle, mech, target = duel(carrying("Bombast Laser"))
    fire(battle, mech, target, "all", ammo=f"power-{power}")
    assert (needed(battle), hits(battle)) == ([number], [power])
    assert mech.turn.heat == {HeatSource.WEAPONS: power}


@pytest.mark.parametrize(
    ("weapon", "harm"),
    [
        ("PPC", Harm.ENERGY),
        ("CLMediumChemLaser", Harm.ENERGY),
        ("Plasma Rifle", Harm.ENERGY),
        ("AC/5", Harm.BALLISTIC),
        ("Machine Gun", Harm.BALLISTIC),
        ("SRM 2", Harm.MISSILE),
        ("Sniper Cannon", Harm.ARTILLERY),
    ],
)
def test_a_blow_says_what_dealt_it(weapon, harm):
    battle, mech, target = duel(carrying(weapon), rolled="to-hit=12")
    fire(battle, mech, target, "all")
    assert {(blow.harm, blow.cuts) for blow in blows(battle)} == {(harm, False)}


def test_a_re_engineered_laser_cuts_special_armor():
    battle, mech, target = duel(carrying("Medium Re-engineered Laser"))
    fire(battle, mech, target, "all")
    assert [(blow.points, blow.cuts) for blow in blows(battle)] == [(6, True)]


@pytest.mark.parametrize(
    ("weapon", "helped"),
    [
        *((name, True) for name in ("Small Laser", "AC/5", "CLHAG20", "Plasma Rifle")),
        *((name, False) for name in ("Flamer", "Machine Gun", "Taser", "M-Pod", "Mortar 2")),
    ],
)
def test_what_a_targeting_computer_helps(weapon, helped):
    battle, mech, target = duel(carrying(weapon, "ISTargeting Computer"))
    assert ("targeting computer" in modifiers(battle, mech, target, "all")) == helped


@pytest.mark.parametrize(("design", "elevation"), [(VTOL, 0), (VTOL, 3), (FIGHTER, 3)])
@pytest.mark.parametrize(
    ("weapon", "flak"),
    [("LB 10-X (cluster)", -2), ("LB 10-X", 0), ("Clan HAG/20", -3), ("Silver Bullet Gauss", -2)],
)
def test_flak_helps_against_a_unit_in_the_air(battle, design, elevation, weapon, flak):
    flyer = deploy(battle, design, "0808", elevation=elevation)
    assert modifiers(battle, None, flyer, weapon).get("flak", 0) == (flak if elevation else 0)


@pytest.mark.parametrize(
    ("weapon", "hexes", "whole", "halved"),
    [("Thunderbolt 15", 5, 15, 7), ("Thunderbolt 15", 6, 15, 15), ("Extended LRM 5", 10, 5, 3)],
)
def test_some_missiles_are_weaker_inside_minimum_range(weapon, hexes, whole, halved):
    battle, mech, target = duel(carrying(weapon), hexes=hexes, rolled="to-hit=12 cluster=12")
    fire(battle, mech, target, "all")
    assert hits(battle) == [by_edition(halved, halved, whole)]


@pytest.mark.parametrize(("tons", "modifier"), [(35, 2), (55, 1), (75, 0), (80, -1)])
@pytest.mark.parametrize("mode", [None, Mode.WALK])
def test_a_heavy_gauss_rifle_rocks_a_mech_that_moved(tons, modifier, mode):
    battle, mech, target = duel(
        carrying("Heavy Gauss Rifle", mass=tons), rolled="to-hit=2 piloting=12"
    )
    mech.turn.mode = mode
    fire(battle, mech, target, "all")
    phases.make_piloting_rolls(battle)
    numbers = [step.check.needed.value for step in steps(battle, CheckRolled)]
    assert numbers == ([5 + modifier] if mode and by_edition(True, True, False) else [])


def test_the_odds_of_plasma_count_its_groups(battle):
    tank = deploy(battle, TANK, "0808")
    set_terrain(battle, "building", "0808", cf=20)
    dealt = odds(battle, None, tank, "Plasma Rifle", to_hit=2).damage()
    assert (min(dealt.weights), max(dealt.weights)) == (3 + 3, 3 * 4)  # of 12, and of 22


def test_only_troops_fire_within_one_hex():
    battle, atlas, _ = duel()
    platoon = deploy(battle, PLATOON, "0830")
    with pytest.raises(Refusal, match="range 0"):
        shots(battle, atlas, platoon, "all")
    assert len(shots(battle, platoon, atlas, "all")) == 1


class TestSplitWeapons:
    CRAB = mtf(slots={at: ["AC/20"] * n for at, n in {"LA": 8, "LT": 2, "RA": 8, "RT": 2}.items()})

    def test_a_prone_mech_fires_only_one(self):
        battle, crab, target = duel(self.CRAB)
        assert len(shots(battle, crab, target, "all")) == 2
        crab.prone = True
        assert len(shots(battle, crab, target, "all")) == 1

    def test_it_suffers_from_its_arm(self):
        battle, crab, target = duel(self.CRAB)
        break_slot(crab, "LA", "Shoulder")
        assert sorted(shot.needed.value for shot in shots(battle, crab, target, "all")) == [4, 8]


class TestFireControl:
    def test_aes_steadies_its_own_arm(self):
        design = mtf(slots={"RA": ["Small Laser", "ISAES"], "LA": ["Small Laser"]})
        battle, mech, target = duel(design, hexes=1)
        assert modifiers(battle, mech, target, "Small Laser (RA)") == {"AES": -1}
        assert modifiers(battle, mech, target, "Small Laser (LA)") == {}
        break_slot(mech, "RA", "Actuator Enhancement")
        assert modifiers(battle, mech, target, "Small Laser (RA)") == {}

    @pytest.mark.parametrize(
        ("cockpit", "structure", "number"),
        [
            ("Industrial Cockpit", "Industrial", 5),
            ("Primitive Industrial Cockpit", "Industrial", 6),
            ("Primitive Cockpit", "Standard", 4),
            ("Standard Cockpit", "Industrial", 4),
        ],
    )
    def test_an_industrial_cockpit_aims_badly(self, cockpit, structure, number):
        battle, mech, target = duel(carrying("Medium Laser", cockpit=cockpit, structure=structure))
        assert shots(battle, mech, target, "all")[0].needed.value == number


def directions_reached(unit):
    """Of the six hexes that lie straight out from it, clockwise from north."""
    (weapon,) = unit.items(Part.WEAPON).values()
    hexes = (unit.hex.step(direction, 2) for direction in Direction)
    return [n for n, hex_ in enumerate(hexes) if bears(unit, weapon, hex_, 0)]


class TestTurrets:
    def test_a_sponson_covers_its_whole_side(self, battle):
        equipment = {"Right": ["Medium Laser(ST)"], "Body": ["SponsonTurret"]}
        assert directions_reached(deploy(battle, blk(equipment=equipment), "0808")) == [0, 1, 2, 3]

    def test_a_quads_turret_turns_all_the_way_until_it_is_hit(self, battle):
        quad = deploy(battle, carrying("Medium Laser (T)", "ISQuadTurret", config="Quad"), "0808")
        assert directions_reached(quad) == [0, 1, 2, 3, 4, 5]
        break_slot(quad, "RT", "Turret")
        assert directions_reached(quad) == [0, 1, 5]

    def test_a_shoulder_turret_cannot_fire_across_the_head(self, battle):
        mech = deploy(battle, mtf(slots={"RT": ["Medium Laser (T)", "ISShoulderTurret"]}), "0808")
        assert directions_reached(mech) == [0, 1, 2, 3, 5]


class TestArrays:
    GUNS = ("Machine Gun",) * 3

    def test_it_lands_a_cluster_on_one_location(self):
        design = carrying(*self.GUNS, "ISMGA", "IS Ammo MG - Full")
        battle, mech, target = duel(design, hexes=1, rolled="cluster=8 location=7,12")
        fire(battle, mech, target, "all", ammo="array")
        assert (rolls(battle, "to-hit"), lost(target)) == ([6], {"CT": by_edition(4, 4, 6)})
        assert (sum(mech.spent.values()), len(mech.turn.fired)) == (3, 3)

    def test_it_links_four_at_most_and_only_when_asked(self):
        battle, mech, target = duel(carrying(*self.GUNS * 2, "ISMGA"), hexes=1)
        assert [shot.mounts for shot in shots(battle, mech, target, "all", ammo="array")] == [
            4,
            1,
            1,
        ]
        assert [shot.mounts for shot in shots(battle, mech, target, "all")] == [1] * 6

    def test_it_needs_a_working_array(self):
        battle, mech, target = duel(carrying(*self.GUNS, "ISMGA"), hexes=1)
        break_slot(mech, "RT", "Array")
        with pytest.raises(Refusal, match="array"):
            shots(battle, mech, target, "all", ammo="array")

    @pytest.mark.editions(since=TOTAL_WARFARE)
    def test_cover_takes_all_of_it_or_none(self):
        battle, mech, target = duel(carrying(*self.GUNS, "ISMGA"), hexes=1)
        dealt = odds(battle, mech, target, "all", ammo="array", cover=True, to_hit=2).damage()
        assert dealt.chance(lambda points: points == 0) == Fraction(8, 36)


class TestTorpedoes:
    BOAT = blk(motion_type="Naval", equipment={"Front": ["SRT 4", "Medium Laser"]})

    def names(self, battle, attacker, target):
        return [shot.weapon.name for shot in shots(battle, attacker, target, "all")]

    def test_they_need_water_all_the_way(self):
        battle, mech, target = duel(carrying("SRT 4", "Medium Laser"))
        assert self.names(battle, mech, target) == ["Medium Laser"]
        set_ground(battle, *LAKE, depth=2)
        assert self.names(battle, mech, target) == ["Medium Laser", "SRT 4"]

    def test_a_boat_reaches_a_mech_on_the_bottom(self):
        battle, boat, target = duel(self.BOAT)
        set_ground(battle, *LAKE, depth=2)
        assert self.names(battle, boat, target) == by_edition(
            ["SRT 4"], ["SRT 4"], ["Medium Laser", "SRT 4"]
        )
        set_ground(battle, "0828", depth=0)
        with pytest.raises(Refusal):
            shots(battle, boat, target, "SRT 4")


class TestArtilleryCannons:
    def test_it_aims_at_the_ground_and_bursts(self):
        battle, tank, target = duel(blk(equipment={"Front": ["ISLongTomCannon"]}), hexes=6)
        target.turn.hexes, beside = 7, deploy(battle, ATLAS, "0823")
        fire(battle, tank, target, "all")
        assert needed(battle) == [4]
        assert (sum(lost(target).values()), sum(lost(beside).values())) == (20, 10)

    @pytest.mark.parametrize(("roll", "row"), [(7, 23), (6, 23), (5, 22)])
    def test_a_miss_scatters_half_its_margin(self, roll, row):
        battle, mech, target = duel(
            carrying("Sniper Cannon"), hexes=6, rolled=f"to-hit={roll} direction=1"
        )
        astray = deploy(battle, ATLAS, f"08{row}")
        fire(battle, mech, target, "all", to_hit=8)
        assert (lost(target), sum(lost(astray).values())) == ({}, 10)

    def test_its_odds_count_a_near_miss(self):
        battle, _, target = duel()
        mean = odds(battle, None, target, "Long Tom Cannon", to_hit=8).mean
        assert mean == Fraction(15 * 20 + 11 * 10, 36)

    @pytest.mark.parametrize("design", [PLATOON, SUITS])
    def test_its_odds_on_troops_are_what_it_deals(self, battle, design):
        troops = deploy(battle, design, "0808")
        before = troops.troopers if design == PLATOON else sum(troops.armor.values())
        mean = odds(battle, None, troops, "Thumper Cannon", to_hit=2).mean
        fire(battle, None, troops, "Thumper Cannon", to_hit=2)
        assert mean == before - (
            troops.troopers if design == PLATOON else sum(troops.armor.values())
        )

    def test_it_is_not_advised_beside_a_friend(self):
        battle, mech, target = duel(carrying("Sniper Cannon"), hexes=6)
        mech.team, target.team = "red", "blue"
        order = fire_order(battle, mech, target, "all")
        assert len(weigh(battle, mech, order).worthwhile) == 1
        deploy(battle, TANK, "0826", team="red")
        assert weigh(battle, mech, order).worthwhile == []


@pytest.mark.editions(since=TOTAL_WARFARE)
@pytest.mark.parametrize(("roll", "points"), [(3, []), (4, [10])])
def test_an_anti_missile_system_may_down_a_thunderbolt(roll, points):
    guard = carrying("ISAntiMissileSystem", "ISAMS Ammo")
    battle, mech, target = duel(carrying("Thunderbolt 10"), guard, hexes=6, rolled=f"ams={roll}")
    fire(battle, mech, target, "all")
    assert (hits(battle), sum(target.spent.values())) == (points, 1)
