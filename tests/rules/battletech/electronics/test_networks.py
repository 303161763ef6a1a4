"""Forming, arranging and fixing networks."""

import random

import pytest

from rules.battletech.editing.by_hand import remove_unit, repair
from rules.battletech.electronics.linking import link, partners, unlink
from rules.battletech.electronics.networks import network_of, networks, team_networks
from rules.battletech.units.controls import Controls
from rules.refusal import Refusal
from tests.support.battle import deploy
from tests.support.electronics import C3I, MASTER, NOVA, SLAVE, blue, carrying, red, sizes
from tests.support.ground import end_turn
from tests.support.match import Match

pytestmark = pytest.mark.editions

_DESIGNS = {
    "M": carrying(MASTER),
    "D": carrying(MASTER, left=[MASTER]),
    "s": carrying(SLAVE),
    "i": carrying(C3I),
    "n": carrying(NOVA),
}


def force(battle, letters, team="red"):
    return [deploy(battle, _DESIGNS[letter], team=team) for letter in letters]


def with_it(battle, unit):
    network = network_of(battle, unit)
    return set(network.links) if network else set()


def ids(*units):
    return {unit.id for unit in units}


@pytest.mark.parametrize(
    ("letters", "expected"),
    [
        ("sss", []),
        ("M", []),
        ("ssMss", [4]),
        ("MsssMsss", [4, 4]),
        ("MM", [2]),
        ("MsssMsssM", [9]),
        ("MsssDsssMsss", [12]),
        ("MMMMssssssss", [12]),
        ("Dssssss", [7]),
        ("iiiiii", [6]),
        ("iiiiiii", [4, 3]),
        ("nnnn", [2, 2]),
        ("Msiin", [2, 2]),
    ],
)
def test_networks_form_by_themselves(battle, letters, expected):
    units = force(battle, letters)
    assert sizes(battle) == expected
    assert [len(each.members) for each in networks(battle.rules, units)] == expected


def test_a_network_keeps_to_one_team(battle):
    red(battle, "0101", MASTER)
    blue(battle, "0102", SLAVE)
    one, other = force(battle, "ii", team=None)
    assert sizes(battle) == sizes(battle, "blue") == sizes(battle, None) == []
    link(battle, one, other)
    assert sizes(battle, None) == [2]


def test_linking_moves_one_unit_and_survives_a_repair(battle):
    first, a, b, c, second, d = force(battle, "MsssMs")
    link(battle, a, second)
    repair(battle, a, None)
    assert (with_it(battle, first), with_it(battle, second)) == (
        ids(first, b, c),
        ids(second, a, d),
    )


def test_equals_can_be_split_and_left_to_the_bot_again(battle):
    a, b, c, d = force(battle, "iiii")
    unlink(battle, a, automatic=False)
    assert with_it(battle, b) == ids(b, c, d)
    link(battle, b, a)
    assert (with_it(battle, a), with_it(battle, c)) == (ids(a, b), ids(c, d))
    unlink(battle, a, automatic=False)
    unlink(battle, a, automatic=True)
    assert with_it(battle, a)


@pytest.mark.parametrize("letters", ["sMsss", "ss", "iM", "ni", "MMsss"])
def test_a_link_that_the_computers_do_not_allow_is_refused(battle, letters):
    units = force(battle, letters)
    unlink(battle, units[0], automatic=False)
    assert units[1] not in partners(battle, units[0])
    with pytest.raises(Refusal):
        link(battle, units[0], units[1])


def test_a_full_network_of_equals_pushes_nobody_out(battle):
    first, *others = force(battle, "nnnn")
    unlink(battle, first, automatic=False)
    link(battle, others[0], others[1])
    assert sizes(battle) == [3]
    assert partners(battle, first) == []


def test_whatever_links_a_file_holds_make_legal_networks(battle):
    chance, units = random.Random(1), force(battle, "DMMMMssssssssssiiiiiii")
    for _ in range(50):
        for unit in units:
            choices = [None, "gone", "c3i 1", *(each.id for each in units[:6])]
            unit.controls = Controls(link=chance.choice(choices))
        found = team_networks(battle, "red")
        members = [member.id for network in found for member in network.members]
        assert len(members) == len(set(members))
        assert all(len(n.members) <= battle.rules.electronics.c3.sizes[n.kind] for n in found)


def test_a_started_game_fixes_its_networks():
    match = Match()
    first, a, _, _, second, d = force(match.by("red"), "MsssMs")
    match.add("blue", at="0101")
    match.start()
    with pytest.raises(Refusal):
        link(match.by("red"), a, second)
    remove_unit(match.by(None), first)
    assert (with_it(match.battle, a), with_it(match.battle, d)) == (set(), ids(second, d))


def test_a_hidden_unit_takes_a_free_place_once_it_is_out_and_moves_nobody():
    match = Match("free")
    battle = match.by("red")
    master, *slaves = force(battle, "Mss")
    early, late = (red(battle, at, SLAVE, hidden=True) for at in ("0101", "0102"))
    match.start()
    for unit in (late, early):
        match.by("red").reveal(unit)
        assert with_it(match.battle, unit) == set()
        end_turn(match.by(None))
    assert with_it(match.battle, master) == ids(master, *slaves, late)
