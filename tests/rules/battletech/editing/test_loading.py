import pytest

from rules.battletech.editing.loading import load_map
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.places import Beside
from rules.battletech.maps.sheets import Unmodeled, join
from rules.battletech.terrain.smoke import Density, set_smoke
from rules.battletech.terrain.woods import thin_woods
from rules.refusal import Refusal
from tests.support.battle import deploy
from tests.support.boards import sheet
from tests.support.ground import (
    ATLAS,
    TOTAL_WARFARE,
    by_edition,
    fields,
    fires,
    ground,
    lay,
    set_burning,
    smoke,
)

WOODS = sheet({"0101": "woods:2"})


@pytest.fixture
def scarred(battle):
    load_map(battle, join(WOODS))
    thin_woods(battle, Hex(1, 1))
    set_burning(battle, "0101")
    set_smoke(battle, [Hex(2, 2)], Density.LIGHT)
    battle.board.lay_out(wind=Direction.SOUTH)
    lay(battle, "0303", 10)
    return battle


@pytest.mark.editions(since=TOTAL_WARFARE)
def test_a_new_map_is_free_of_what_play_did_but_keeps_mines_and_wind(scarred):
    load_map(scarred, join(WOODS))
    assert ground(scarred, "0101").terrain == ("heavy-woods",)
    assert (fires(scarred), smoke(scarred)) == (set(), {})
    assert (fields(scarred), scarred.board.layout.wind) == ({"0303": 10}, Direction.SOUTH)


@pytest.mark.editions(since=TOTAL_WARFARE)
def test_a_joined_sheet_leaves_the_others_as_they_are(scarred):
    board = scarred.board
    for place, last in ((Beside.SOUTH, (4, 6)), (Beside.EAST, (8, 6))):
        load_map(scarred, join(WOODS, place, board.map, board.last), joined=True)
        assert board.last == last
    assert ground(scarred, "0101").terrain == ("light-woods",)
    assert (fires(scarred), smoke(scarred)) == ({"0101"}, {"0202": 1})


@pytest.mark.editions
def test_the_fire_of_a_board_burns_and_its_smoke_hangs_where_smoke_drifts(battle):
    left_out = load_map(battle, join(sheet({"0101": "fire:1", "0202": "smoke:2"})))
    assert fires(battle) == {"0101"}
    assert (smoke(battle), left_out) == by_edition(({}, {Unmodeled("smoke"): 1}), ({"0202": 2}, {}))


def test_a_board_that_is_all_fire_is_not_lit(battle):
    labels = (str(Hex(column, row)) for column in range(1, 35) for row in range(1, 35))
    left_out = load_map(battle, join(sheet(dict.fromkeys(labels, "fire:1"), size=(34, 34))))
    assert (fires(battle), left_out) == (set(), {Unmodeled("fire"): 34 * 34})


@pytest.mark.parametrize("put", [lambda b: deploy(b, ATLAS, "0505"), lambda b: lay(b, "0505", 5)])
def test_nothing_known_is_left_off_the_map(battle, put):
    put(battle)
    with pytest.raises(Refusal, match="in 0505 off the map"):
        load_map(battle, join(WOODS))
