"""What a started game lets a side do alone, and what it must ask for."""

import pytest

from tests.support.battle import threes
from tests.support.table import said
from tests.support.teams import START, TEAMS

SHOOT = "/shoot squad:Line target:Foe range:9"
PENDING = {"pending": True, "waiting": ["blue"]}


@pytest.fixture
def draw():
    return threes


@pytest.fixture(autouse=True)
async def started(table):
    await table.play(*TEAMS, "/squad add Line", "/squad add Steady stabilized:true", "as bob")
    await table.play("/squad add Foe", "/squad edit Foe cover:true visibility:obscured", *START)


async def test_a_file_of_weapons_waits_for_approval_and_can_be_read_first(table, tmp_path):
    sheet = tmp_path / "better.csv"
    sheet.write_bytes(b"name,profile,RoF,AP,FP\nLaser rifle,Rifle Laser 24,20,20,20\n")
    asked = await table.play(f"/squad import file:{sheet}")
    assert asked.data == PENDING
    assert [file.content for file in asked.public.files] == [sheet.read_bytes()]
    assert "RoF20" not in await table.text("/weapon list")
    assert "RoF20" in await table.text("as bob", "press Approve", "/weapon list")


async def test_only_a_stabilizer_that_the_squad_lacks_is_asked_for(table):
    assert await table.data(f"{SHOOT} action:advance stabilized:true") == PENDING
    snap = "/shoot squad:Steady target:Foe range:9 action:advance stabilized:false"
    assert (await table.data(snap))["groups"][0]["shots"] == 10


async def test_a_target_is_not_stood_up_without_asking(table):
    await table.play("as bob", "/squad act Foe action:get-down", "/turn ready")
    await table.play("as ada", "/turn ready")
    assert await table.data(f"{SHOOT} gone-to-ground:false") == PENDING
    assert "Foe is Gone To Ground on the roster" in await table.text("as bob", "press Approve")


@pytest.mark.parametrize(
    "claim", ["cover:false", "visibility:clear", "visibility:exposed", "height:-3"]
)
async def test_shelter_is_not_ignored_without_asking(table, claim):
    assert await table.data(f"{SHOOT} {claim}") == PENDING


async def test_cover_that_a_volley_ignores_is_named(table):
    assert "on the roster" not in await table.text(SHOOT.replace("Line", "Steady"))
    flanking = await table.play(f"{SHOOT} cover:false visibility:clear", "as bob", "press Approve")
    assert "Foe is in hard cover and Obscured on the roster, but not for" in said(flanking)


async def test_the_attacker_cannot_hurry_past_defensive_fire(table):
    assert await table.data("/assault squad:Line target:Foe step:fight") == PENDING
    await table.play("/assault squad:Line target:Foe")
    assert await table.data("press Line: fight") == PENDING
    assert "Round 1 of 5 for Line" in await table.text("as bob", "press Approve")


async def test_after_defensive_fire_the_attacker_fights_unasked(table):
    await table.play("/assault squad:Line target:Foe", "as bob", "press Foe: defensive fire")
    assert "Round 1 of 5 for Line" in await table.text("as ada", "press Line: fight")
