"""The mine round, and how fields stack."""

import pytest

from rules.battletech.mines.delivery import MinesWasted
from rules.refusal import Refusal
from tests.support.artillery import fire, land_on
from tests.support.attacks import lost
from tests.support.battle import deploy, steps
from tests.support.ground import (
    ATLAS,
    MASTER_RULES,
    by_edition,
    end_turn,
    fields,
    fires,
    labels_rolled,
    lay,
    set_terrain,
)

pytestmark = pytest.mark.editions


@pytest.mark.parametrize(
    ("gun", "strength"), [("Long Tom", 20), ("Sniper", 10), ("Thumper", 5), ("Arrow IV", 30)]
)
def test_a_shell_mines_one_hex_and_harms_nobody_in_it(battle, gun, strength):
    atlas = deploy(battle, ATLAS, "0808")
    shot = land_on(battle, gun, "mines", "0808")
    assert (fields(battle), lost(atlas), labels_rolled(shot)) == (
        {"0808": strength},
        {},
        ["to-hit"],
    )


@pytest.mark.parametrize(
    ("guns", "strength"),
    [
        (["Sniper", "Thumper"], (15, 15)),
        (["Long Tom", "Thumper"], (20, 25)),
        (["Long Tom", "Long Tom"], (20, 30)),
        (["Arrow IV", "Thumper"], (30, 30)),
        (["Thumper", "Arrow IV"], (30, 30)),
    ],
)
def test_strengths_add_up_to_a_cap_that_lowers_no_field(battle, guns, strength):
    for gun, team in zip(guns, ("red", "blue"), strict=True):
        land_on(battle, gun, "mines", "0808", team=team)
    assert fields(battle) == {"0808": by_edition(*strength)}


def test_a_miss_mines_the_hex_where_it_lands(battle):
    fire(
        battle, "Sniper", "mines", hex_="0808", to_hit=11, rolled="to-hit=9 direction=4 distance=2"
    )
    assert fields(battle) == {"0810": 10}


@pytest.mark.parametrize(("direction", "in_water"), [(1, False), (4, True)])
def test_a_shell_off_the_map_or_in_water_is_wasted(battle, direction, in_water):
    set_terrain(battle, "water", "0802")
    dice = f"to-hit=10 direction={direction} distance=1"
    shot = fire(battle, "Sniper", "mines", hex_="0801", to_hit=11, rolled=dice)
    assert (steps(shot, MinesWasted), fields(battle)) == ([MinesWasted(in_water)], {})


def test_fire_and_mines_leave_each_other_alone(battle):
    for round_ in ("mines", "inferno", "mines"):
        land_on(battle, "Thumper", round_, "0808")
    end_turn(battle)
    assert (fields(battle), fires(battle)) == ({"0808": 10}, {"0808"})


@pytest.mark.editions(MASTER_RULES)
def test_the_master_rules_have_no_sea_mines(battle):
    set_terrain(battle, "water", "0808")
    with pytest.raises(Refusal, match="open water"):
        lay(battle, "0808", 10)
