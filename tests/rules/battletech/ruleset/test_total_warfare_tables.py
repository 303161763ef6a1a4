"""Every row of the tables that Total Warfare brings."""

import pytest

from rules.battletech.damage.by_kind.vehicle import check_criticals, roll_motive
from rules.battletech.damage.hits import HitTable, locate
from rules.battletech.damage.steps import SystemRolled
from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.ruleset import cluster
from rules.battletech.units import PaperTarget
from tests.support.battle import battle_with, deploy, steps

pytestmark = pytest.mark.editions(since="total-warfare")

CLUSTER = """
 2: 1 1 1 1 1 1 2 2 2 2 2
 3: 1 1 1 2 2 2 2 2 3 3 3
 4: 1 2 2 2 2 3 3 3 3 4 4
 5: 1 2 2 3 3 3 3 4 4 5 5
 6: 2 2 3 3 4 4 4 5 5 6 6
 7: 2 2 3 4 4 4 4 6 6 7 7
 8: 2 3 3 4 4 5 5 6 7 8 8
 9: 3 3 4 5 5 5 5 7 7 9 9
10: 3 3 4 6 6 6 6 8 8 10 10
11: 4 4 5 7 7 7 7 9 9 11 11
12: 4 4 5 8 8 8 8 10 10 12 12
13: 4 4 5 8 8 8 8 11 11 13 13
14: 5 5 6 9 9 9 9 11 11 14 14
15: 5 5 6 9 9 9 9 12 12 15 15
16: 5 5 7 10 10 10 10 13 13 16 16
17: 5 5 7 10 10 10 10 14 14 17 17
18: 6 6 8 11 11 11 11 14 14 18 18
19: 6 6 8 11 11 11 11 15 15 19 19
20: 6 6 9 12 12 12 12 16 16 20 20
21: 7 7 9 13 13 13 13 17 17 21 21
22: 7 7 9 14 14 14 14 18 18 22 22
23: 7 7 10 15 15 15 15 19 19 23 23
24: 8 8 10 16 16 16 16 20 20 24 24
25: 8 8 10 16 16 16 16 21 21 25 25
26: 9 9 11 17 17 17 17 21 21 26 26
27: 9 9 11 17 17 17 17 22 22 27 27
28: 9 9 11 17 17 17 17 23 23 28 28
29: 10 10 12 18 18 18 18 23 23 29 29
30: 10 10 12 18 18 18 18 24 24 30 30
40: 12 12 18 24 24 24 24 32 32 40 40
"""

# From the front, the rear and the left.
VEHICLE = {
    2: "front critical, rear critical, left critical",
    **dict.fromkeys((3, 4), "front motive, rear motive, left motive"),
    5: "right motive, left motive, front motive",
    **dict.fromkeys((6, 7), "front, rear, left"),
    8: "front, rear, left critical",
    9: "left motive, right motive, rear motive",
    **dict.fromkeys((10, 11), "turret, turret, turret"),
    12: "turret critical, turret critical, turret critical",
}
VTOL = {
    2: "front critical, rear critical, left critical",
    **dict.fromkeys((3, 4, 10, 11), "rotor, rotor, rotor"),
    5: "right, left, front",
    **dict.fromkeys((6, 7), "front, rear, left"),
    8: "front, rear, left critical",
    9: "left, right, rear",
    12: "rotor critical, rotor critical, rotor critical",
}

# Left, front, rear, right.
QUAD_PUNCH = {
    1: "LT FLL RLL RT",
    2: "LT LT LT RT",
    3: "CT CT CT CT",
    4: "FLL RT RT FRL",
    5: "RLL FRL RRL RRL",
    6: "HD HD HD HD",
}
QUAD_KICK = dict.fromkeys((1, 2, 3), "RLL FLL RLL FRL") | dict.fromkeys(
    (4, 5, 6), "FLL FRL RRL RRL"
)

