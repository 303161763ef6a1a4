"""The report of a battle, through the commands."""

import pytest

from bot.base.markdown import length
from bot.commands.shared.replies import ROOM
from bot.commands.warstrike import WarStrikeCommands
from tests.support.table import said
from tests.support.teams import START, TEAMS
from tests.support.twins import open_twins

pytestmark = pytest.mark.usefixtures("undrawn")

DICE = "/game set option:entered-dice value:on"
DUEL = (
    DICE,
    *TEAMS,
    "/unit add Atlas AS7-D name:Atlas hex:0811",
    "/unit add Helepolis name:Lurker hex:0216 hidden:true",
    "/mines lay 0303 strength:20 secret:true",
    "as bob",
    "/unit add Atlas AS7-D name:Victim hex:0808 facing:south",
    *START,
)
NEXT_TURN = ("as bob", "/turn ready", "as ada", "/turn ready")
KILL = ("/attack attacker:Atlas target:Victim weapons:AC/20", "as bob", "/turn ready", "as ada")
CONCEDE = ("as bob", "/game concede", "press Confirm")


@pytest.fixture
def draw():
    """Every shot hits, and strikes the head."""
    return lambda sides: sides


def fates(response):
    return {
        p["name"]: (p["fate"], p["killer"], p["kills"]) for p in response.data["result"]["pieces"]
    }


KILLED = {
    "Atlas": ("survived", None, 1),
    "Lurker": ("survived", None, 0),
    "Victim": ("destroyed", "Atlas's AC/20", 0),
}


async def test_a_concession_gives_the_result_the_open_map_and_the_turns(table):
    ended = await table.play(*DUEL, *KILL, "/turn ready", *CONCEDE)
    result = ended.data["result"]
    assert (result["winner"], result["ended_by"], result["turn"]) == ("red", "concession", 2)
    assert fates(ended) == KILLED
    last, turns = ended.public.files
    assert "Lurker of team red" in last.description
    assert "20 points in 0303" in last.description
    assert turns.name.endswith(".gif")
    assert "3 frames" in turns.description
    assert "Turn 1: Victim lost" in turns.description
    assert [button.label for button in ended.public.buttons] == ["New game", "History"]


async def test_it_is_shown_again_until_the_next_set_up(table):
    await table.play(*DUEL)
    assert "still being fought" in await table.refusal("/game report")
    ended = await table.play("/game end", "as bob", "/game approve")
    assert "wins" in said(ended)
    again = await table.play("/play", "press Battle report")
    assert (again.public, again.data["result"]["ended_by"]) == (None, "agreement")
    assert (await table.play("as onlooker", "/game report share:true")).public.files
    assert "wins" not in await table.text("/game join team:green")
    await table.play("as ada", "/unit remove Lurker")
    assert "No finished battle" in await table.refusal("/game report")


async def test_undo_takes_a_kill_and_its_frame_back(table):
    await table.play(*DUEL, *KILL, "/turn ready", "/undo", "as bob", "/game approve")
    ended = await table.play(*CONCEDE)
    assert fates(ended)["Atlas"] == ("survived", None, 0)
    assert "2 frames" in ended.public.files[1].description


async def test_a_game_file_carries_the_kills_and_the_turns(table, tmp_path):
    exported = await table.play(*DUEL, *KILL, "/turn ready", *CONCEDE, "/game export")
    (file,) = exported.messages[-1].files
    (tmp_path / file.name).write_bytes(file.content)
    await table.play("in elsewhere", f"/game import file:{tmp_path / file.name}")
    again = await table.play("/game report")
    assert fates(again) == KILLED
    assert "3 frames" in again.private.files[1].description


async def test_the_next_battle_on_the_table_starts_with_no_kills(table):
    await table.play(*DUEL, *KILL, "/turn ready", *CONCEDE, *START)
    ended = await table.play(*CONCEDE)
    assert fates(ended)["Atlas"] == ("survived", None, 0)
    assert "2 frames" in ended.public.files[1].description


@pytest.mark.parametrize(("each_side", "in_full"), [(12, True), (50, False)])
async def test_it_fits_one_message(table, each_side, in_full):
    await table.play(*TEAMS)
    for player, row in (("ada", 10), ("bob", 11)):
        units = (f"{player}'s Atlas number {n}" for n in range(each_side))
        lines = (
            f'/unit add Atlas AS7-D name:"{name}" hex:{n:02}{row}'
            for n, name in enumerate(units, 1)
        )
        await table.play(f"as {player}", *lines)
    public = (await table.play(*START, *CONCEDE)).public
    assert length(public.text) <= ROOM
    assert ("bob's Atlas number 11" in public.text) == in_full
    whole = [file.content for file in public.files if file.name.endswith(".txt")]
    assert [b"bob's Atlas number 49" in text for text in whole] == ([] if in_full else [True])


async def test_a_game_can_add_lines(table, monkeypatch):
    monkeypatch.setattr(WarStrikeCommands, "battle_lines", lambda *_: ["Paid 500"])
    assert "Paid 500" in (await table.play(*DUEL, *CONCEDE)).public.lines


async def test_frames_tell_nothing_of_where_a_unit_hides(tmp_path):
    async with open_twins(tmp_path) as twins:
        await twins.set_up(*TEAMS, "/unit add Atlas AS7-D hex:0811")
        await twins.in_secret(
            *([f"/unit add Helepolis hex:{at} hidden:true"] for at in ("0101", "1516"))
        )
        await twins.set_up("/unit add Atlas AS7-K name:Foe hex:0801", *START, *NEXT_TURN, "as bob")
        exported = await twins.as_blue("/game export")
        assert exported.messages[-1].files
