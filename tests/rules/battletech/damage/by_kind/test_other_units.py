import pytest

from rules.battletech.damage.piloting_rolls import make_rolls_owed, rolls_owed
from rules.battletech.damage.steps import Fell
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.steps import Event, UnitEvent
from rules.battletech.units.causes import OwedRoll, RollCause
from rules.battletech.units.conditions import Condition, ConditionKind
from rules.battletech.units.critical_hits import ItemCritical, System
from rules.battletech.units.fates import Fate, Loss
from tests.support.battle import battle_with, deploy, hit, rolls, steps
from tests.support.ground import set_terrain
from tests.support.unit_files import blk

pytestmark = pytest.mark.editions

TANK = blk(equipment={"Front": ["Medium Laser"], "Turret": ["PPC"]})  # 4 MP, structure 5
HOVER = blk(motion_type="Hover")
VTOL = blk("VTOL", equipment={"Front": ["Medium Laser"]})  # 20 tons, 8 MP, structure 2
FIGHTER = blk("Aero", equipment={"Nose": ["PPC", "Medium Laser"]})  # nose 40, SI 6


def struck(design, rolled, points=1, side=Side.FRONT, terrain="clear", elevation=0, **blow):
    battle = battle_with(rolled)
    set_terrain(battle, terrain, Hex(8, 8))
    unit = deploy(battle, design, "0808", elevation=elevation)
    hit(battle, unit, points, side=side, **blow)
    return battle, unit


def test_structure_damage_earns_a_check_and_its_loss_destroys():
    battle, tank = struck(TANK, "location=7", 31)
    assert (tank.armor["front"], tank.structure["front"], tank.destroyed) == (0, 4, False)
    assert len(rolls(battle, "critical")) == 1
    assert struck(TANK, "location=10", 30)[1].fate == Fate(Loss.LOCATION, "turret")


@pytest.mark.parametrize(
    ("design", "location", "mp"),
    [(TANK, 3, 0), (TANK, 4, 3), (TANK, 5, 4), (HOVER, 5, 3), (VTOL, 4, 7), (VTOL, 3, 0)],
)
@pytest.mark.editions("master-rules")
def test_motive_damage(design, location, mp):
    battle, unit = struck(design, f"location={location}")
    assert unit.walking_mp(battle.rules) == mp
    assert not unit.destroyed


@pytest.mark.editions("master-rules")
def test_a_turret_locks():
    assert struck(TANK, "location=11")[1].turret_locked


@pytest.mark.editions("master-rules")
def test_an_immobilized_hovercraft_sinks():
    assert struck(HOVER, "location=3", terrain="water")[1].fate == Fate(Loss.SUNK)


@pytest.mark.parametrize(
    ("roll", "state"),
    [
        (1, {"conditions": [Condition(ConditionKind.STUNNED, until=3)]}),
        (2, {"conditions": [Condition(ConditionKind.MAIN_WEAPON_JAM, 1, until=2)]}),
        (3, {"immobilized": True}),
        (4, {"fate": Fate(Loss.CREW_KILLED)}),
        (5, {"fate": Fate(Loss.FUEL_TANK)}),
        (6, {"fate": Fate(Loss.POWER_PLANT)}),
    ],
)
@pytest.mark.editions("master-rules")
def test_vehicle_criticals(roll, state):
    _, tank = struck(TANK, f"location=2 critical=8 vehicle-critical={roll}")
    assert {name: getattr(tank, name) for name in state} == state
    assert tank.destroyed == (roll > 3)


@pytest.mark.editions("master-rules")
def test_case_saves_a_crew():
    design = blk(equipment={"Body": ["ISCASE"]})
    battle, tank = struck(design, "location=2 critical=8 vehicle-critical=6")
    assert tank.destroyed
    assert steps(battle, UnitEvent)[-1].event is Event.CREW_SAVED


@pytest.mark.parametrize(
    ("roll", "fate"),
    [
        (1, Fate(Loss.CREW_KILLED)),
        (2, None),
        (3, None),
        (4, Fate(Loss.CREW_KILLED)),
        (5, Fate(Loss.FUEL_TANK)),
        (6, Fate(Loss.POWER_PLANT)),
    ],
)
@pytest.mark.editions("master-rules")
def test_vtol_criticals(roll, fate):
    battle, vtol = struck(VTOL, f"location=12 critical=8 vehicle-critical={roll}")
    assert (
        vtol.fate,
        vtol.suffers(ConditionKind.MAIN_WEAPON_JAM, battle.turn),
        vtol.immobilized,
    ) == (fate, roll == 2, roll == 3)


