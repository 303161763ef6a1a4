import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import side_struck
from rules.battletech.grid.distances import Offboard, parse_offboard, parse_range
from rules.battletech.grid.hexes import Direction, Hex
from rules.refusal import Refusal

hexes = st.builds(Hex, st.integers(1, 99), st.integers(1, 99))


@pytest.mark.parametrize(
    ("start", "distance", "reached"),
    [
        ("0808", 1, "0807 0908 0909 0809 0709 0708"),
        ("0708", 1, "0707 0807 0808 0709 0608 0607"),
        ("0809", 3, "0806 1108 1111 0812 0511 0508"),
        ("0709", 3, "0706 1007 1010 0712 0410 0407"),
    ],
)
def test_straight_lines_by_die_face(start, distance, reached):
    found = [Hex.parse(start).step(Direction.of_die(face), distance) for face in range(1, 7)]
    assert " ".join(map(str, found)) == reached


@pytest.mark.parametrize(
    ("one", "other", "distance"),
    [("0101", "0201", 1), ("0101", "0202", 2), ("0405", "0510", 5), ("0101", "1517", 23)],
)
def test_distance(one, other, distance):
    assert Hex.parse(one).distance(Hex.parse(other)) == distance


@given(hexes)
def test_rings(center):
    assert [len(center.within(radius)) for radius in range(3)] == [1, 7, 19]


@pytest.mark.parametrize("text", ["88", "808", "08080", "0008", "0800", "08 08", "abcd", "٠٨٠٨"])
def test_what_is_no_hex(text):
    with pytest.raises(Refusal, match="not a hex"):
        Hex.parse(text)


@pytest.mark.parametrize("facing", Direction)
@pytest.mark.parametrize(
    ("kind", "sides"),
    [
        (Kind.MECH, "front front right rear left front"),
        (Kind.VEHICLE, "front right right rear left left"),
        (Kind.FIGHTER, "front right right rear left left"),
    ],
)
def test_the_side_struck_from_each_neighbor(kind, sides, facing):
    here = Hex(8, 8)
    bearings = [here.bearing(here.step(facing.turned(turns))) for turns in range(6)]
    assert [side_struck(kind, facing, bearing) for bearing in bearings] == sides.split()


@pytest.mark.parametrize(
    ("kind", "origin", "side"),
    [
        (Kind.MECH, "1008", "front"),
        (Kind.MECH, "0608", "front"),
        (Kind.MECH, "0910", "right"),
        (Kind.MECH, "0710", "left"),
        (Kind.VEHICLE, "0907", "front"),
    ],
)
def test_a_boundary_goes_to_the_side_nearer_the_front(kind, origin, side):
    assert side_struck(kind, Direction.NORTH, Hex(8, 8).bearing(Hex.parse(origin))) == side


@pytest.mark.parametrize(
    ("text", "expected"),
    [("12", 12), ("12 hexes", 12), ("1 map", 17), ("10 Maps", 170), ("2mapsheets", 34)],
)
def test_ranges(text, expected):
    assert parse_range(text, 17) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("10 maps north", Offboard(170, "north")),
        ("2 sheets to the South-West", Offboard(34, "southwest")),
        ("40 E", Offboard(40, "east")),
        ("10 maps away", Offboard(170, None)),
    ],
)
def test_places_off_the_board(text, expected):
    assert parse_offboard(text, 17) == expected
    assert parse_offboard(str(expected), 17) == expected


@pytest.mark.parametrize("text", ["far", "-3", "2.5 maps", "10 miles", "99999"])
@pytest.mark.parametrize("parse", [parse_range, parse_offboard])
def test_what_is_no_distance(parse, text):
    with pytest.raises(Refusal, match="10 maps"):
        parse(text, 17)
