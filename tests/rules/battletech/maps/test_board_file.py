import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.board_file import board_name, read_board
from rules.battletech.maps.ground import Bridge, Building, Ground, Terrain
from rules.refusal import Refusal
from tests.support.boards import board, sheet

N, NE, SE, S, SW, NW = Direction
WOODED = {"0201": (2, "woods:2;foliage_elev:2"), "0403": (-1, "water:1")}


@pytest.mark.parametrize(
    ("terrain", "ground"),
    [
        ("", Ground()),
        ("water:0", Ground()),
        ("woods:1;foliage_elev:1", Ground(surface=[Terrain.LIGHT_WOODS], trees=1)),
        ("woods:2:63", Ground(surface=[Terrain.HEAVY_WOODS])),
        ("jungle:3", Ground(surface=[Terrain.ULTRA_HEAVY_JUNGLE], trees=3)),
        ("rubble:5", Ground(surface=[Terrain.RUBBLE])),
        ("rubble:6", Ground(surface=[Terrain.ULTRA_RUBBLE])),
        ("sand:0", Ground(surface=[Terrain.SAND])),
        ("pavement:90", Ground(surface=[Terrain.PAVEMENT])),
        ("ice:1;water:7", Ground(surface=[Terrain.ICE], depth=7)),
        ("rough:1;road:0:73", Ground(surface=[Terrain.ROUGH], road=[N, S])),
        ("road:1:0", Ground(road=[])),
        (
            "bridge:2:18;bridge_cf:45;bridge_elev:3",
            Ground(bridge=Bridge(deck=3, cf=45, exits=[NE, SW])),
        ),
        (
            "bldg_elev:4;building:3:36;bldg_cf:75",
            Ground(building=Building(type="heavy", height=4, cf=75, exits=[SE, NW])),
        ),
        ("building:5;bldg_cf:9;bldg_elev:1", Ground(building=Building(type="hardened", cf=9))),
        (
            "fuel_tank:1;fuel_tank_cf:5;fuel_tank_elev:2;fuel_tank_magn:50",
            Ground(building=Building(type="light", height=2, cf=5)),
        ),
    ],
)
def test_terrain(terrain, ground):
    assert sheet({"0101": terrain}).hexes[Hex(1, 1)] == ground


def test_order_places_a_hex_and_those_left_out_are_clear():
    read = read_board(b'size 2 2\nhex 0202 1 ""\nhex 0101 2 "" "two words"\nend\nhex 0 9 ""')
    assert (read.size, read.mislabeled) == ((2, 2), 2)
    assert {str(hex_): g.level for hex_, g in read.hexes.items()} == {"0101": 1, "0201": 2}


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\r\n", "\n").encode(),
        lambda text: text.replace("\r\n", "\r").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.upper().encode(),
        lambda text: text.replace(" ", " \t").encode(),
        lambda text: text.replace(' "', " “").replace('"', "”").encode(),
        lambda text: text.replace(";", "; ").encode(),
        lambda text: text.removesuffix("end\r\n").encode(),
        lambda text: f"# © Zoë\n# size 9 9\n\n{text}".replace("\r\n", " # end\n").encode(),
        lambda text: f'description "hex # 1"\nnote 0101 "end"\n{text}'.encode(),
    ],
)
def test_however_it_was_saved(saved):
    assert read_board(saved(board(WOODED).decode())) == sheet(WOODED)


def test_what_is_not_modeled_is_counted_by_hexes():
    read = sheet(
        {
            "0101": "arms:1;legs:1;fluff:3;none:1",
            "0201": "arms:2;planted_fields:0;swamp:1;bldg_basement_type:1",
            "0301": "swamp:2;fire:1;smoke:2;ice:1;water:1",
        }
    )
    counts = {what.name: hexes for what, hexes in read.unmodeled.items()}
    assert counts == {"severed limbs": 2, "planted fields": 1, "quicksand": 1, "ice over water": 1}
    assert (read.fires, read.smoke) == ((Hex(3, 1),), {Hex(3, 1): True})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "empty"),
        (b"PK\x03\x04", "zip"),
        (bytes(range(256)), "not plain text"),
        (b"chassis:Atlas\nmodel:AS7-D", "not a board"),
        (b'hex 0101 0 "" ""\nsize 1 1\nend', "not a board"),
        (b"size 16\nend", "columns and rows"),
        (b"size 0 0\nend", "no hexes"),
        (b"size 100 17\nend", "99 × 99 at most"),
        (b"size 1 1" + b" " * 2_000_000, "too large"),
        (b"size 1 1" + b"\n" * 50_000, "too many lines"),
        (board()[:100], "cut short: it stops after 5 of its 12"),
        (board(WOODED)[:-14], "hex 0403, on line 14, the line is cut short"),
        (board().replace(b"size 4 3", b"size 4 2"), "12 hexes, too many"),
        (board({"0201": ("high", "")}), "hex 0201, on line 4, the level is not"),
        (board({"0201": (101, "")}), "level is 101"),
        (board({"0201": "water:-1"}), "water is -1"),
        (board({"0201": ";".join(f"odd{n}:1" for n in range(41))}), "kinds of unknown"),
        (board({"0201": "woods"}), '"woods" is not terrain'),
        (board({"0201": "building:1;bldg_elev:1"}), "bldg_cf is missing"),
        (board({"0201": "bridge:1;bridge_cf:1"}), "bridge_elev is missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        read_board(content)


def test_a_file_that_is_cut_anywhere_is_refused_or_whole():
    content, whole = board(WOODED), sheet(WOODED)
    for length in range(len(content)):
        with contextlib.suppress(Refusal):
            assert read_board(content[:length]) == whole


@given(st.integers(0, 300), st.integers(0, 9), st.text(' "#:;-0129eh\n', max_size=6))
def test_a_damaged_file_is_read_or_refused(start, lost, added):
    content = board(WOODED | {"0101": "building:1:4;bldg_cf:9;bldg_elev:1;road:1"})
    with contextlib.suppress(Refusal):
        read = read_board(content[:start] + added.encode() + content[start + lost :])
        assert len(read.hexes) <= read.size.column * read.size.row


def test_a_board_is_named_after_its_file():
    assert board_name(r"maps\Set 2/16x17 St. Ives .BOARD") == "16x17 St. Ives"
