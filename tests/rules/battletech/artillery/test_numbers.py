"""The number that a shell needs, and where a miss comes down."""

import pytest

from rules.battletech.grid.distances import Offboard
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from tests.support.artillery import (
    SNIPER_MECH,
    THUMPER,
    arrival,
    fire,
    in_the_air,
    needed,
    walk_into,
)
from tests.support.attacks import break_slot
from tests.support.battle import deploy, rolls
from tests.support.ground import FIGHTER, TOTAL_WARFARE, VTOL, by_edition, set_terrain

pytestmark = pytest.mark.editions


@pytest.fixture
def gun(battle):
    return deploy(battle, SNIPER_MECH, "0801", facing=Direction.SOUTH)


def direct_modifier(battle, gun):
    return needed(battle, gun, hex_="0810", direct=True) - 4 - by_edition(5, 4)


@pytest.mark.parametrize(
    ("order", "number"),
    [
        ({}, (11, 11, 8)),
        ({"gunnery": 2}, (9, 9, 6)),
        ({"modifier": -2}, (9, 9, 6)),
        ({"to_hit": 5, "modifier": 1, "spotter": 0}, (6,)),
    ],
)
def test_indirect_fire_is_gunnery_and_7_or_4(battle, order, number):
    assert needed(battle, "Sniper", hex_="0808", **order) == by_edition(*number)


def test_the_guns_own_move_counts_only_in_total_warfares_close_indirect_fire(battle, gun):
    walk_into(battle, gun, "0802", mode=Mode.RUN)
    assert needed(battle, gun, hex_="0819") == by_edition(4 + 7, 4 + 4 + 2)
    fire(battle, gun, hex_="0820")
    assert [shell.needed.value for shell in in_the_air(battle)] == [4 + by_edition(7, 7, 4)]


@pytest.mark.parametrize(("mode", "modifier"), [(Mode.WALK, 1), (Mode.RUN, 2), (Mode.JUMP, 3)])
def test_direct_fire_adds_the_guns_move(battle, gun, mode, modifier):
    gun.design = gun.design.model_copy(update={"jump_mp": 1})
    walk_into(battle, gun, "0802", mode=mode)
    assert direct_modifier(battle, gun) == modifier


@pytest.mark.parametrize(
    ("field", "value", "modifier"), [("prone", True, 2), ("heat", 7, 0), ("heat", 13, 2)]
)
def test_direct_fire_adds_the_guns_state(battle, gun, field, value, modifier):
    setattr(gun, field, value)
    assert direct_modifier(battle, gun) == modifier


def test_direct_fire_adds_the_guns_damage(battle, gun):
    break_slot(gun, "HD", "Sensors")
    assert direct_modifier(battle, gun) == 2


@pytest.mark.parametrize(
    ("terrain", "at", "modifier"),
    [("light-woods", "0804", 1), ("heavy-woods", "0804", 2), ("heavy-woods", "0810", 0)],
)
def test_direct_fire_adds_woods_on_the_way_but_not_at_the_target(
    battle, gun, terrain, at, modifier
):
    set_terrain(battle, terrain, at)
    assert direct_modifier(battle, gun) == modifier


def test_the_master_rules_add_1_for_firing_from_water(battle, gun):
    set_terrain(battle, "water", "0801")
    assert direct_modifier(battle, gun) == by_edition(1, 0)


def test_direct_fire_needs_a_line_of_sight(battle, gun):
    set_terrain(battle, "light-woods", "0803", "0804", "0805")
    with pytest.raises(Refusal, match="line of sight"):
        direct_modifier(battle, gun)


def test_a_second_target_of_direct_fire_is_harder(battle, gun):
    fire(battle, gun, hex_="0812", direct=True)
    assert direct_modifier(battle, gun) == 1


def test_direct_fire_reaches_17_hexes(battle):
    assert needed(battle, "Sniper", direct=True, range=17) == by_edition(9, 8)
    with pytest.raises(Refusal, match="reaches 17"):
        fire(battle, "Sniper", direct=True, range=18)


def test_a_gun_off_the_board_cannot_fire_directly(battle):
    gun = deploy(battle, THUMPER, offboard=Offboard(10, "north"))
    with pytest.raises(Refusal, match="off the board"):
        fire(battle, gun, hex_="0808", direct=True)


def test_direct_fire_at_its_least_range(battle):
    assert needed(battle, "Sniper", direct=True, range=by_edition(1, 7)) == by_edition(9, 8)


@pytest.mark.editions(since=TOTAL_WARFARE)
def test_direct_fire_is_refused_within_7_hexes(battle):
    with pytest.raises(Refusal, match="needs 7"):
        fire(battle, "Sniper", direct=True, range=6)


@pytest.mark.parametrize(
    ("design", "height", "modifier"),
    [(VTOL, 7, 0), *((FIGHTER, *row) for row in {3: 0, 4: 1, 6: 1, 7: 2, 9: 2, 10: 3}.items())],
)
def test_flak_has_its_own_number_and_no_least_range(battle, design, height, modifier):
    flyer = deploy(battle, design, "0808", elevation=height)
    number = needed(battle, "Sniper", target=flyer, direct=True, range=2, gunnery=6)
    assert number == by_edition(9, 6 + 3 - 2 + modifier, 6 + 4 - 2 + modifier)


@pytest.mark.parametrize(("roll", "on_target"), [(10, False), (11, True)])
def test_the_number_itself_hits(battle, roll, on_target):
    shot = arrival(fire(battle, "Sniper", hex_="0808", to_hit=11, rolled=f"to-hit={roll}"))
    assert (shot.hit, shot.scattered, shot.hex == Hex(8, 8)) == (
        on_target,
        not on_target,
        on_target,
    )


def test_a_natural_12_does_not_meet_13(battle):
    shot = arrival(fire(battle, "Sniper", hex_="0808", to_hit=13, rolled="to-hit=12"))
    assert (shot.needed, shot.hit, shot.scattered) == (13, False, True)


@pytest.mark.parametrize(
    ("aim", "landings"),
    [
        ("0809", ["0806", "1108", "1111", "0812", "0511", "0508"]),
        ("0709", ["0706", "1007", "1010", "0712", "0410", "0407"]),
    ],
)
def test_scatter_runs_straight_and_clockwise_from_north(battle, aim, landings):
    dice = [f"to-hit={by_edition(8, 8, 5)} direction={die} distance=3" for die in range(1, 7)]
    assert [str(arrival(fire(battle, "Sniper", hex_=aim, rolled=d)).hex) for d in dice] == landings


@pytest.mark.parametrize("direct", [False, True])
def test_scatter_goes_by_a_die_or_by_the_margin(battle, direct):
    dice = "to-hit=7 direction=4 distance=5"
    shot = fire(battle, "Sniper", hex_="0801", direct=direct, to_hit=9, rolled=dice)
    assert arrival(shot).hex == Hex(8, 1 + by_edition(5, 9 - 7))
    assert rolls(shot, "distance") == by_edition([5], [])


def test_flak_passes_over_woods(battle, gun):
    set_terrain(battle, "heavy-woods", "0803", "0804")
    vtol = deploy(battle, VTOL, "0810", elevation=5)
    assert needed(battle, gun, target=vtol, direct=True) == by_edition(9, 4 + 3 - 2, 4 + 4 - 2)
