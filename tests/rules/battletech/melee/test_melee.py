"""Physical attacks, and the piloting rolls that follow."""

import pytest

from rules.audience import EVERYONE
from rules.battletech.damage.steps import Attacked, Fell
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.mines.minefields import lay
from rules.battletech.movement.piloting import pilot
from rules.battletech.state.steps import CheckRolled, Event, UnitEvent
from rules.battletech.turn import phases
from rules.battletech.units.causes import OwedRoll, RollCause
from rules.battletech.units.critical_hits import System, SystemCritical
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from rules.report import Caution
from tests.support.attacks import ATLAS, break_slot, duel, fight, fire, lost, needed
from tests.support.battle import hit, steps
from tests.support.ground import by_edition
from tests.support.unit_files import mtf

pytestmark = pytest.mark.editions

ARM = ["Lower Arm Actuator", "Hand Actuator"]
BRAWLER = mtf(mass=55, jump_mp=4, slots={"LA": [*ARM, "Sword"], "RA": [*ARM, "Hatchet"]})


def blows(battle):
    return [[blow.points for blow in step.blows] for step in steps(battle, Attacked)]


def piloting(battle):
    return [step.check.needed.value for step in steps(battle, CheckRolled)]


@pytest.mark.parametrize(
    ("kind", "numbers", "points", "struck", "rolls"),
    [
        ("punch", [4, 4], [[6], [6]], {"CT"}, []),
        ("kick", [3], [[11]], {"RL"}, [5]),
        ("club", [4], [[11]], {"RT"}, []),
        ("hatchet", [4], [[11]], {"RT"}, []),
        ("sword", [3], [[7]], {"RT"}, []),
        ("push", [4], [], set(), [5]),
        ("charge", [5], [[5, 5, 5, 2], [5, 5]], {"RT"}, [7, 7]),
        ("death-from-above", [5], [[5, 5, 5, 2], [5, 5, 1]], {"CT"}, [9, 7]),
    ],
)
@pytest.mark.editions("master-rules")
def test_each_kind(kind, numbers, points, struck, rolls):
    battle, mech, target = duel(BRAWLER, hexes=1, rolled="piloting=12,12")
    mech.turn.hexes = 3
    fight(battle, mech, target, kind)
    phases.close_phase(battle)
    assert (needed(battle), blows(battle), set(lost(target))) == (numbers, points, struck)
    assert piloting(battle) == rolls
    displaced = kind in ("push", "charge", "death-from-above")
    assert (mech.hex.row, target.hex.row) == ((29, 28) if displaced else (30, 29))


@pytest.mark.parametrize(
    ("kind", "limb", "broken", "number", "damage"),
    [
        ("punch", "RA", ["Upper Arm"], 6, 5),
        ("punch", "RA", ["Upper Arm", "Lower Arm"], 8, 2),
        ("punch", "RA", ["Hand"], 5, 10),
        ("kick", "RL", ["Upper Leg"], 5, 10),
        ("kick", "RL", ["Upper Leg", "Lower Leg"], 7, 5),
        ("kick", "RL", ["Foot"], 4, 20),
        ("club", "RA", ["Lower Arm"], 6, 20),
        ("push", "RA", ["Shoulder"], 6, 0),
    ],
)
@pytest.mark.editions("master-rules")
def test_damaged_limbs(kind, limb, broken, number, damage):
    battle, atlas, target = duel(hexes=1, rolled="to-hit=12")
    for name in broken:
        break_slot(atlas, limb, name)
    fight(battle, atlas, target, kind, limb="right")
    assert (needed(battle), sum(lost(target).values())) == ([number], damage)


@pytest.mark.editions("master-rules")
def test_an_actuator_that_was_never_there_counts_against_a_punch():
    battle, mech, target = duel(mtf(), hexes=1, rolled="to-hit=12")
    fight(battle, mech, target, "punch", limb="left")
    assert (needed(battle), blows(battle)) == ([7], [[2]])


@pytest.mark.editions("master-rules")
def test_movement_counts_and_heat_does_not():
    battle, atlas, target = duel(hexes=1)
    atlas.heat, atlas.turn.mode, atlas.turn.hexes, atlas.piloting = 13, Mode.RUN, 1, 3
    target.turn.hexes = 3
    fight(battle, atlas, target, "charge")
    assert needed(battle) == [5 - 2 + 2 + 1]


def test_an_arm_that_fired_is_left_out_unless_asked_for():
    battle, atlas, target = duel(hexes=1)
    fire(battle, atlas, target, "Medium Laser (RA)")
    fight(battle, atlas, target, "punch")
    assert (len(needed(battle)), steps(battle, Caution)) == (2, [])
    fight(battle, atlas, target, "punch", limb="right")
    assert [step.text.removeprefix(f"{ATLAS} ") for step in steps(battle, Caution)] == [
        "has already made a physical attack this turn.",
        "has fired the weapons in its right arm this turn.",
    ]


