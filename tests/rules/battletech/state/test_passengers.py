"""What a carrier's damage does to those who ride in it."""

import pytest

from rules.audience import EVERYONE
from rules.battletech.damage.by_kind.vehicle import check_criticals, roll_criticals
from rules.battletech.damage.steps import SystemRolled
from rules.battletech.state.passengers import seat
from rules.battletech.units.fates import Fate, Loss
from tests.support.battle import battle_with, deploy, hit, steps
from tests.support.ground import set_terrain

TANK, VTOL = "Manticore Heavy Tank", "Warrior H-7 Attack Helicopter"
HOVER, PLATOON = "Pegasus Scout Hover Tank", "Foot Platoon (Rifle)"


def loaded(rolled="", carrier=TANK, riders=PLATOON, *, hidden=False, **particulars):
    battle = battle_with(rolled)
    vehicle = deploy(battle, carrier, "0808", **particulars)
    troops = deploy(battle, riders, hidden=hidden)
    seat(battle, troops, vehicle)
    return battle, vehicle, troops


def results(battle):
    return [step.result for step in steps(battle, SystemRolled)]


@pytest.mark.editions(since="total-warfare")
@pytest.mark.parametrize(
    ("carrier", "location", "roll"),
    [(TANK, "left", 6), (TANK, "rear", 7), (VTOL, "right", 7), (VTOL, "rear", 6)],
)
def test_a_cargo_hit_deals_the_damage_to_every_passenger(carrier, location, roll):
    battle, vehicle, platoon = loaded(f"critical={roll} trooper=2", carrier)
    squad = deploy(battle, "Elemental Battle Armor")
    seat(battle, squad, vehicle)
    vehicle.armor[location] = 3
    hit(battle, vehicle, 4, location)
    assert (results(battle), platoon.troopers, squad.armor["2"]) == (["cargo"], 24, 6)
    assert (platoon.aboard, squad.aboard) == (True, True)


@pytest.mark.editions(since="total-warfare")
def test_a_cargo_hit_gives_way_once_the_passengers_are_dead():
    battle, tank, platoon = loaded("critical=6,6")
    for _ in range(2):
        check_criticals(battle, tank, "left", attack=28)
    assert (results(battle), platoon.fate) == (["cargo", "crew-stunned"], Fate(Loss.WIPED_OUT))


@pytest.mark.editions(since="total-warfare")
@pytest.mark.parametrize(("points", "troopers", "in_the_open"), [(5, 23, True), (0, 28, False)])
def test_a_cargo_hit_reveals_those_it_hurts(points, troopers, in_the_open):
    battle, tank, platoon = loaded("critical=6", hidden=True)
    check_criticals(battle, tank, "left", attack=points)
    assert (platoon.troopers, platoon.audience == EVERYONE) == (troopers, in_the_open)


@pytest.mark.editions
def test_passengers_get_out_of_a_wreck_into_its_hex():
    battle, tank, platoon = loaded(hidden=True)
    hit(battle, tank, 99, "front")
    assert (platoon.troopers, platoon.fate, platoon.aboard) == (28, None, False)
    assert (str(platoon.hex), platoon.audience) == ("0808", EVERYONE)


@pytest.mark.editions("master-rules")
@pytest.mark.parametrize(
    ("roll", "fate"), [(4, None), (5, Fate(Loss.WITH_CARRIER)), (6, Fate(Loss.WITH_CARRIER))]
)
def test_passengers_outlive_the_crew_but_not_an_explosion(roll, fate):
    battle, tank, platoon = loaded(f"vehicle-critical={roll}")
    roll_criticals(battle, tank, 1)
    assert (tank.destroyed, platoon.fate) == (True, fate)


@pytest.mark.editions(since="total-warfare")
def test_nobody_gets_out_when_the_ammunition_goes():
    battle, tank, platoon = loaded("critical=11")
    check_criticals(battle, tank, "turret")
    assert (tank.fate, platoon.fate) == (Fate(Loss.LOCATION, "turret"), Fate(Loss.WITH_CARRIER))


@pytest.mark.editions
@pytest.mark.parametrize(
    ("elevation", "location", "fate"),
    [
        (0, "front", None),
        (1, "front", Fate(Loss.WITH_CARRIER)),
        (1, "rotor", None),
        (30, "rotor", Fate(Loss.WITH_CARRIER)),
    ],
)
def test_a_vtol_takes_them_with_it_in_the_air_or_in_a_crash(elevation, location, fate):
    battle, vtol, platoon = loaded(carrier=VTOL, elevation=elevation)
    hit(battle, vtol, 99, location)
    assert platoon.fate == fate


@pytest.mark.editions
def test_nobody_gets_out_over_water():
    battle, hover, platoon = loaded(carrier=HOVER)
    set_terrain(battle, "water", hover.hex)
    hit(battle, hover, 99, "front")
    assert platoon.fate == Fate(Loss.WITH_CARRIER)
