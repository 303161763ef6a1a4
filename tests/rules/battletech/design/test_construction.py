import pytest

from rules.battletech.unit_files import read_design
from tests.support.unit_files import blk, mtf


@pytest.mark.parametrize(
    ("tons", "center", "side", "arm", "leg"),
    [
        (10, 4, 3, 1, 2),
        (15, 5, 4, 2, 3),
        (20, 6, 5, 3, 4),
        (25, 8, 6, 4, 6),
        (30, 10, 7, 5, 7),
        (35, 11, 8, 6, 8),
        (40, 12, 10, 6, 10),
        (45, 14, 11, 7, 11),
        (50, 16, 12, 8, 12),
        (55, 18, 13, 9, 13),
        (60, 20, 14, 10, 14),
        (65, 21, 15, 10, 15),
        (70, 22, 15, 11, 15),
        (75, 23, 16, 12, 16),
        (80, 25, 17, 13, 17),
        (85, 27, 18, 14, 18),
        (90, 29, 19, 15, 19),
        (95, 30, 20, 16, 20),
        (100, 31, 21, 17, 21),
    ],
)
def test_a_mechs_structure_follows_from_its_weight(tons, center, side, arm, leg):
    trunk = {"HD": 3, "CT": center, "LT": side, "RT": side}
    biped, quad = (read_design(mtf(mass=tons, config=body)) for body in ("Biped", "Quad"))
    assert biped.structure == trunk | {"LA": arm, "RA": arm, "LL": leg, "RL": leg}
    assert quad.structure == trunk | {"FLL": leg, "FRL": leg, "RLL": leg, "RRL": leg}


@pytest.mark.parametrize(("tons", "points"), [(0.5, 1), (10, 1), (21, 3), (50, 5), (95, 10)])
def test_a_vehicle_has_a_tenth_of_its_weight_in_each_location(tons, points):
    design = read_design(blk(tonnage=tons))
    assert design.structure == dict.fromkeys(["front", "left", "right", "rear", "turret"], points)


@pytest.mark.parametrize(("tons", "thrust", "si"), [(100, 5, 10), (75, 6, 7), (30, 10, 10)])
def test_a_fighters_integrity_is_its_thrust_or_a_tenth_of_its_weight(tons, thrust, si):
    assert read_design(blk("Aero", tonnage=tons, SafeThrust=thrust)).si == si


@pytest.mark.parametrize(
    ("motion", "heaviest"),
    [
        ("Tracked", 100),
        ("Wheeled", 80),
        ("Hover", 50),
        ("WiGE", 80),
        ("Naval", 300),
        ("Hydrofoil", 100),
        ("Submarine", 300),
        ("Rail", 300),
    ],
)
def test_six_armor_values_are_two_turrets_unless_the_vehicle_is_superheavy(motion, heaviest):
    def armor(tons):
        return read_design(blk(motion_type=motion, tonnage=tons, armor=[1, 2, 3, 4, 5, 6])).armor

    hull = {"front": 1, "right": 2, "left": 3}
    assert armor(heaviest) == hull | {"rear": 4, "turret": 5, "front-turret": 6}
    assert armor(heaviest + 1) == hull | {"rear-right": 4, "rear-left": 5, "rear": 6}


@pytest.mark.parametrize(
    ("motion", "troopers", "pace", "burdened"),
    [
        ("Leg", 28, (1, 0), (1, 0)),
        ("Jump", 21, (1, 3), (1, 2)),
        ("Motorized", 28, (3, 0), (2, 0)),
        ("Tracked", 28, (3, 0), (3, 0)),
        ("Wheeled", 24, (4, 0), (3, 0)),
        ("Hover", 20, (5, 0), (4, 0)),
    ],
)
def test_a_platoons_pace_and_usual_strength(motion, troopers, pace, burdened):
    def platoon(**blocks):
        return read_design(blk("Infantry", motion_type=motion, **blocks))

    light, heavy = platoon(secondn=1), platoon(secondn=2)
    assert (light.mp, light.jump_mp) == pace
    assert (heavy.mp, heavy.jump_mp) == burdened
    assert platoon(squad_size=None, squadn=None, cruiseMP=1).troopers == troopers
