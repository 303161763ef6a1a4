"""MASC, superchargers and jet boosters."""

import pytest

from rules.battletech.design.designs import Part
from rules.battletech.design.traits import Trait
from rules.battletech.grid.hexes import Hex
from rules.battletech.movement.boosts import Boost, boosts_open, roll_needed
from rules.battletech.movement.hazards import HazardKind
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.orders import Move
from rules.battletech.movement.paths import parse_path
from rules.battletech.movement.planning import draft_slowest
from rules.battletech.movement.ways.finding import find_way
from rules.battletech.movement.ways.reach import reach_of
from rules.battletech.movement.ways.risks import Foresight
from rules.battletech.state.steps import CheckKind
from rules.battletech.tactics.moves import gained_by_boost
from rules.battletech.turn import queue
from rules.battletech.turn.phases import finish_turn
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from rules.turn import order
from tests.support.attacks import break_slot
from tests.support.battle import rolls
from tests.support.ground import by_edition
from tests.support.match import Match
from tests.support.mishaps import numbers
from tests.support.movement import START, drafted, go, placed, planned
from tests.support.unit_files import blk, mtf

pytestmark = pytest.mark.editions

SPRINTER = mtf(walk_mp=5, slots={"LT": ["ISMASC"] * 2, "RT": ["Supercharger"]})
RACER = blk(equipment={"Body": ["Supercharger"]})
DART = blk("VTOL", cruiseMP=4, equipment={"Body": ["VTOL Jet Booster"]})


def next_turn(battle):
    finish_turn(battle)
    battle.game.next_turn()


@pytest.mark.parametrize(
    ("design", "boost", "mp"),
    [
        (SPRINTER, None, 8),
        (SPRINTER, Boost.MASC, 10),
        (SPRINTER, Boost.SUPERCHARGER, 10),
        (SPRINTER, Boost.BOTH, 13),
        (RACER, Boost.SUPERCHARGER, 8),
        (DART, Boost.JET_BOOSTER, 8),
    ],
)
def test_running_mp(design, boost, mp):
    battle, unit = placed(design)
    assert planned(battle, unit, mode=Mode.RUN, boost=boost).mobility.allowance == mp


def test_it_is_never_used_unasked():
    battle, mech = placed(SPRINTER)
    mech.place(far := Hex(8, 12))
    assert not find_way(Mover(battle, mech), Move(mech.id), Hex(8, 2)).legal
    assert max(map(far.distance, reach_of(Mover(battle, mech)).hexes)) == 8
    go(battle, mech, "F8", Mode.RUN)
    assert (rolls(battle, "boost"), mech.strained) == ([], {})


def test_reach_and_the_way_finder_know_it():
    battle, mech = placed(SPRINTER)
    mech.place(Hex(8, 12))
    mover = Mover(battle, mech, boost=Boost.MASC)
    way = find_way(mover, Move(mech.id), Hex(8, 2))
    assert (way.legal, way.mp, way.order.mode, way.order.boost) == (True, 10, Mode.RUN, Boost.MASC)
    assert {each.mp for each in gained_by_boost(mover).hexes.values()} == {9, 10}


def test_each_device_is_rolled_for_once_however_many_parts_the_move_has():
    battle, mech = placed(SPRINTER, "boost=3,4")
    go(battle, mech, "F2", boost=Boost.BOTH)
    assert (mech.turn.mode, drafted(battle, mech, "F").allowed) == (Mode.RUN, 13)
    go(battle, mech, "F")
    assert (rolls(battle, "boost"), boosts_open(battle, mech)) == ([3, 4], [])


def test_the_number_climbs_with_use_and_falls_with_rest():
    battle, mech = placed(SPRINTER, "boost=12,12,12,12")
    needed = []
    for uses in (True, True, True, True, False, False, False, False, False):
        needed.append(roll_needed(battle, mech, Trait.MASC))
        if uses:
            go(battle, mech, "R", boost=Boost.MASC)
        next_turn(battle)
    assert needed == [3, 5, 7, *by_edition((11, 13), (11, 13), (10, 11)), 7, 5, 3, 3]
    assert roll_needed(battle, mech, Trait.SUPERCHARGER) == 3