@pytest.mark.parametrize(
    ("terrain", "piloting", "crashes"),
    [("clear", 5, False), ("clear", 4, True), ("light-woods", 12, True)],
)
@pytest.mark.editions("master-rules")
def test_a_vtol_with_no_engine_lands_or_crashes(terrain, piloting, crashes):
    rolled = f"location=12 critical=8 vehicle-critical=3 piloting={piloting}"
    battle, vtol = struck(VTOL, rolled, terrain=terrain, elevation=1)
    assert (vtol.elevation, bool(steps(battle, Fell))) == (0, crashes)


@pytest.mark.editions("master-rules")
def test_a_lost_rotor_is_a_crash_and_no_more():
    battle, vtol = struck(VTOL, "location=4 fall=1 fall-location=7,7", 20, elevation=2)
    assert [step.points for step in steps(battle, Fell)] == [6]
    assert (vtol.armor["front"], vtol.structure["rotor"], vtol.destroyed) == (2, 0, False)


@pytest.mark.editions("master-rules")
def test_a_vtol_loses_its_main_weapon_to_a_9_from_the_side():
    assert struck(VTOL, "location=9", side=Side.LEFT)[1].criticals == ["Medium Laser"]


@pytest.mark.parametrize(
    ("points", "blow", "si", "checks"),
    [
        (4, {}, 6, 0),
        (5, {}, 6, 1),
        (40, {}, 6, 1),
        (41, {}, 5, 2),
        (45, {}, 3, 2),
        (4, {"natural_twelve": True}, 6, 1),
        (1, {"internal": 4, "critical_rolls": 2}, 2, 2),
    ],
)
def test_a_fighter_checks_for_threshold_and_si(points, blow, si, checks):
    battle, fighter = struck(FIGHTER, "location=7", points, **blow)
    assert (fighter.si, len(rolls(battle, "critical"))) == (si, checks)


def test_a_fighter_with_no_si_is_destroyed():
    assert struck(FIGHTER, "location=7", 52)[1].fate == Fate(Loss.AIRFRAME)


@pytest.mark.parametrize(
    ("rolled", "side", "criticals", "state"),
    [
        ("location=3 critical=7", "front", [], {}),
        ("location=3 critical=8", "front", ["Sensors"], {}),
        (
            "location=2 critical=8 slot=2",
            "front",
            ["Medium Laser"],
            {"critical_hits": [ItemCritical(1)]},
        ),
        ("location=5 critical=8", "front", [], {"critical_hits": []}),
        ("location=4 critical=8", "front", ["Heat Sink"], {"cooling": 11}),
        ("location=5 critical=8", "left", ["Crew"], {"wounds": 1}),
        ("location=4 critical=8 explosion=9", "rear", ["Fuel"], {"fate": None}),
        (
            "location=4 critical=8 explosion=10",
            "rear",
            ["Fuel"],
            {"fate": Fate(Loss.FUEL_EXPLOSION)},
        ),
    ],
)
def test_fighter_systems(rolled, side, criticals, state):
    _, fighter = struck(FIGHTER, rolled, 5, Side(side))
    assert fighter.criticals == criticals
    assert {name: getattr(fighter, name) for name in state} == state


def test_three_engine_hits_destroy_a_fighter():
    battle, fighter = struck(FIGHTER, "location=6,6,6 critical=8,8,8", 3, Side.REAR)
    assert fighter.walking_mp(battle.rules) == 4
    hit(battle, fighter, 3, side=Side.REAR)
    hit(battle, fighter, 3, side=Side.REAR)
    assert fighter.fate == Fate(Loss.ENGINE)


def test_a_fighter_in_flight_owes_control_rolls():
    battle, fighter = struck(FIGHTER, "location=6 critical=8 piloting=6,5", 5, elevation=5)
    assert rolls_owed(battle, fighter) == [
        OwedRoll(RollCause.DAMAGE_IN_FLIGHT),
        OwedRoll(RollCause.CRITICAL_HIT, System.AVIONICS),
    ]
    make_rolls_owed(battle, fighter)
    assert steps(battle, UnitEvent)[-1].event is Event.LOST_CONTROL


def test_a_suit_absorbs_one_hit_however_large_and_the_dead_are_rolled_again():
    battle, squad = struck(blk("BattleArmor"), "trooper=2,2,6,4", 20)
    hit(battle, squad, 7)
    assert squad.armor == {"1": 7, "2": 0, "3": 7, "4": 0}
    assert squad.suits == [1, 3, 4]


def test_infantry_cannot_lose_more_than_they_have():
    _, platoon = struck(blk("Infantry"), "", 99)
    assert (platoon.troopers, platoon.fate) == (0, Fate(Loss.WIPED_OUT))
