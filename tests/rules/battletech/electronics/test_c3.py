"""Firing by a network's nearest member."""

import pytest

from rules.battletech.targeting import tag
from tests.support.attacks import break_slot, modifiers, shots
from tests.support.electronics import (
    ANGEL,
    C3I,
    ECM,
    MASTER,
    NOVA,
    SLAVE,
    STEALTH,
    added,
    blue,
    red,
)
from tests.support.ground import by_edition, set_ground

pytestmark = pytest.mark.editions

BOOSTED = ("Boosted C3 Master", "Boosted C3 Slave")


def long_shot(battle, firer=MASTER, spotter=SLAVE, at="0817"):
    """From 15 hexes, with the spotter at 2."""
    return red(battle, "0830", firer), red(battle, at, spotter), blue(battle, "0815")


@pytest.mark.parametrize("computers", [(MASTER, SLAVE), (SLAVE, MASTER), (C3I, C3I), (NOVA, NOVA)])
@pytest.mark.parametrize(("at", "expected"), [("0820", 0), ("0821", 2), ("0826", 4)])
def test_the_nearest_member_gives_the_range(battle, computers, at, expected):
    attacker, _, target = long_shot(battle, *computers, at)
    assert added(battle, attacker, target) == expected


def test_minimum_and_greatest_range_are_the_firer_s_own(battle):
    attacker = red(battle, "0830", SLAVE, "PPC", "PPC", "PPC")
    red(battle, "0816", MASTER)
    assert added(battle, attacker, blue(battle, "0815"), "PPC") == 0
    assert added(battle, attacker, blue(battle, "0829"), "PPC") == 3
    assert [s.weapon.name for s in shots(battle, attacker, blue(battle, "0814"), "all")] == ["PPC"]


@pytest.mark.parametrize("fault", ["hit", "shut down"])
def test_slaves_need_their_master(battle, fault):
    attacker, _, target = long_shot(battle, SLAVE, SLAVE)
    master = red(battle, "0831", MASTER)
    assert added(battle, attacker, target) == 0
    if fault == "hit":
        break_slot(master, "RT", MASTER)
    master.shut_down = fault == "shut down"
    assert added(battle, attacker, target) == 4


def test_a_lance_outlasts_the_link_to_its_company(battle):
    leader = red(battle, "0831", MASTER, left=[MASTER])
    own, *_ = (red(battle, at, SLAVE) for at in ("0830", "0130", "0230"))
    red(battle, "0817", MASTER)
    target = blue(battle, "0815")
    assert added(battle, own, target) == 0
    break_slot(leader, "RT", MASTER)
    assert added(battle, own, target) == 4
    assert added(battle, own, blue(battle, "0122")) == 2


def test_a_jammed_master_cuts_off_two_slaves_that_are_clear(battle):
    attacker, _, target = long_shot(battle, SLAVE, SLAVE)
    red(battle, "2020", MASTER)
    blue(battle, "2120", ECM)
    assert added(battle, attacker, target) == by_edition(4, 4, 2)


def test_a_clear_link_beyond_a_jammed_one_is_jammed_too(battle):
    attacker, _, target = long_shot(battle, SLAVE, SLAVE)
    red(battle, "0818", MASTER)
    blue(battle, "0836", ECM)
    assert added(battle, attacker, target) == by_edition(4, 4, 2)


def test_equals_lose_only_the_member_that_is_jammed(battle):
    red(battle, "2020", C3I)
    attacker, _, target = long_shot(battle, C3I, C3I)
    blue(battle, "2120", ECM)
    assert added(battle, attacker, target) == 0


@pytest.mark.parametrize(
    ("computers", "suite", "is_jammed"),
    [
        (BOOSTED, ECM, False),
        (BOOSTED, ANGEL, True),
        ((BOOSTED[0], SLAVE), ECM, True),
        ((NOVA, NOVA), ANGEL, False),
        ((NOVA, NOVA), NOVA, True),
    ],
)
def test_some_networks_yield_to_one_kind_of_ecm(battle, computers, suite, is_jammed):
    attacker, _, target = long_shot(battle, *computers)
    blue(battle, "0917", suite)
    assert added(battle, attacker, target) == (by_edition(4, 4, 2) if is_jammed else 0)


def test_stealth_goes_by_the_spotter_s_range(battle):
    attacker = red(battle, "0830", MASTER)
    red(battle, "0821", SLAVE)
    assert added(battle, attacker, blue(battle, "0815", ECM, **STEALTH)) == 2 + 1


def test_a_hidden_member_does_not_spot(battle):
    attacker, target = red(battle, "0830", MASTER), blue(battle, "0815")
    red(battle, "0817", SLAVE, hidden=True)
    assert added(battle, attacker, target) == 4


def test_indirect_fire_gains_nothing(battle):
    attacker = red(battle, "0830", SLAVE, "LRM 5", "IS Ammo LRM-5")
    spotter, target = red(battle, "0817", MASTER), blue(battle, "0815")
    set_ground(battle, "0825", level=5)
    terms = modifiers(battle, attacker, target, "LRM 5", spotter=spotter.id)
    assert min(terms.values()) > 0


def test_a_master_s_tag_uses_the_network(battle):
    attacker, _, target = long_shot(battle)
    assert tag.plan(battle, tag.TagOrder(attacker=attacker.id, target=target.id)).needed.value == 4