# Front, side, rear, and turret or rotor.
VEHICLE_CRITICALS = {
    6: "driver cargo weapon-jam stabilizer",
    7: "weapon-jam weapon-jam cargo turret-jam",
    8: "stabilizer crew-stunned stabilizer weapon-jam",
    9: "sensors stabilizer weapon-destroyed turret-locked",
    10: "commander weapon-destroyed engine weapon-destroyed",
    11: "weapon-destroyed engine ammunition ammunition",
    12: "crew-killed fuel fuel turret-blown-off",
}
VTOL_CRITICALS = {
    6: "copilot weapon-jam cargo rotor-damage",
    7: "weapon-jam cargo weapon-jam rotor-damage",
    8: "stabilizer stabilizer stabilizer rotor-damage",
    9: "sensors weapon-destroyed weapon-destroyed flight-stabilizer",
    10: "pilot engine sensors flight-stabilizer",
    11: "weapon-destroyed ammunition engine rotor-destroyed",
    12: "crew-killed fuel fuel rotor-destroyed",
}


def test_the_cluster_table():
    rules = battle_with().rules
    rows = dict(line.split(":") for line in CLUSTER.strip().splitlines())
    assert list(map(int, rows)) == sorted(rules.cluster)
    for size, row in rows.items():
        landed = [cluster.landing(rules, int(size), roll) for roll in range(2, 13)]
        assert landed == list(map(int, row.split()))
    assert [cluster.columns(rules, size) for size in (30, 35, 40)] == [[30], [30, 5], [40]]


@pytest.mark.parametrize("roll", range(2, 13))
@pytest.mark.parametrize(("kind", "table"), [(Kind.VEHICLE, VEHICLE), (Kind.VTOL, VTOL)])
def test_vehicle_locations(kind, table, roll):
    battle = battle_with(f"location={roll},{roll},{roll}")
    spots = [
        locate(battle, PaperTarget(kind, "it"), Side(side)) for side in ("front", "rear", "left")
    ]
    assert ", ".join(" ".join([s.location, *s.effects]) for s in spots) == table[roll]


@pytest.mark.editions("total-warfare")
@pytest.mark.parametrize("roll", range(1, 7))
@pytest.mark.parametrize(("name", "table"), [("punch", QUAD_PUNCH), ("kick", QUAD_KICK)])
def test_quad_locations(name, table, roll):
    battle = battle_with(f"location={roll},{roll},{roll},{roll}")
    quad, sides = deploy(battle, "Scorpion SCP-1N"), map(Side, ("left", "front", "rear", "right"))
    found = [locate(battle, quad, side, HitTable(name)).location for side in sides]
    assert found == table[roll].split()


@pytest.mark.parametrize("roll", range(2, 13))
@pytest.mark.parametrize(
    ("kind", "top", "table"),
    [(Kind.VEHICLE, "turret", VEHICLE_CRITICALS), (Kind.VTOL, "rotor", VTOL_CRITICALS)],
)
def test_critical_hits_by_location(kind, top, table, roll):
    battle = battle_with(f"critical={roll},{roll},{roll},{roll}")
    for location in ("front", "right", "rear", top):
        check_criticals(battle, PaperTarget(kind, "it"), location)
    expected = table[roll].split() if roll in table else [None] * 4
    assert [step.result for step in steps(battle, SystemRolled)] == expected


@pytest.mark.parametrize(
    ("totals", "mp", "driving"),
    [((2, 3, 4, 5), 3, []), ((6, 7), 3, [1]), ((8, 9), 2, [2]), ((10, 11), 2, [3]), ((12,), 0, [])],
)
def test_motive_damage(totals, mp, driving):
    for total in totals:
        battle = battle_with(f"motive={total}")
        tank = deploy(battle, "Demolisher Heavy Tank")
        roll_motive(battle, tank, Side.FRONT)
        assert (tank.walking_mp(battle.rules), tank.motive_penalties) == (mp, driving)
