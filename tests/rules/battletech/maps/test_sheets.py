from pathlib import Path

import pytest

import data
from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.board_file import read_board
from rules.battletech.maps.hex_map import HexMap
from rules.battletech.maps.places import Beside, parse_sheets
from rules.battletech.maps.sheets import join
from rules.battletech.state.board import SHEET
from rules.refusal import Refusal
from tests.support.boards import crossable, exits, sheet

BRIDGE = "bridge:1;bridge_cf:10;bridge_elev:0"
NO_PAVEMENT = "option exit_roads_to_pavement false"
OWN_SHEETS = sorted((Path(data.__file__).parent / "battletech" / "maps").glob("*.board"))


def joined(first, second, place):
    """By way of the stored form, as between two commands."""
    down = HexMap.model_validate_json(join(first).map.body)
    return join(second, place, down, first.size)


def exits_in(laid, label, feature="road"):
    return exits(laid.map.hexes[Hex.parse(label)], feature)


def test_missing_exits_lead_to_the_same_kind_and_written_ones_are_final():
    hexes = {"0202": "road:1", "0201": "road:1:0", "0303": "pavement:1"}
    laid = join(sheet(hexes | {"0203": BRIDGE, "0103": BRIDGE}))
    assert (exits_in(laid, "0202"), exits_in(laid, "0201")) == ("N SE", "")
    assert exits_in(laid, "0203", "bridge") == "NW"
    assert exits_in(join(sheet(hexes, head=NO_PAVEMENT)), "0202") == "N"


def test_buildings_without_exits_stand_alone():
    laid = join(sheet(dict.fromkeys(["0101", "0102"], "building:1;bldg_cf:9;bldg_elev:1")))
    assert exits_in(laid, "0101", "building") == ""


def test_missing_exits_are_worked_out_across_the_seam():
    laid = joined(sheet({"0402": "road:1"}), sheet({"0102": "road:1"}), Beside.EAST)
    assert (exits_in(laid, "0402"), exits_in(laid, "0502")) == ("NE", "SW")


@pytest.mark.parametrize("heads", [(NO_PAVEMENT, ""), ("", NO_PAVEMENT)])
def test_one_sheet_keeps_the_roads_of_all_from_pavement(heads):
    first, second = (sheet({"0101": "road:1", "0102": "pavement:1"}, head=head) for head in heads)
    laid = joined(first, second, Beside.SOUTH)
    assert (exits_in(laid, "0101"), exits_in(laid, "0104")) == ("", "")


def test_a_sheet_brings_its_fires_and_replaces_the_one_in_its_place():
    first = sheet({"0101": "rough:1"})
    laid = joined(first, sheet({"0201": "fire:1;smoke:1"}), Hex(5, 4))
    assert (laid.area.last, laid.fires, laid.smoke) == ((8, 6), ((6, 4),), {(6, 4): False})
    assert [*laid.map.hexes] == [(1, 1)]
    assert not joined(first, read_board(b"size 4 3\nend"), Hex(1, 1)).map.hexes


def test_a_half_turn_moves_each_hex_and_its_exits():
    building = "building:1:4;bldg_cf:9;bldg_elev:1"
    upright = sheet({"0101": "road:1:3;fire:1", "0202": building})
    turned = join(upright.half_turned())
    assert (exits_in(turned, "0403"), exits_in(turned, "0302", "building")) == ("S SW", "NW")
    assert turned.fires == ((4, 3),)
    assert upright.half_turned().half_turned() == upright
    with pytest.raises(Refusal, match="odd"):
        sheet(size=(3, 3)).half_turned()


@pytest.mark.parametrize(
    ("first", "second", "place", "cause"),
    [
        ((4, 3), (4, 4), Beside.EAST, "4 × 4, and those of the map are 4 × 3"),
        ((3, 3), (3, 3), Beside.EAST, "odd"),
        ((4, 3), (4, 3), Hex(3, 1), "none begins in 0301"),
        ((4, 3), (4, 3), Hex(1, 3), "none begins in 0103"),
        ((2, 50), (2, 50), Beside.SOUTH, "larger than 99"),
    ],
)
def test_sheets_that_do_not_fit(first, second, place, cause):
    with pytest.raises(Refusal, match=cause):
        joined(sheet(size=first), sheet(size=second), place)


def test_sheets_of_odd_width_join_to_the_south():
    assert joined(sheet(size=(3, 3)), sheet(size=(3, 3)), Beside.SOUTH).area.last == (3, 6)


@pytest.mark.parametrize(
    ("typed", "shape"), [("1", (1, 1)), ("2", (2, 1)), ("6", (3, 2)), ("1 X 2", (1, 2))]
)
def test_a_number_of_sheets(typed, shape):
    assert parse_sheets(typed, SHEET) == shape


@pytest.mark.parametrize("typed", ["0", "2x0", "two", "7", "1x6"])
def test_a_bad_number_of_sheets(typed):
    with pytest.raises(Refusal):
        parse_sheets(typed, SHEET)


def test_there_are_sheets_of_our_own():
    assert len(OWN_SHEETS) >= 6


@pytest.mark.parametrize("path", OWN_SHEETS, ids=lambda path: path.stem)
def test_our_own_sheets_join_and_can_be_crossed(path):
    own = read_board(path.read_bytes())
    assert (own.size, own.unmodeled) == (SHEET, {})
    for second in (own, own.half_turned()):
        for place, axis in ((Beside.SOUTH, "row"), (Beside.EAST, "column")):
            laid = joined(own, second, place)
            assert crossable(laid.map, laid.area.last, axis)
            for hex_, ground in laid.map.hexes.items():
                for side in (side for sides in ground.exits.values() for side in sides):
                    other = hex_.step(side)
                    if min(other) >= 1 and all(map(int.__le__, other, laid.area.last)):
                        back = laid.map.hexes[other].exits.values()
                        assert any(side.turned(3) in sides for sides in back), hex_
