"""How far a gun reaches, and when its shell lands."""

import pytest

from rules.battletech.artillery.steps import Arrived
from rules.battletech.damage.warrior import destroy
from rules.battletech.grid.distances import Offboard
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.units.fates import Fate, Loss
from rules.refusal import Refusal
from tests.support.artillery import THUMPER, arrival, blows, fire, in_the_air, land, walk_into
from tests.support.attacks import lost
from tests.support.battle import deploy, steps
from tests.support.ground import (
    ATLAS,
    MASTER_RULES,
    TOTAL_WARFARE,
    by_edition,
    end_turn,
    with_setting,
)

pytestmark = pytest.mark.editions


def flight_time(battle, hexes):
    shot = fire(battle, "Long Tom", hex_="0808", range=hexes)
    return 0 if steps(shot, Arrived) else in_the_air(battle)[-1].lands - battle.turn


def test_flight_time_at_both_ends_of_every_row(battle):
    last_hexes = by_edition([17, *range(34, 341, 34)], [17, 136, 255, 357, 442, 510])
    first_hexes = [1, *(last + 1 for last in last_hexes[:-1])]
    turns = list(range(len(last_hexes)))
    assert [flight_time(battle, hexes) for hexes in first_hexes] == turns
    assert [flight_time(battle, hexes) for hexes in last_hexes] == turns


@pytest.mark.parametrize(
    ("gun", "maps"),
    [
        ("Long Tom", (20, 30)),
        ("Sniper", (12, 18)),
        ("Thumper", (14, 21)),
        ("Arrow IV", (5, 8)),
        ("Clan Arrow IV", (6, 9)),
    ],
)
def test_the_range_of_each_gun(battle, gun, maps):
    reach = 17 * by_edition(*maps)
    fire(battle, gun, hex_="0808", range=reach)
    with pytest.raises(Refusal, match="out of range"):
        fire(battle, gun, hex_="0808", range=reach + 1)
    assert len(in_the_air(battle)) == 1


@pytest.mark.parametrize("round_", ["standard", "homing", "cbu", "inferno", "mines"])
def test_every_indirect_round_flies_alike(battle, round_):
    fire(battle, "Sniper", round_, hex_="0808", range=170)
    assert [shell.lands for shell in in_the_air(battle)] == [1 + by_edition(5, 2)]


@pytest.mark.parametrize(("aim", "lands"), [("0818", []), ("0819", [2])])
def test_the_range_is_measured_on_the_map(battle, aim, lands):
    fire(battle, deploy(battle, THUMPER, "0801", facing=Direction.SOUTH), hex_=aim)
    assert [shell.lands for shell in in_the_air(battle)] == lands


def test_a_gun_one_map_off_the_board_takes_a_turn(battle):
    fire(battle, deploy(battle, THUMPER, offboard=Offboard(17, "north")), hex_="0808")
    assert [shell.lands for shell in in_the_air(battle)] == [2]


def test_a_shell_lands_on_its_turn_though_its_gun_is_destroyed(battle):
    atlas, gun = (
        deploy(battle, ATLAS, "0830"),
        deploy(battle, THUMPER, "0801", facing=Direction.SOUTH),
    )
    fire(battle, gun, hex_="0830")
    destroy(battle, gun, Fate(Loss.BURNED))
    assert steps(end_turn(battle), Arrived) == []
    assert sum(blows(end_turn(battle, "to-hit=11"), atlas)) == by_edition(5, 15)
    assert in_the_air(battle) == []


def test_a_shell_lands_on_its_hex_and_does_not_follow_a_unit(battle):
    atlas = deploy(battle, ATLAS, "0808")
    fire(battle, "Thumper", target=atlas, range=18)
    end_turn(battle)
    walk_into(battle, atlas, "0807", "0806")
    assert arrival(land(battle, "to-hit=11")).hex == Hex(8, 8)
    assert lost(atlas) == {}


def test_a_shell_lands_by_the_rules_that_it_was_fired_under(battle):
    atlas = deploy(battle, ATLAS, "0808")
    fire(battle, "Thumper", hex_="0808", range=18)
    end_turn(with_setting(battle, "edition", by_edition(TOTAL_WARFARE, MASTER_RULES)))
    assert sum(blows(land(battle, "to-hit=11"), atlas)) == by_edition(5, 15)
