import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.generator import Landscape, Recipe, generate, landscapes
from rules.battletech.maps.sheets import Sheet, join
from rules.battletech.state.board import SHEET
from tests.support.boards import crossable

SHAPES = st.sampled_from([Hex(1, 1), Hex(2, 1), Hex(1, 2), Hex(2, 2)])


@pytest.mark.parametrize("kind", landscapes())
@settings(max_examples=10)
@given(sheets=SHAPES, seed=st.integers(0, 10**9))
def test_a_map_is_fair_and_can_be_crossed(kind, sheets, seed):
    laid = generate(Recipe(kind, sheets, SHEET, seed))
    last = laid.area.last
    assert last == (16 * sheets.column, 17 * sheets.row)
    assert join(Sheet(last, laid.map.hexes).half_turned()).map.hexes == laid.map.hexes
    assert crossable(laid.map, last, "row")
    assert crossable(laid.map, last, "column")
    assert len(laid.map.hexes) > last.column * last.row / 20


@pytest.mark.parametrize("kind", ["mixed", "river", "town"])
def test_no_road_is_too_steep_or_ends_on_the_map(kind):
    for seed in range(25):
        laid = generate(Recipe(kind, Hex(1, 1), SHEET, seed))
        for hex_, ground in laid.map.hexes.items():
            for side in ground.road or ():
                if laid.area.holds(hex_.step(side)):
                    beyond = laid.map.hexes[hex_.step(side)]
                    assert side.turned(3) in (beyond.road or beyond.bridge.exits)
                    assert abs(beyond.level - ground.level) <= 1


def test_a_map_of_cliffs_and_buildings_keeps_its_lanes(monkeypatch):
    crowded = Landscape(
        patches=[{"pairs": 5, "hexes": [7, 11], "layers": [{"level": 2}]}],
        buildings=[{"pairs": 20, "hexes": [4, 6], "heights": [1, 1], "building": {"cf": 9}}],
    )
    monkeypatch.setitem(landscapes(), "crowded", crowded)
    for seed in range(15):
        laid = generate(Recipe("crowded", Hex(1, 1), SHEET, seed))
        assert crossable(laid.map, SHEET, "row")
        assert crossable(laid.map, SHEET, "column")


def test_the_seed_decides_the_map():
    maps = [generate(Recipe("mixed", Hex(1, 1), SHEET, seed)).map.digest for seed in (1, 1, 2)]
    assert maps[0] == maps[1] != maps[2]


@pytest.mark.parametrize(
    ("kind", "terrain"),
    [("woods", "heavy-woods"), ("river", "bridge"), ("lakes", "water"), ("town", "building")],
)
def test_a_map_is_of_its_kind(kind, terrain):
    for seed in range(5):
        grounds = generate(Recipe(kind, Hex(1, 1), SHEET, seed)).map.grounds
        assert any(terrain in ground.terrain for ground in grounds)
