"""Leg attacks, swarms and swats among the declarations of a turn."""

import pytest

from rules.battletech.anti_mech.orders import SwatOrder
from rules.battletech.state import passengers
from rules.battletech.turn.phases import close_phase
from rules.battletech.turn.resolution import Lapsed
from rules.refusal import Refusal
from tests.support.attacks import armed, lost, needed
from tests.support.match import Match
from tests.support.troops import CLAWED, MECH, climbing, suits

SEQUENCES = ["alternating", "by-side", "free"]


def to_the_weapons(match, sequence):
    if sequence != "free":
        match.ready("blue", "red")


def begun(sequence, troops=CLAWED, target=MECH, squads=1):
    match = Match(sequence)
    units = [match.add("red", troops, "0808") for _ in range(squads)]
    enemy = match.add("blue", target, "0808")
    to_the_weapons(match.start(), sequence)
    return match, *units, enemy


def roll(match, sequence, rolled):
    match.ready(*(["blue"] if sequence == "free" else []), "red", rolled=rolled)


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_a_leg_attack_is_declared_in_place_of_fire(sequence):
    match, troops, mech = begun(sequence)
    match.declare(troops, climbing(troops, mech, "leg"))
    for again in (
        lambda: match.fire(troops, mech),
        lambda: match.declare(troops, climbing(troops, mech, "swarm")),
    ):
        with pytest.raises(Refusal, match="rules out other attacks"):
            again()
    assert lost(mech) == {}
    roll(match, sequence, "")
    assert lost(mech) == {"RL": 4}


def test_troops_that_have_declared_fire_cannot_climb():
    match, troops, mech = begun("alternating")
    match.fire(troops, mech)
    with pytest.raises(Refusal, match="has fired"):
        match.declare(troops, climbing(troops, mech, "leg"))


def test_unarmed_suits_are_awaited_for_their_claws_alone():
    match, *_ = begun("alternating", suits("BABattleClaw"))
    assert match.awaited == (1, "weapon attack", "red")


def test_suits_that_are_shot_down_still_make_their_attack():
    match = Match()
    troops = match.add("red", suits("BABattleClaw", count=1), "0808")
    mech, sniper = match.add("blue", MECH, "0808"), match.add("blue", armed("ISERPPC"), "0805")
    match.start().ready("blue", "red")
    match.fire(sniper, troops)
    match.declare(troops, climbing(troops, mech, "leg"))
    match.ready("blue", "red")
    assert troops.destroyed
    assert needed(match.battle) == [5, 12]


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_a_swarm_strikes_by_itself_before_it_can_be_swatted(sequence):
    match, first, second, mech = begun(sequence, squads=2)
    mech.shut_down = True
    for troops in (first, second):
        match.declare(troops, climbing(troops, mech, "swarm"))
    roll(match, sequence, "")
    assert (first.swarms, second.swarms, len(match.steps(Lapsed))) == (True, False, 1)
    assert (match.game.turn, lost(mech), mech.shut_down) == (2, {}, False)
    if sequence != "free":
        match.ready("blue", "red", "red")
        assert match.awaited == (2, "physical attack", "blue")
    mech.piloting = 0
    match.declare(mech, SwatOrder(attacker=mech.id, target=first.id))
    match.ready(*(["red"] if sequence == "free" else []), "blue")
    assert (lost(mech), first.swarms, match.game.turn) == ({"RA": 12}, False, 3)


def test_a_swat_that_closes_an_early_phase_does_not_forestall_the_swarm():
    match, troops, mech = begun("free")
    passengers.swarm(match.battle, troops, mech)
    close_phase(match.by(None))
    assert lost(mech) == {}
    mech.piloting = 0
    match.declare(mech, SwatOrder(attacker=mech.id, target=troops.id))
    close_phase(match.by(None))
    assert (lost(mech), troops.swarms) == ({"RA": 12}, False)
