"""Battle armor that rides on an Omni, or by its magnetic clamps."""

import pytest

from rules.battletech.damage.piloting_rolls import fall
from rules.battletech.design.locations import Side
from rules.battletech.entering import leave_the_map
from rules.battletech.grid.hexes import Hex
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.moving import move
from rules.battletech.movement.orders import Move
from rules.battletech.movement.planning import plan_move
from rules.battletech.state import passengers
from rules.battletech.units.fates import Loss
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from tests.support.attacks import lost, shots
from tests.support.battle import deploy, hit, rolls
from tests.support.ground import by_edition
from tests.support.match import Match
from tests.support.troops import CLAWED, MECH, TANK, close_quarters, platoon, suits
from tests.support.unit_files import mtf

pytestmark = pytest.mark.editions

OMNI = mtf(config="Biped Omnimech", slots={"RT": ["Medium Laser"], "CT": ["Small Laser"]})
CLAMPED = suits("BA-Magnetic Clamp")


def ridden(troops=CLAWED, carrier=OMNI, rolled=""):
    battle, riders, unit = close_quarters(troops, carrier, rolled)
    passengers.seat(battle, riders, unit, outside=True)
    return battle, riders, unit


@pytest.mark.parametrize(
    ("troops", "carrier", "cause"),
    [
        (CLAWED, MECH, "no Omni"),
        (suits(), OMNI, "nothing to hold on with"),
        (suits("BABattleClaw", weightclass=4), OMNI, "too heavy"),
        (platoon(), OMNI, "Only battle armor"),
    ],
)
def test_who_cannot_ride(troops, carrier, cause):
    with pytest.raises(Refusal, match=cause):
        ridden(troops, carrier)


def test_a_carrier_takes_one_squad():
    battle, _, omni = ridden(suits("BABasicManipulator", weightclass=3))
    with pytest.raises(Refusal, match="already"):
        passengers.seat(battle, deploy(battle, CLAWED), omni)


@pytest.mark.parametrize(("carrier", "walk", "run"), [(OMNI, 4, 6), (MECH, 3, 5), (TANK, 3, 5)])
def test_clamps_slow_any_but_an_omni(carrier, walk, run):
    battle, _, unit = ridden(CLAMPED, carrier)
    mover = Mover(battle, unit)
    assert [mover.mobility(mode).allowance for mode in (Mode.WALK, Mode.RUN)] == [walk, run]


def test_getting_on_and_off_costs_the_carrier_mp():
    battle, troops, omni = close_quarters(CLAWED, OMNI)
    move(battle, plan_move(battle, Move(troops.id, carrier=omni.id)))
    assert (troops.rides, omni.turn.mp) == (True, 1)
    omni.place(Hex.parse("0303"))
    move(battle, plan_move(battle, Move(troops.id)))
    assert (troops.rides, troops.hex, omni.turn.mp) == (False, omni.hex, 2)


def test_a_carrier_that_has_spent_its_move_cannot_stop_for_them():
    match = Match("free")
    omni, troops = match.add("red", OMNI, "0812"), match.add("red", CLAWED, "0808")
    match.start().move(omni, "F4")
    with pytest.raises(Refusal, match="no MP left"):
        plan_move(match.battle, Move(troops.id, carrier=omni.id))


def test_a_living_suit_blocks_the_weapons_where_it_sits():
    battle, riders, omni = ridden()
    target = deploy(battle, MECH, "0806")
    assert [shot.weapon.name for shot in shots(battle, omni, target, "all")] == ["Small Laser"]
    riders.structure["1"] = 0
    assert len(shots(battle, omni, target, "all")) == 2


def test_a_rider_takes_what_it_can_of_a_hit_on_its_place():
    battle, riders, omni = ridden(rolled="rider=4,5,6")
    hit(battle, omni, 1, "CT")  # the sixth suit's place
    hit(battle, omni, 2, "RT")
    hit(battle, omni, 10, "LT")
    hit(battle, omni, 3, "RT", Side.REAR)
    assert lost(omni) == {"CT": 1, "RT": 2, "LT": 2}
    assert (riders.suits, lost(riders)) == ([1, 3, 4], {"2": 7, "3": 3})


def test_on_a_vehicle_they_sit_in_pairs_and_are_no_cargo():
    battle, riders, tank = ridden(CLAMPED, TANK, rolled="rider=6,6")
    for _ in range(2):
        hit(battle, tank, 8, "left")
    assert (riders.suits, lost(tank), passengers.passengers_of(battle, tank)) == ([1, 2], {}, [])


def test_they_stay_on_through_a_fall_and_may_be_landed_on():
    battle, riders, omni = ridden(rolled=f"fall={by_edition(1, 1, 2)} fall-location=6 rider=6")
    fall(battle, omni)
    assert (riders.rides, lost(riders), lost(omni)) == (True, {"1": 5}, {})


def test_they_climb_off_a_wrecked_mech(edition):
    battle, riders, omni = ridden()
    hit(battle, omni, 99, "HD")
    assert (riders.hex, riders.destroyed) == (omni.hex, False)
    assert rolls(battle, "escape") == ([] if edition == "master-rules" else [3])


def test_they_leave_the_map_with_it():
    battle, riders, omni = ridden()
    leave_the_map(battle, omni)
    assert riders.fate.loss is Loss.LEFT_THE_MAP


def test_hidden_riders_are_seen_with_their_carrier():
    match = Match()
    omni = match.add("red", OMNI, "0808", hidden=True)
    riders = match.add("red", CLAWED, hidden=True)
    secret = riders.audience
    passengers.seat(match.battle, riders, omni)
    match.battle.reveal(omni)
    assert riders.audience == omni.audience != secret