@pytest.mark.editions("master-rules", "total-warfare")
def test_failed_masc_hits_each_leg_and_the_move_starts_afresh():
    battle, mech = placed(SPRINTER, "boost=2 slot=2,3 piloting=12,12")
    moved = go(battle, mech, "F7", boost=Boost.MASC)
    assert (list(mech.slots_hit), mech.has(Trait.MASC)) == ([("LL", 2), ("RL", 3)], True)
    assert (numbers(battle, CheckKind.PILOTING), mech.phase.owed) == ([7, 7], [])
    assert (mech.hex, moved.may_go_on, drafted(battle, mech, "F").allowed) == (START, True, 5)
    assert boosts_open(battle, mech) == []


@pytest.mark.editions("core-2026")
@pytest.mark.parametrize(("check", "hits"), [(7, 0), (8, 1), (12, 3)])
def test_failed_masc_checks_one_leg_in_core(check, hits):
    battle, mech = placed(SPRINTER, f"boost=2 leg=2 critical={check} piloting=12,12,12")
    go(battle, mech, "F7", boost=Boost.MASC)
    assert ([leg for leg, _ in mech.slots_hit], mech.intact("RL")) == (["RL"] * hits, True)


@pytest.mark.parametrize(("roll", "hits"), [(7, 0), (9, 1), (10, 2), (12, 3)])
def test_a_failed_supercharger_is_lost_and_may_hit_the_engine(roll, hits):
    battle, mech = placed(SPRINTER, f"boost=2 critical={roll}")
    go(battle, mech, "F7", boost=Boost.SUPERCHARGER)
    assert (mech.hits(Part.ENGINE), mech.destroyed) == (hits, hits == 3)
    assert not mech.has(Trait.SUPERCHARGER)


def test_it_costs_a_vehicle_steps_of_motive_damage():
    battle, tank = placed(RACER, "boost=2 critical=10")
    go(battle, tank, "F7", boost=Boost.SUPERCHARGER)
    assert (tank.mp_lost, tank.motive_penalties) == by_edition((2, []), (1, [1, 2]))
    assert not tank.has(Trait.SUPERCHARGER)


def test_a_jet_booster_needs_no_roll_but_slips_more():
    battle, vtol = placed(DART, "piloting=12", elevation=2)
    plan = planned(battle, vtol, "F3 R F3", boost=Boost.JET_BOOSTER)
    risks = Foresight(Mover(battle, vtol)).risks_of(plan)
    assert [risk.what[:2] for risk in risks] == [(HazardKind.SIDESLIP, 3)]
    go(battle, vtol, "F3 R F3", boost=Boost.JET_BOOSTER)
    assert (rolls(battle, "boost"), numbers(battle, CheckKind.SIDESLIP)) == ([], [8])


@pytest.mark.parametrize("fault", ["hit", "lame", "moved"])
def test_a_boost_is_refused(fault):
    battle, mech = placed(SPRINTER)
    if fault == "hit":
        break_slot(mech, "LT", "MASC")
    elif fault == "lame":
        mech.structure["LL"] = 0
    else:
        go(battle, mech, "F")
    with pytest.raises(Refusal):
        planned(battle, mech, "F", boost=Boost.MASC)


@pytest.mark.parametrize(
    ("roll", "row", "awaited"), [(3, 10, "weapon attack"), (2, 20, "movement")]
)
def test_a_queued_boost_is_rolled_when_its_place_comes(roll, row, awaited):
    match = Match()
    mech, atlas = match.add("red", SPRINTER, "0820"), match.add("blue", at="0804")
    battle = match.start().by("red")
    ahead = queue.for_its_next_move(battle, mech)
    mover = Mover(ahead, ahead.units[mech.id], boost=Boost.MASC)
    legs = parse_path("F10", mech.hex, mech.facing)
    queue.queue_move(battle, ahead, draft_slowest(mover, Move(mech.id, legs)))
    order.proceed(match.game)
    assert mech.strained == {}
    match.move(atlas, "F", rolled=f"boost={roll}")
    assert (mech.hex.row, match.awaited[1], Trait.MASC in mech.strained) == (row, awaited, True)