def test_a_missed_kick_owes_a_roll():
    battle, atlas, target = duel(hexes=1, rolled="to-hit=2")
    fight(battle, atlas, target, "kick")
    assert (atlas.phase.owed, target.phase.owed) == (
        [OwedRoll(RollCause.PHYSICAL_ATTACK, "a missed kick")],
        [],
    )


@pytest.mark.editions("master-rules")
def test_a_missed_death_from_above_falls_two_levels_on_its_back():
    battle, mech, target = duel(BRAWLER, hexes=1, rolled="to-hit=2 piloting=12")
    fight(battle, mech, target, "death-from-above")
    (fell,) = steps(battle, Fell)
    assert (fell.side, fell.points, mech.prone, piloting(battle)[-1]) == ("rear", 18, True, 7)


@pytest.mark.editions("master-rules")
def test_being_pushed_onto_mines_is_entering_them():
    battle, atlas, target = duel(hexes=1, rolled="mine=7 location=4")
    lay(battle, Hex(8, 28), 10, None, EVERYONE)
    fight(battle, atlas, target, "push")
    assert lost(target) == {"LL": 10}


def test_a_mech_that_is_pushed_away_still_strikes_back():
    battle, atlas, target = duel(hexes=1)
    fight(battle, atlas, target, "push")
    fight(battle, target, atlas, "kick")
    assert lost(atlas) == {"RL": 20}


def test_a_prone_target_is_kicked_on_the_normal_table():
    battle, atlas, target = duel(hexes=1, rolled="location=7")
    target.prone = True
    fight(battle, atlas, target, "kick")
    assert (needed(battle), lost(target)) == ([by_edition(1, 1, 2)], {"CT": 20})


@pytest.mark.parametrize(
    ("kind", "spoil", "reason"),
    [
        ("kick", lambda mech: setattr(mech, "hex", Hex(8, 31)), "2 hexes away"),
        ("kick", lambda mech: setattr(mech, "facing", Direction.SOUTH), "outside the arc"),
        ("push", lambda mech: setattr(mech, "facing", Direction.NORTHEAST), "outside the arc"),
        ("kick", lambda mech: setattr(mech, "prone", True), "is prone"),
        ("kick", lambda mech: break_slot(mech, "LL", "Hip"), "lost a hip"),
        ("club", lambda mech: break_slot(mech, "LA", "Hand"), "no working hand"),
        ("club", lambda mech: break_slot(mech, "LA", "Shoulder"), "shoulder hit"),
        ("hatchet", lambda mech: None, "no working hatchet"),
        ("charge", lambda mech: None, "has not moved"),
        ("death-from-above", lambda mech: None, "no jump jets"),
    ],
)
def test_what_is_impossible_is_refused(kind, spoil, reason):
    battle, atlas, target = duel(hexes=1)
    spoil(atlas)
    with pytest.raises(Refusal, match=reason):
        fight(battle, atlas, target, kind)


def test_a_vehicle_can_only_charge():
    battle, tank, target = duel("Demolisher Heavy Tank", hexes=1)
    with pytest.raises(Refusal, match="Only a 'Mech"):
        fight(battle, tank, target, "kick")
    fight(battle, tank, target, "charge", hexes=2)
    assert (sum(lost(target).values()), lost(tank)) == (16, {"front": 10})


def test_piloting_makes_the_rolls_owed_once():
    battle, atlas, _ = duel(rolled="piloting=7")
    hit(battle, atlas, 20, "CT")
    assert pilot(battle, atlas, modifier=1)
    phases.close_phase(battle)
    assert piloting(battle) == [7]


@pytest.mark.editions("master-rules")
def test_a_failed_roll_falls_and_the_next_tries_to_stand():
    battle, atlas, _ = duel(rolled="piloting=4,12,7")
    assert not pilot(battle, atlas, levels=1)
    assert (atlas.prone, sum(lost(atlas).values())) == (True, 20)
    assert pilot(battle, atlas, modifier=2)
    assert (piloting(battle), atlas.prone, atlas.turn.mp) == ([5, 6, 7], False, 2)


def test_an_immobilized_vehicle_cannot_charge():
    battle, tank, target = duel("Manticore Heavy Tank", hexes=1)
    tank.immobilized = True
    with pytest.raises(Refusal, match="is immobilized"):
        fight(battle, tank, target, "charge", hexes=3)


def test_a_fighter_that_fails_a_roll_on_request_loses_control():
    battle, fighter, _ = duel("Stuka STU-K5", rolled="piloting=6")
    fighter.critical_hits.append(SystemCritical(System.AVIONICS))
    assert not pilot(battle, fighter, modifier=1)
    assert piloting(battle) == [5 + 1 + 1]
    assert [step.event for step in steps(battle, UnitEvent)] == [Event.LOST_CONTROL]
