import io
from dataclasses import replace
from itertools import product

import pytest
from PIL import Image, ImageChops

from bot.render.battletech.map import legend
from bot.render.battletech.map.counters import counter
from bot.render.battletech.map.drawing import draw_board, draw_map
from bot.render.battletech.map.grid import Grid
from bot.render.battletech.map.layout import FLATTEST, TALLEST, lay_out
from bot.render.battletech.map.legend import Entry
from bot.render.battletech.map.page import MOST_PIXELS
from bot.render.battletech.map.sprites import KEPT
from bot.render.battletech.map.tokens import Status
from bot.render.battletech.map.view import Path, Reachable, SightLine, map_view
from bot.render.drawing.liveries import liveries_of
from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import Ground
from rules.battletech.units.this_turn import Mode
from tests.support.battle import battle_with, deploy

HERE = Hex(3, 3)
GRID = Grid(Area(Hex(1, 1), Hex(5, 5)), 60, 30)
COLUMN = [Hex(3, row) for row in range(1, 6)]
LINE = SightLine(COLUMN[0], COLUMN[-1], COLUMN[1:-1], [], None)
PATH = Path(COLUMN, Direction.SOUTH, Mode.WALK, [], legal=True)
NUMBER = (-0.19, -0.42, 0.19, -0.29)  # its place in a hex


def view_with(units=0, facing=Direction.NORTH, **fields):
    battle = battle_with()
    for _ in range(units):
        unit = deploy(battle, "Locust LCT-1V", str(HERE), team="blue")
        unit.facing, unit.heat, unit.turn.mode, unit.turn.fought = facing, 9, Mode.RUN, True
    return replace(map_view(battle, GRID.area), **fields)


def gray(view, hex_=HERE, part=(-0.55, -0.5, 0.55, 0.5)):
    board = draw_board(view, GRID, liveries_of(["blue"])).convert("L")
    middle = GRID.center(hex_) * 2
    return board.crop([at + GRID.pitch * share for at, share in zip(middle, part, strict=True)])


def pixels_apart(one, other):
    return sum(ImageChops.difference(one, other).histogram()[40:])


def all_differ(images, by=40):
    return all(pixels_apart(a, b) > by for i, a in enumerate(images) for b in images[:i])


def size_of(view):
    return Image.open(io.BytesIO(draw_map(view))).size


def test_teams_differ_in_color_and_shape_and_keep_the_color_of_their_name():
    worn = liveries_of(["Wolves", "Blue", "wolves", "Bears", "red", "4th", "5th"])
    assert worn["Wolves"] == worn["wolves"]
    assert worn["Blue"] == liveries_of(["blue"])["blue"]
    assert len({livery.color for livery in worn.values()}) == 7
    assert len({tuple(livery.shape) for livery in worn.values()}) == 7


@pytest.mark.parametrize("facing", Direction)
def test_each_state_of_a_counter_can_be_told_in_gray(facing):
    def on_paper(status):
        image = counter("1", liveries_of(["red"])["red"], status, facing, 60)
        return Image.alpha_composite(Image.new("RGBA", image.size, "#ddd"), image).convert("L")

    states = [Status(), Status(prone=True), Status(heat=5), Status(attacked=True)]
    states += [Status(destroyed=True), *(Status(moved=mode) for mode in Mode)]
    assert all_differ([on_paper(status) for status in states], by=20)


def test_a_unit_is_hot_once_heat_slows_it():
    battle = battle_with()
    atlas = deploy(battle, "Atlas AS7-D")
    atlas.prone, atlas.heat = True, 4
    assert Status.of(atlas, battle.rules) == Status(prone=True)
    atlas.heat = 5
    assert Status.of(atlas, battle.rules) == Status(prone=True, heat=5)


@pytest.mark.parametrize(("units", "facing"), list(product((1, 2, 3, 4, 9), Direction)))
def test_counters_hide_neither_the_number_nor_a_minefield_or_mark(units, facing):
    plain = view_with(units, facing)
    uncovered = gray(view_with(registered=[HERE]), part=(-0.1, *NUMBER[1:]))
    assert not pixels_apart(gray(plain, part=(-0.1, *NUMBER[1:])), uncovered)
    marks = [
        {},
        *({"minefields": {HERE: points}} for points in (10, 25)),
        *({"shells": {HERE: turn}} for turn in (3, 4)),
        {"tagged": [HERE]},
        {"registered": [HERE]},
        {"fires": [HERE]},
    ]
    assert all_differ([gray(replace(plain, **mark)) for mark in marks], by=15)


def test_a_minefield_makes_way_for_a_counter():
    middle = (-0.15, -0.1, 0.15, 0.3)
    mined = view_with(1, minefields={HERE: 20})
    assert not pixels_apart(gray(mined, part=middle), gray(view_with(1), part=middle))


def test_one_teams_picture_leaves_no_trace_on_the_ground_that_is_kept():
    KEPT.clear()
    before = gray(view_with())
    gray(view_with(1, minefields={HERE: 20}))
    assert gray(view_with()) == before


def test_a_crowd_in_one_hex_is_counted():
    assert all_differ([gray(view_with(units)) for units in range(7)], by=5)


