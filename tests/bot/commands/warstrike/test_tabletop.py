import io
import json

import pytest
from PIL import Image

from rules.warstrike.ground.layouts import layouts
from tests.support.battle import threes
from tests.support.table import said
from tests.support.teams import START, TEAMS

LINE = "/squad add Line weapons:Slug rifle, Frag grenade at:10,10"
FOE = "/squad add Foe at:10,19"
RUINS = "/tabletop add ruins at:10,20 size:6x4"
SHOOT = "/shoot squad:Line target:Foe"
PENDING = {"pending": True, "waiting": ["blue"]}


@pytest.fixture
def draw():
    return threes


@pytest.fixture
async def placed(table):
    await table.play(RUINS, LINE, FOE)


@pytest.fixture
async def started(table):
    await table.play(*TEAMS, RUINS, LINE, "/squad add Reserve", "as bob", FOE, *START)


async def test_a_shot_names_the_terrain_that_it_rests_on(table, placed):
    text = await table.text(f"{SHOOT} to-hit:1 rolled:save={','.join('1' * 20)}")
    assert 'At Foe, 9" away' in text
    assert "hard cover (Ruins A) +1" in text
    assert "W36, W38, W39" in text


async def test_odds_measure_and_shot_agree_after_a_move(table, placed):
    tried = await table.data("/tabletop measure Line to:13,10 13,12")
    moved = await table.data("/squad move Line to:13,10 13,12")
    assert tried.items() <= moved.items()
    measured = await table.data("/tabletop measure Line to:Foe")
    (odds,) = (await table.data("/odds shoot squad:Line target:Foe chart:none"))["groups"]
    assert (await table.data(SHOOT))["groups"] == [odds]
    assert (odds["shots"], odds["distance"]) == (10, measured["distances"]["slug"])


async def test_a_friendly_table_is_told_of_a_typed_figure(table, placed):
    assert 'gives range:9", but this attack uses 4"' in await table.text(f"{SHOOT} range:4")


async def test_without_a_tabletop_a_range_is_typed(table, placed):
    await table.play("/tabletop clear")
    assert "needs range" in await table.refusal(SHOOT)
    assert "tabletop" not in await table.text(f"{SHOOT} range:9")


async def test_an_assault_outlasts_the_tabletop(table, placed):
    await table.play("/squad move Line to:10,15", "/assault squad:Line target:Foe")
    assert "Round 1 of 5" in await table.text("/tabletop clear", "press Line: fight")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/tabletop add wall at:5,5", "one point to another"),
        ("/tabletop add wall at:5,5 to:5,5", "two different ends"),
        ("/tabletop add wall at:5,5 to:5,99", "off the tabletop"),
        ("/tabletop add hill at:5,5 to:9,9", "Only a wall"),
        ("/tabletop add hill at:5,5 size:0", "at least 3"),
        ("/tabletop add hill at:5,5 size:8x60", "no larger"),
        ("/tabletop add hill at:5,5 size:big", "no size"),
        ("/tabletop add hill at:5,5 height:0.001", "some height"),
        ("/tabletop add hill at:0808", "no point"),
        ("/tabletop remove Z", "no terrain"),
        ("/tabletop layout Moon", "Farmland"),
        ("/squad add Late at:73,0", "off the tabletop"),
        ("/squad add Late at:1,1 2,2", "more than one"),
        ("/squad add Late elevation:2", "give a point"),
        ("/squad move Line to:11,10 action:open-fire", "advance or at-the-double"),
        ("/assault squad:Line target:Foe", '9" apart'),
    ],
)
async def test_bad_input(table, placed, line, cause):
    assert cause in await table.refusal(line)


@pytest.mark.parametrize(
    "lines",
    [
        [f"{SHOOT} range:8"],
        [f"{SHOOT} height:-1"],
        [f"{SHOOT} visibility:clear"],
        [f"{SHOOT} cover:false more:true"],
        [f"{SHOOT} action:defensive"],
        ["/shoot squad:Reserve target:Foe range:3"],
        ["/assault squad:Line target:Foe range:3"],
        ["/assault squad:Reserve target:Foe"],
        ["/squad move Line to:23,10"],
        ["/squad move Line to:17,10 action:advance"],
        ["/squad move Line to:10,13", f"{SHOOT} weapon:1 Frag grenade"],
        ["/squad edit Line at:10,18"],
        ["/squad test Line officer:3"],
        ["/squad move Line to:10,15", f"{SHOOT} action:close-combat"],
        [
            "/squad move Line to:10,15",
            "/assault squad:Line target:Foe",
            "/assault squad:Line target:Foe step:withdraw",
        ],
        ["/tabletop add woods at:10,10"],
        ["/tabletop remove A"],
        ["/tabletop layout Town"],
        ["/tabletop size width:48 depth:48"],
        ["/tabletop clear"],
    ],
    ids=" ".join,
)
async def test_what_a_started_game_asks_for(table, started, lines):
    *fair, cheat = lines
    for line in fair:
        response = await table.play(line)
        assert not (response and response.data.get("pending"))
    assert await table.data(cheat) == PENDING
    assert "Approved by" in await table.text("as bob", "press Approve")


