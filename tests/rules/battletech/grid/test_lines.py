from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.battletech.grid.hexes import Hex
from rules.battletech.grid.lines import lines_between

hexes = st.builds(Hex, st.integers(1, 24), st.integers(1, 24))


def labels(start, end):
    return [" ".join(map(str, line)) for line in lines_between(Hex.parse(start), Hex.parse(end))]


def test_a_hex_that_is_touched_at_one_corner_lies_between():
    (line,) = labels("0101", "0205")
    assert sorted(line.split()) == ["0102", "0103", "0104", "0202", "0203", "0204"]


@pytest.mark.parametrize(
    ("start", "end", "lines"),
    [
        ("0102", "0502", ["0202 0302 0402", "0201 0302 0401"]),
        ("0101", "0202", ["0102", "0201"]),
        ("0101", "0104", ["0102 0103"]),
        ("0101", "0201", [""]),
        ("0101", "0101", [""]),
    ],
)
def test_along_hexsides_there_is_a_right_line_and_a_left(start, end, lines):
    assert labels(start, end) == lines


@given(hexes, hexes)
def test_the_same_hexes_lie_between_from_either_end(start, end):
    there, back = lines_between(start, end), lines_between(end, start)
    assert [set(line) for line in there] == [set(line) for line in reversed(back)]


@given(hexes, hexes)
def test_only_its_first_hex_is_next_to_the_start_and_it_has_no_gap(start, end):
    for line in lines_between(start, end):
        assert [hex_ for hex_ in line if hex_.distance(start) == 1] == line[:1]
        assert [hex_ for hex_ in line if hex_.distance(end) == 1] == line[-1:]
        assert all(a.distance(b) <= 2 for a, b in pairwise(line))
        assert {start.distance(hex_) for hex_ in line} >= set(range(1, start.distance(end)))


@given(hexes, hexes, st.fractions(0, 1, max_denominator=50))
def test_every_point_of_the_line_lies_in_one_of_its_hexes(start, end, share):
    def center(hex_):
        return 3 * hex_.column, 2 * hex_.row + (hex_.column % 2 == 0)

    x, y = (Fraction(a) + (b - a) * share for a, b in zip(center(start), center(end), strict=True))
    for line in lines_between(start, end):
        offsets = [(abs(x - a), abs(y - b)) for a, b in map(center, [start, *line, end])]
        assert any(down <= 1 and across + down <= 2 for across, down in offsets)