@pytest.mark.parametrize("last", [Hex(9, 7), Hex(16, 17), Hex(16, 34), Hex(48, 17), Hex(1, 99)])
@pytest.mark.parametrize(("units", "symbols"), [(0, 0), (2, 5), (8, 20), (25, 30), (25, 85)])
def test_every_layout_is_near_square_and_has_room_for_all(last, units, symbols):
    unit = Entry(None, "Atlas", **{"note" if units <= legend.FEW_UNITS else "place": "0101"})
    layout = lay_out(Area(Hex(1, 1), last), [unit] * units, [Entry(None, "Fire")] * symbols)
    assert FLATTEST - 0.01 < layout.height / layout.width < TALLEST + 0.01
    assert layout.pitch * max(last) > layout.width / 2
    assert sum(len(block.entries) for block in (*layout.beside, *layout.below)) == units + symbols


@pytest.mark.parametrize(("units", "apart"), [(2, 1), (2, 30), (8, 14), (24, 30), (40, 0)])
def test_the_picture_is_near_square(units, apart):
    battle = battle_with()
    for number in range(units):
        hex_ = Hex(5 + number % 7, 3 + apart * (number % 2))
        deploy(battle, "Locust LCT-1V", str(hex_), team=f"チーム {number}")
    width, height = size_of(map_view(battle))
    assert 0.74 < height / width < 1.21


def test_the_roster_prefers_the_units_in_view():
    battle = battle_with()
    for _ in range(legend.MOST_UNITS):
        deploy(battle, "Locust LCT-1V", "2020")
    deploy(battle, "Atlas AS7-D", str(HERE))
    view = map_view(battle, GRID.area)

    def names(view):
        return [entry.name for entry in legend.roster(view, liveries_of([]))]

    assert names(view)[-2:] == ["Atlas AS7-D", "1 more: /unit list"]
    assert names(replace(view, line=LINE)) == ["Atlas AS7-D", "24 more: /unit list"]


def test_the_largest_map_is_bounded():
    battle, area = battle_with(), Area(Hex(1, 1), Hex(99, 99))
    battle.board.paint({Hex(50, 50): Ground(level=3)})
    line = SightLine(*area, [], [], Hex(50, 50))
    assert max(size_of(replace(map_view(battle, area), line=line))) <= TALLEST * MOST_PIXELS


def test_a_line_shows_what_screens_it_and_where_it_is_blocked():
    lines = [None, LINE, replace(LINE, screening=[HERE]), replace(LINE, blocked_at=HERE)]
    assert all_differ([gray(view_with(line=line)) for line in lines])
    blocked, clear = view_with(line=lines[-1]), view_with(line=LINE)
    assert not pixels_apart(gray(blocked, COLUMN[1], NUMBER), gray(clear, COLUMN[1], NUMBER))
    assert all_differ([gray(blocked, COLUMN[3]), gray(clear, COLUMN[3])])


def test_a_path_shows_its_gait_its_risks_and_whether_it_is_legal():
    paths = [None, replace(PATH, risky=[HERE]), replace(PATH, legal=False)]
    paths += [replace(PATH, mode=mode) for mode in Mode]
    assert all_differ([gray(view_with(path=path)) for path in paths])


@pytest.mark.parametrize("hexes", [COLUMN[:3], [HERE]])
def test_a_path_shows_its_last_facing_even_on_the_spot(hexes):
    paths = [replace(PATH, hexes=hexes, facing=facing) for facing in (None, *Direction)]
    views = [view_with(1, path=path) for path in paths]
    assert all_differ([gray(view) for view in views], by=10)


@pytest.mark.parametrize("units", [0, 1])
def test_reach_shows_each_gait_and_modifier(units):
    reaches = [{HERE: Reachable(mode, modifier)} for mode in Mode for modifier in (0, 3)]
    assert all_differ([gray(view_with(units, reach=reach)) for reach in [{}, *reaches]], by=10)


@pytest.mark.parametrize(
    ("fields", "words", "key"),
    [
        (
            {"line": replace(LINE, screening=COLUMN[1:3], blocked_at=COLUMN[3])},
            "Line of sight: from 0301 to 0305, blocked at 0304, screened in 0302 0303.",
            ["Line of sight", "Screens it", "Blocks it"],
        ),
        (
            {"line": SightLine(HERE, HERE, [], [], None)},
            "Line of sight: from 0303 to 0303, not blocked.",
            ["Line of sight"],
        ),
        (
            {"line": SightLine(Hex(60, 60), Hex(99, 99), [], [], None)},
            "Line of sight: from 6060 to 9999, not blocked.",
            ["Line of sight"],
        ),
        (
            {"path": replace(PATH, hexes=COLUMN[:3], risky=[HERE])},
            (
                "Planned move: walk from 0301 to 0303, through 0302, to face south, "
                "with a risk in 0303."
            ),
            ["Planned walk", "Ends here", "Roll or mines"],
        ),
        (
            {"path": Path([HERE], None, Mode.JUMP, [], legal=False)},
            "Planned move: not legal, stay in 0303.",
            ["Planned jump", "Not legal"],
        ),
        (
            {"reach": {hex_: Reachable(Mode.RUN, hex_.row // 2) for hex_ in COLUMN}},
            "In reach: 5 hexes by a run, earning up to +2.",
            ["Run modifier"],
        ),
    ],
)
def test_an_answer_has_its_alt_text_and_its_key(fields, words, key):
    view = view_with(**fields)
    assert view.description.endswith(words)
    assert [entry.name for entry in legend.key(view, liveries_of([]))] == key
    assert draw_map(view) != draw_map(view_with())


def test_a_name_with_no_width_is_drawn():
    view = view_with(1)
    nameless = replace(view, tokens=[replace(view.tokens[0], name="\u0301")])
    assert size_of(nameless) == size_of(view)
