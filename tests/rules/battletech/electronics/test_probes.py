"""Active probes."""

import pytest

from rules.audience import EVERYONE
from rules.battletech.electronics.probes import sweep
from rules.battletech.electronics.steps import Probed
from rules.battletech.turn.phases import close_phase
from tests.support.battle import deploy, steps
from tests.support.electronics import ANGEL, ECM, NOVA, added, blue, carrying, red
from tests.support.ground import PLATOON, end_turn, set_ground, set_terrain, with_setting
from tests.support.match import Match
from tests.support.unit_files import blk

pytestmark = pytest.mark.editions

BEAGLE, BLOODHOUND = "Beagle Active Probe", "Bloodhound Active Probe"


def is_found(battle, unit):
    sweep(battle)
    return unit.audience == EVERYONE


@pytest.mark.parametrize(
    ("probe", "reach"),
    [(BEAGLE, 4), ("Active Probe", 5), ("Light Active Probe", 3), (BLOODHOUND, 8), (NOVA, 3)],
)
def test_a_probe_finds_enemies_within_its_range(battle, probe, reach):
    scout, friend = red(battle, "0830", probe), red(battle, "0829", hidden=True)
    near, far = (blue(battle, f"08{30 - reach - n}", ECM, hidden=True) for n in (0, 1))
    assert [is_found(battle, unit) for unit in (near, far, friend)] == [True, False, False]
    assert steps(battle, Probed) == [Probed(scout.ref)]


@pytest.mark.parametrize(
    ("probe", "suite", "found"),
    [(BEAGLE, ECM, False), (BLOODHOUND, ECM, True), (BLOODHOUND, ANGEL, False)],
)
def test_ecm_stops_a_probe(battle, probe, suite, found):
    red(battle, "0830", probe)
    blue(battle, "0822", suite)
    assert is_found(battle, blue(battle, "0827", hidden=True)) is found


@pytest.mark.parametrize("design", [PLATOON, blk("BattleArmor", armor_type=32)])
@pytest.mark.parametrize("probe", [BEAGLE, BLOODHOUND])
def test_only_a_bloodhound_finds_platoons_and_stealthy_suits(battle, design, probe):
    red(battle, "0830", probe)
    troops = deploy(battle, design, "0828", team="blue", hidden=True)
    assert is_found(battle, troops) is (probe == BLOODHOUND)


def test_a_probe_needs_sight_and_to_be_in_the_open(battle):
    red(battle, "0830", BEAGLE)
    red(battle, "0826", BEAGLE, hidden=True)
    set_ground(battle, "0829", level=5)
    assert not is_found(battle, blue(battle, "0827", hidden=True))


@pytest.mark.parametrize("ending", ["phase", "turn"])
def test_probes_sweep_when_movement_ends(battle, ending):
    red(battle, "0830", BEAGLE)
    lurker = blue(battle, "0827", hidden=True)
    close_phase(battle)
    assert lurker.audience != EVERYONE
    (close_phase if ending == "phase" else end_turn)(battle)
    assert lurker.audience == EVERYONE


def test_a_sequence_sweeps_before_the_weapon_attacks():
    match = Match()
    scout = match.add("red", carrying(BEAGLE), "0830")
    lurker, enemy = match.add("blue", at="0825", hidden=True), match.add("blue", at="0101")
    match.start().move(enemy)
    match.move(scout, "F")
    assert lurker.audience == EVERYONE
    assert match.awaited[:2] == (1, "weapon attack")


@pytest.mark.parametrize(
    ("setting", "at", "items", "expected"),
    [
        ("off", "0826", (), 1),
        ("on", "0826", (), 0),
        ("on", "0827", (), 0),
        ("on", "0828", (), 0),
        ("on", "0825", (), 1),
        ("on", "0826", (ECM,), 1),
    ],
)
def test_the_optional_rule_for_woods(battle, setting, at, items, expected):
    battle = with_setting(battle, "probe-woods", setting)
    set_terrain(battle, "light-woods", "0827")
    assert added(battle, red(battle, "0830", BEAGLE), blue(battle, at, *items)) == expected
