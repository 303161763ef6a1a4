"""Where the Core Rulebook's weapon fire and artillery differ from Total Warfare's."""

from fractions import Fraction

import pytest

from rules.battletech.gunnery.best_fire import weigh
from rules.battletech.gunnery.jams import unjam
from rules.battletech.units.causes import HeatSource
from rules.report import Caution
from tests.support import artillery
from tests.support.arms import carrying, hits, odds
from tests.support.attacks import break_slot, duel, fire, fire_order, lost, needed, shots
from tests.support.battle import deploy, steps
from tests.support.ground import (
    CORE,
    PLATOON,
    SUITS,
    TOTAL_WARFARE,
    by_edition,
    end_turn,
    next_command,
    set_ground,
)

pytestmark = pytest.mark.editions(since=TOTAL_WARFARE)

GUARD = carrying("ISAntiMissileSystem", "ISAMS Ammo")
LAKE = [f"08{row}" for row in range(20, 30)]


def by_book(total_warfare, core):
    return by_edition(None, total_warfare, core)


def test_worked_case_17():
    battle, mech, target = duel(carrying("MRM 20"), hexes=8, rolled="to-hit=7 cluster=9")
    fire(battle, mech, target, "all")
    assert (needed(battle), sum(hits(battle))) == by_book(([7], 16), ([6], 12))


def test_worked_case_18():
    battle, mech, target = duel(carrying("CLATM6"), hexes=5, rolled="cluster=7")
    fire(battle, mech, target, "all")
    assert hits(battle) == by_book([5, 5], [6, 4])


def test_worked_case_20(battle):
    artillery.fire(battle, "Arrow IV", hex_="0808", range=30)
    shell = artillery.arrival(artillery.land(end_turn(battle), "to-hit=9"))
    assert (shell.needed, shell.hit) == by_book((11, False), (8, True))


def test_apollo():
    battle, mech, target = duel(carrying("MRM 20", "ISApollo"))
    (shot,) = shots(battle, mech, target, "all")
    assert (shot.needed.value, shot.salvo.bonus) == by_book((4, -1), (4, 0))


@pytest.mark.parametrize(("actuator", "number"), [("Lower Arm", (5, 4)), ("Upper Arm", (5, 5))])
def test_arm_actuators(actuator, number):
    battle, atlas, target = duel()
    break_slot(atlas, "LA", actuator)
    assert shots(battle, atlas, target, "Medium Laser (LA)")[0].needed.value == by_book(*number)


def test_a_prone_mech_with_one_arm():
    battle, atlas, target = duel()
    atlas.prone, atlas.structure["LA"] = True, 0
    found = weigh(battle, atlas, fire_order(battle, atlas, target, "all"))
    places = found and {atlas.design.items[shot.item].location for shot in found.odds.volley.shots}
    assert places == by_book(None, {"LT", "RT"})


@pytest.mark.editions(CORE)
@pytest.mark.parametrize(("roll", "struck"), [(3, "CT"), (4, "LA"), (6, "LA")])
def test_an_aimed_shot_holds_on_4_of_one_die(roll, struck):
    battle, atlas, target = duel(rolled=f"aim={roll} location=7")
    target.shut_down = True
    fire(battle, atlas, target, "Medium Laser", aim="LA")
    assert lost(target) == {struck: 5}


def test_the_odds_of_aiming_at_a_covered_leg():
    battle, atlas, target = duel()
    target.shut_down = True
    mean = odds(battle, atlas, target, "Medium Laser", aim="LL", cover=True, to_hit=2).mean
    assert mean == 5 * by_book(Fraction(20, 36), Fraction(1, 2)) * Fraction(28, 36)


def test_clearing_a_rotary_autocannon():
    battle, mech, target = duel(carrying("Rotary AC/2", "Medium Laser"), rolled="to-hit=2")
    fire(battle, mech, target, "Rotary AC/2", shots=2)
    battle = next_command(end_turn(battle), "unjam=12")
    unjam(battle, mech)
    fire(battle, mech, target, "all")
    assert len(steps(battle, Caution)) == by_book(1, 0)
    assert len(needed(battle)) == by_book(2, 1)


def test_a_flamer():
    battle, mech, target = duel(carrying("Flamer"), hexes=1)
    fire(battle, mech, target, "all")
    assert (hits(battle), target.turn.heat) == ([2], by_book({}, {HeatSource.ENEMY_FIRE: 2}))


def test_an_anti_missile_system():
    battle, mech, target = duel(carrying(*["LRM 5"] * 3), GUARD, hexes=7, rolled="cluster=5,6,6")
    fire(battle, mech, target, "all")
    assert hits(battle) == by_book([1, 3, 3], [1, 3])
    assert (sum(target.spent.values()), target.turn.heat[HeatSource.ANTI_MISSILE]) == by_book(
        (1, 1), (2, 2)
    )


def test_narc_rounds():
    battle, mech, target = duel(carrying("SRM 4", "IS Ammo SRM-4 Narc-capable"))
    assert shots(battle, mech, target, "all")[0].needed.value == 4
    target.pods.append(None)
    assert shots(battle, mech, target, "all")[0].needed.value == by_book(4, 3)


def test_a_pod_on_troops():
    battle, mech, suits = duel(carrying("Narc"), SUITS)
    assert bool(weigh(battle, mech, fire_order(battle, mech, suits, "all"))) == by_book(False, True)


@pytest.mark.editions(CORE)
@pytest.mark.parametrize(("design", "left"), [(PLATOON, 28 - 2 * 5), (SUITS, 5)])
def test_tag_marks_troops_for_a_homing_shell(battle, design, left):
    troops = deploy(battle, design, "0808")
    assert artillery.tag(battle, troops).passed
    shell = artillery.fire(battle, "Thumper", "homing", target=troops)
    assert (artillery.arrival(shell).hit, troops.troopers) == (True, left)


def test_semi_guided_rounds_and_partial_cover():
    battle, mech, target = duel(carrying("LRM 5", "IS Ammo LRM-5 Semi-guided"), hexes=7)
    set_ground(battle, "0824", level=1)
    artillery.tag(battle, target, to_hit=2)
    (shot,) = shots(battle, mech, target, "all")
    assert (shot.needed.value, shot.legs_covered) == by_book((5, True), (4, False))


@pytest.mark.parametrize(
    ("hexes", "numbers"), [(2, (4, 6)), (3, (6, 6)), (4, (6, 8)), (6, (8, 8)), (7, (None, None))]
)
def test_ranges_under_water(hexes, numbers):
    battle, mech, target = duel(carrying("Medium Laser"), hexes=hexes)
    set_ground(battle, *LAKE, "0830", depth=2)
    found = weigh(battle, mech, fire_order(battle, mech, target, "all"))
    assert (found and found.odds.volley.shots[0].needed.value) == by_book(*numbers)


def test_the_surface_of_water():
    battle, atlas, target = duel()
    set_ground(battle, *LAKE, depth=2)
    found = weigh(battle, atlas, fire_order(battle, atlas, target, "all"))
    fired = found and {(shot.weapon.name, shot.needed.value) for shot in found.odds.volley.shots}
    assert fired == by_book(None, {("Medium Laser", 6)})
