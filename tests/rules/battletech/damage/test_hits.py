"""Every row of every location table, by roll."""

import pytest

from rules.battletech.damage.blow import in_groups
from rules.battletech.damage.hits import HitTable, locate
from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.units import PaperTarget
from tests.support.battle import battle_with, deploy
from tests.support.ground import by_edition

pytestmark = pytest.mark.editions

# Left, front or rear, right.
MECH = {
    2: "LT CT RT",
    3: "LL RA RL",
    4: "LA RA RA",
    5: "LA RL RA",
    6: "LL RT RL",
    7: "LT CT RT",
    8: "CT LT CT",
    9: "RT LL LT",
    10: "RA LA LA",
    11: "RL LA LL",
    12: "HD HD HD",
}
PUNCH = {1: "LT LA RT", 2: "LT LT RT", 3: "CT CT CT", 4: "LA RT RA", 5: "LA RA RA", 6: "HD HD HD"}
KICK = dict.fromkeys((1, 2, 3), "LL RL RL") | dict.fromkeys((4, 5, 6), "LL LL RL")

# From the rear, and from the left.
VEHICLE = {
    2: ("rear critical", "left critical"),
    3: ("rear immobilized", "left immobilized"),
    4: ("rear slowed", "left slowed"),
    5: ("rear hover-slowed", "left slowed"),
    **dict.fromkeys((6, 7, 8), ("rear", "left")),
    9: ("rear", "left hover-slowed"),
    10: ("turret", "turret"),
    11: ("turret locked", "turret locked"),
    12: ("turret critical", "left critical"),
}
VTOL = {
    2: ("rotor critical rotor-destroyed",) * 2,
    3: ("rotor rotor-destroyed",) * 2,
    **dict.fromkeys((4, 5, 10, 11), ("rotor", "rotor")),
    **dict.fromkeys((6, 7, 8), ("rear", "left")),
    9: ("rear", "left weapon-destroyed"),
    12: ("rotor critical",) * 2,
}

# From the nose, aft, the left, and above with a 1 for the wing.
FIGHTER = {
    2: "nose weapon, aft weapon, nose weapon, nose weapon",
    3: "nose sensors, aft heat-sink, left-wing gear, right-wing gear",
    4: "right-wing heat-sink, right-wing fuel, nose sensors, nose sensors",
    5: "right-wing weapon, right-wing weapon, nose crew, nose crew",
    6: "nose avionics, aft engine, left-wing weapon, right-wing weapon",
    7: "nose control, aft control, left-wing avionics, nose avionics",
    8: "nose fire-control, aft engine, left-wing bomb, right-wing weapon",
    9: "left-wing weapon, left-wing weapon, aft control, aft control",
    10: "left-wing heat-sink, left-wing fuel, aft engine, aft engine",
    11: "nose gear, aft heat-sink, left-wing gear, right-wing gear",
    12: "nose weapon, aft weapon, aft weapon, aft weapon",
}


def cell(kind, side, rolled, table=HitTable.NORMAL):
    spot = locate(battle_with(f"location={rolled}"), PaperTarget(kind, "target"), side, table)
    return " ".join([spot.location, *spot.effects])


@pytest.mark.parametrize(
    ("table", "rows"), [(HitTable.NORMAL, MECH), (HitTable.PUNCH, PUNCH), (HitTable.KICK, KICK)]
)
def test_mech_tables(table, rows):
    for roll, row in rows.items():
        left, front, right = row.split()
        if table is HitTable.PUNCH and roll < 6:
            front = by_edition(front, front, rows[6 - roll].split()[1])
        critical = " critical" if table is HitTable.NORMAL and roll == 2 else ""
        found = [cell(Kind.MECH, Side(s), roll, table) for s in ("left", "front", "rear", "right")]
        assert found == [f"{location}{critical}" for location in (left, front, front, right)]


@pytest.mark.parametrize(("kind", "rows"), [(Kind.VEHICLE, VEHICLE), (Kind.VTOL, VTOL)])
@pytest.mark.editions("master-rules")
def test_vehicle_tables(kind, rows):
    assert sorted(rows) == list(range(2, 13))
    for roll, (rear, left) in rows.items():
        assert cell(kind, Side.REAR, roll) == rear
        assert cell(kind, Side.FRONT, roll) == rear.replace("rear", "front")
        assert cell(kind, Side.LEFT, roll) == left
        assert cell(kind, Side.RIGHT, roll) == left.replace("left", "right")


def test_fighter_table():
    sides = (Side.FRONT, Side.REAR, Side.LEFT, Side.ABOVE)
    for roll, row in FIGHTER.items():
        assert [cell(Kind.FIGHTER, side, f"{roll},1") for side in sides] == row.split(", ")
    assert cell(Kind.FIGHTER, Side.RIGHT, 3) == "right-wing gear"
    assert cell(Kind.FIGHTER, Side.ABOVE, "3,4") == "left-wing gear"


def test_a_quad_reads_legs_for_arms():
    battle = battle_with("location=10,3,9,5")
    quad = deploy(battle, "Scorpion SCP-1N")
    found = [locate(battle, quad, Side.FRONT).location for _ in range(4)]
    assert found == ["FLL", "FRL", "RLL", "RRL"]


def test_without_a_turret_the_side_attacked_is_hit():
    battle = battle_with("location=10")
    assert (
        locate(battle, deploy(battle, "Hetzer Wheeled Assault Gun"), Side.LEFT).location == "left"
    )


@pytest.mark.parametrize(
    ("points", "size", "groups"),
    [(8, 5, [5, 3]), (10, 5, [5, 5]), (2, 5, [2]), (20, None, [20]), (0, 5, [])],
)
def test_groups(points, size, groups):
    assert in_groups(points, size) == groups
