import pytest

from rules.battletech.grid.hexes import Hex
from rules.battletech.movement.allowance import Rule
from rules.battletech.units.this_turn import Mode
from tests.support.movement import GRIFFIN, JUMP_PLATOON, bridge, drafted, house, land, on_a_strip

pytestmark = pytest.mark.editions

CLEAR = land()


def jumped(battle, unit, path):
    return drafted(battle, unit, path, Mode.JUMP)


@pytest.mark.parametrize(
    ("grounds", "legal"),
    [
        ([CLEAR, land("heavy-woods", level=5)], True),
        ([CLEAR, land(level=6)], False),
        ([land(level=1), land(level=6)], True),
        ([CLEAR, house(3, level=3)], False),
        ([CLEAR, CLEAR, land(level=6)], False),
        ([CLEAR, CLEAR, bridge(deck=6)], False),
        ([CLEAR, CLEAR, land(level=-9)], True),
        ([CLEAR, CLEAR, land(depth=4)], True),
        ([CLEAR, CLEAR, land("ultra-heavy-woods")], False),
        ([land(depth=1), land(level=5)], False),
        ([land(depth=2)], False),
    ],
)
def test_a_jump_of_two_hexes_with_five_mp(grounds, legal):
    plan = jumped(*on_a_strip(GRIFFIN, *grounds), "F2")
    assert (plan.legal, plan.barred is None) == (legal, legal)


def test_one_clear_path_is_enough_and_a_refusal_names_the_obstacle():
    battle, griffin = on_a_strip(GRIFFIN, CLEAR, land(level=9))
    assert jumped(battle, griffin, "0907").legal
    battle.board.paint({Hex(9, 8): land(level=9)})
    assert "0908" in jumped(battle, griffin, "0907").barred.cause


def test_it_lands_on_a_roof():
    assert jumped(*on_a_strip(GRIFFIN, CLEAR, house(4)), "F").end.story == 4


def test_only_jets_above_the_water_count():
    battle, mech = on_a_strip("Wasp WSP-1A", land(depth=1))  # two of its six are in its legs
    assert jumped(battle, mech, "F4").legal
    assert jumped(battle, mech, "F5").breaks(Rule.MP)


@pytest.mark.parametrize(("path", "prone"), [("", False), ("R", False), ("F", True)])
def test_no_jump_on_the_spot_or_from_the_ground(path, prone):
    assert jumped(*on_a_strip(GRIFFIN, prone=prone), path).barred


def test_troops_do_not_land_in_water():
    battle, platoon = on_a_strip(JUMP_PLATOON, CLEAR, land(depth=1))
    assert [jumped(battle, platoon, path).legal for path in ("F", "F2")] == [False, True]