@pytest.mark.parametrize(
    "lines",
    [
        ["/squad move Line to:11,10", "/squad move Line to:12,10"],
        ["/squad move Line to:11,10", f"{SHOOT} action:open-fire"],
        ["/squad move Line to:11,10", "/squad act Line action:get-down"],
        [SHOOT, "/squad move Line to:11,10"],
        [SHOOT, "/squad act Line action:advance"],
        ["as bob", "/squad act Foe action:get-down", "as ada", "/squad move Line to:11,10"],
    ],
    ids=" ".join,
)
async def test_a_second_action_and_one_out_of_turn_are_refused(table, started, lines):
    *fair, cheat = lines
    await table.play(*fair)
    assert "turn" in await table.refusal(cheat)


@pytest.mark.parametrize(
    "lines",
    [
        [f"{SHOOT} range:9 height:0 visibility:obscured cover:true"],
        ["/squad move Line to:10,15", SHOOT, "/assault squad:Line target:Foe"],
        [f"{SHOOT} action:advance", "/squad move Line to:10,4"],
        ["/squad act Line action:at-the-double", "/squad move Line to:22,10"],
    ],
    ids=" ".join,
)
async def test_what_it_does_not(table, started, lines):
    for line in lines:
        response = await table.play(line)
        assert "pending" not in response.data
        assert "⚠" not in said(response)


@pytest.mark.parametrize(("at", "pending"), [("16,10", False), ("17,10", True)])
async def test_an_officer_must_be_in_reach(table, at, pending):
    await table.play(*TEAMS, LINE, f"/squad add Staff stats:Ld5 at:{at}", *START)
    assert ("pending" in await table.data("/squad test Line officer:5")) is pending


async def test_nobody_moves_the_enemy(table, started):
    assert "belongs to team blue" in await table.refusal("/squad move Foe to:10,25")


@pytest.mark.parametrize(
    "line", ["/squad move Line to:12,12", "/tabletop layout Ridge", "/tabletop clear"]
)
async def test_undo(table, placed, line):
    before = await table.data("/tabletop show")
    await table.play(line)
    assert (
        await table.data("press Show tabletop" if "clear" not in line else "/tabletop show")
        != before
    )
    await table.play("/undo")
    assert await table.data("/tabletop show") == before


@pytest.mark.parametrize("name", layouts())
async def test_the_picture_is_near_square_and_has_alt_text(table, name):
    await table.play(f"/tabletop layout {name}", f"{LINE} team:Red", f"{FOE} elevation:8")
    await table.play("/squad move Line to:12,12", "/squad edit Line markers:2")
    (picture,) = (await table.play("/tabletop show squad:Line share:true")).public.files
    width, height = Image.open(io.BytesIO(picture.content)).size
    assert 0.8 < height / width < 1.25
    assert '2, Foe, 10 models at 10,19 (8" up)' in picture.description


async def exported(table):
    (file,) = (await table.play("/game export")).private.files
    return json.loads(file.content)


async def test_a_game_file_keeps_the_tabletop_and_a_reset_clears_it(table, placed, tmp_path):
    await table.play("/squad move Line to:12,12")
    before, path = await table.data("/tabletop show"), tmp_path / "game.json"
    path.write_text(json.dumps(await exported(table)))
    await table.play("/game reset", "press Confirm")
    assert (await table.data("/tabletop show"))["terrain"] == []
    await table.play(f"/game import file:{path}")
    assert await table.data("/tabletop show") == before


@pytest.mark.parametrize(
    ("kind", "where", "value"),
    [
        ("tabletop", ["tabletop", "width"], 5000),
        ("tabletop", ["tabletop", "features", 0, "ends"], [[5, 5], [5, 5]]),
        ("tabletop", ["tabletop", "features", 0, "ends"], [["nan", 5], [9, 9]]),
        ("tabletop", ["tabletop", "features", 0, "height"], "nan"),
        ("tabletop", ["tabletop", "features", 0, "letter"], "@everyone"),
        ("squad", ["position", "point"], [500, 5]),
        ("squad", ["position", "elevation"], -1),
        ("squad", ["trail"], [[1, 1]] * 10),
        ("squad", ["moved"], "get-down"),
    ],
)
async def test_a_damaged_game_file_is_refused(table, placed, tmp_path, kind, where, value):
    game, path = await exported(table), tmp_path / "game.json"
    part = next(each["body"] for each in game["records"] if each["kind"] == f"warstrike.{kind}")
    for key in where[:-1]:
        part = part[key]
    part[where[-1]] = value
    path.write_text(json.dumps(game))
    assert "damaged" in await table.refusal(f"/game import file:{path}")


async def test_in_a_sequence_too_a_withdrawal_before_any_blow_needs_approval(table, started):
    await table.play("/game set sequence value:alternating", "as bob", "press Approve", "as ada")
    await table.play("/squad move Line to:10,15", "/assault squad:Line target:Foe", "/turn ready")
    await table.play("as bob", "/turn ready", "as ada")
    assert await table.data("press Line: withdraw") == PENDING
