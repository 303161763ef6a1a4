import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.battletech.damage.collapse import damage_buildings
from rules.battletech.editing.brush import Brush, Mix, parse_exits
from rules.battletech.editing.painting import set_hexes
from rules.battletech.grid.areas import parse_hexes
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import Bridge, Building, BuildingType, Ground, Terrain
from rules.refusal import Refusal
from tests.support.battle import battle_with
from tests.support.boards import exits
from tests.support.ground import TOTAL_WARFARE, ground, next_command


def paint(battle, hexes, terrain=None, **figures):
    set_hexes(battle, parse_hexes(hexes), Brush(terrain and Mix.parse(terrain), **figures))


def exits_in(battle, labels, feature="road"):
    return [exits(ground(battle, label), feature) for label in labels.split()]


@pytest.mark.parametrize(
    ("terrain", "figures", "painted"),
    [
        ("Light woods, road", {}, Ground(surface=[Terrain.LIGHT_WOODS], road=[])),
        ("ice+water", {"depth": 4, "level": -1}, Ground(level=-1, surface=[Terrain.ICE], depth=4)),
        ("ultra-heavy-woods", {}, Ground(surface=[Terrain.ULTRA_HEAVY_WOODS], trees=3)),
        ("heavy-woods", {"height": 1}, Ground(surface=[Terrain.HEAVY_WOODS], trees=1)),
        ("building", {"cf": 7}, Ground(building=Building(cf=7))),
        (
            None,
            {"building": BuildingType.HEAVY, "height": 3},
            Ground(building=Building(type="heavy", height=3, cf=90)),
        ),
        (
            "deep-water and bridge",
            {"height": 2, "cf": 80, "exits": ()},
            Ground(depth=2, bridge=Bridge(deck=2, cf=80)),
        ),
    ],
)
def test_any_mix(battle, terrain, figures, painted):
    paint(battle, "0505", terrain, **figures)
    assert ground(battle, "0505") == painted


def test_terrain_replaces_unless_it_has_a_sign_and_the_level_stays(battle):
    paint(battle, "0505", "light-woods, rough", level=2)
    for typed, left in [
        ("+road", "light-woods rough road"),
        ("+heavy-woods -rough", "heavy-woods road"),
        ("-light-woods", "road"),
        ("sand", "sand"),
        ("clear", "clear"),
    ]:
        paint(battle, "0505", typed)
        assert (*ground(battle, "0505").terrain, ground(battle, "0505").level) == (*left.split(), 2)


@pytest.mark.parametrize(
    ("terrain", "figures", "cause"),
    [
        ("light-woods, heavy-jungle", {}, "cannot be both"),
        ("water, deep-water", {}, "cannot be both"),
        ("road, clear", {}, "cannot be both"),
        ("lava", {}, "no terrain"),
        (",+", {}, "names nothing"),
        ("rough", {"height": 2}, "Hex 0505 has no building, bridge or trees"),
        ("building", {"height": 0}, "1 level high at least"),
        ("rough", {"cf": 2}, "no building or bridge"),
        ("rough", {"exits": ()}, "no road"),
    ],
)
def test_what_cannot_be_painted(battle, terrain, figures, cause):
    with pytest.raises(Refusal, match=cause):
        paint(battle, "0505", terrain, **figures)


def test_roads_meet_roads_bridges_and_pavement_in_both_directions(battle):
    paint(battle, "0501-0502", "road")
    paint(battle, "0503", "water, bridge")
    paint(battle, "0504", "road")
    paint(battle, "0505", "pavement")
    assert exits_in(battle, "0501 0502 0504") == ["S", "N S", "N S"]
    assert exits_in(battle, "0503", "bridge") == ["N S"]
    paint(battle, "0502 0505", "rough")
    assert exits_in(battle, "0501 0504") == ["", "N"]


def test_a_bridge_with_no_road_spans_from_bank_to_bank(battle):
    paint(battle, "0105-0905", "water")
    paint(battle, "0505", "+bridge")
    assert exits_in(battle, "0505", "bridge") == ["N S"]


def test_exits_by_hand_part_two_roads_and_outlast_other_painting(battle):
    paint(battle, "0501-0603", "road")
    paint(battle, "0501-0503", exits=parse_exits("north, south"))
    paint(battle, "0501-0603", "+light-woods", level=1)
    assert exits_in(battle, "0501 0502 0602") == ["N S"] * 3


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["0202", "0203", "0302", "0303", "0202-0303", "0302-0304"]),
            st.sampled_from(["road", "+road", "-road", "building", "+building", "rough", "+sand"]),
        ),
        max_size=8,
    )
)
def test_painted_exits_lead_to_just_the_neighbors_of_their_kind(strokes):
    battle = battle_with()
    for hexes, terrain in strokes:
        paint(battle, hexes, terrain)
    for hex_, painted in battle.board.all_ground().items():
        for feature, sides in painted.exits.items():
            alike = [s for s in Direction if feature in battle.board.ground(hex_.step(s)).terrain]
            assert [*sides] == alike


def test_hexes_of_one_type_are_one_building(battle):
    paint(battle, "0501-0503", "building")
    paint(battle, "0503", building=BuildingType.LIGHT)
    assert exits_in(battle, "0501 0502 0503", "building") == ["S", "N", ""]
    paint(battle, "0501", exits=parse_exits("none"))
    assert exits_in(battle, "0501 0502", "building") == ["", ""]


@pytest.mark.editions(since=TOTAL_WARFARE)
def test_a_neighbor_gains_an_exit_and_keeps_its_damage(battle):
    paint(battle, "0501", "building")
    paint(battle, "0701", "light-woods, road")
    damage_buildings(battle, {Hex(5, 1): 15})
    battle.board.set_tf(Hex(7, 1), 20)
    paint(battle, "0502", "building")
    paint(battle, "0702", "road")
    assert (ground(battle, "0501").cf, battle.board.tf(Hex(7, 1))) == (25, 20)
    assert exits_in(battle, "0501", "building") + exits_in(battle, "0701") == ["S", "S"]


def test_every_board_of_a_game_sees_what_another_has_painted(battle):
    assert (ground(battle, "0505").level, Hex(20, 20) in battle.board) == (0, True)
    later = next_command(battle)
    paint(later, "0505", level=3)
    later.board.lay_out(size=Hex(9, 9))
    assert Hex(20, 20) not in battle.board
    paint(later, "0505", level=4)
    assert ground(battle, "0505").level == 4
