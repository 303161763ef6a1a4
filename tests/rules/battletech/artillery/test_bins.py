"""What a shot costs its gun: a shell from the right bin, and heat."""

import pytest

from rules.battletech.artillery.steps import AmmunitionSpent
from rules.battletech.design.designs import Kind
from rules.battletech.grid.hexes import Direction
from rules.battletech.units.causes import HeatSource
from rules.refusal import Refusal
from rules.report import Caution
from tests.support.artillery import LONG_TOM, SNIPER_MECH, fire, load
from tests.support.battle import deploy, steps
from tests.support.ground import ATLAS, TOTAL_WARFARE
from tests.support.unit_files import blk

pytestmark = pytest.mark.editions


def left(gun):
    return [gun.shots(bin_) for bin_ in gun.bins("Long Tom")]


@pytest.fixture
def gun(battle):
    return deploy(battle, LONG_TOM, "0801", facing=Direction.SOUTH)


@pytest.mark.parametrize("round_", ["standard", "homing", "cbu", "inferno", "apfs", "mines"])
def test_every_round_costs_one_shell_as_it_is_fired(battle, gun, round_):
    target = deploy(battle, ATLAS, "0810" if round_ == "apfs" else "0830")
    (spent,) = steps(fire(battle, gun, round_, target=target), AmmunitionSpent)
    assert (spent.left, left(gun)) == (19, [4, 5, 5, 5])


def test_a_loaded_bin_fires_only_what_it_holds(battle, gun):
    load(battle, gun, "standard", "cbu", "standard", "standard")
    fire(battle, [gun] * 5, "cbu", hex_="0830")
    for round_ in ("cbu", "mines"):
        with pytest.raises(Refusal, match=f"no {round_} rounds"):
            fire(battle, gun, round_, hex_="0830")
    assert left(gun) == [5, 0, 5, 5]
    load(battle, gun)
    fire(battle, gun, "mines", hex_="0830")
    assert left(gun) == [4, 0, 5, 5]


def test_a_gun_runs_dry(battle, gun):
    for _ in range(4):
        fire(battle, [gun] * 5, hex_="0830")
    with pytest.raises(Refusal, match="out of"):
        fire(battle, gun, hex_="0830")
    assert left(gun) == [0, 0, 0, 0]


@pytest.mark.editions(since=TOTAL_WARFARE)
def test_an_unguided_shot_comes_from_a_homing_bin(battle, gun):
    load(battle, gun, "standard", "standard", "homing", "cbu")
    fire(battle, gun, "unguided", hex_="0830")
    assert left(gun) == [5, 5, 4, 5]


@pytest.mark.parametrize("round_", ["cbu", "apfs"])
def test_arrow_iv_lacks_the_rounds_that_have_no_figures_for_it(battle, round_):
    with pytest.raises(Refusal, match=f"no {round_} round"):
        fire(battle, "Arrow IV", round_, target=Kind.MECH)


def test_each_shot_makes_heat_and_a_second_in_one_turn_is_cautioned(battle):
    mech = deploy(battle, SNIPER_MECH, "0801", facing=Direction.SOUTH)
    assert [len(steps(fire(battle, mech, hex_="0830"), Caution)) for _ in range(2)] == [0, 1]
    assert mech.turn.heat == {HeatSource.WEAPONS: 10 + 10}


@pytest.mark.parametrize(("round_", "shots"), [("standard", [5, 4]), ("homing", [4, 5])])
def test_the_bin_that_the_design_fills_with_a_round_is_drawn_on_first(battle, round_, shots):
    body = ["ISArrowIV", "ISArrowIV Homing Ammo", "ISArrowIV Ammo"]
    tank = deploy(battle, blk(equipment={"Front": body}), "0801", facing=Direction.SOUTH)
    fire(battle, tank, round_, hex_="0830")
    assert [tank.shots(bin_) for bin_ in tank.artillery_bins(battle.rules)] == shots
