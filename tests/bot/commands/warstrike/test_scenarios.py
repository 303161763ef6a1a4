"""A scenario, from `/game new` to the report of the battle."""

import pytest

from bot.commands.shared.replies import ROOM
from bot.commands.warstrike import WarStrikeCommands

pytestmark = pytest.mark.usefixtures("undrawn")

SHORT = 'game = "warstrike"\nname = "Dash"\nturns = 1\nmarkers = [[50, 30]]\nkill_points = 0\n'
START = ("as bob", "/game join team:blue", "/game start", "as ada", "/game start")


@pytest.mark.parametrize("name", ["Last squad standing", "Hold the ground", "Break the line"])
@pytest.mark.parametrize("role", ["attacker", "defender"])
async def test_each_starts_as_it_is_laid_out(table, name, role):
    new = f"/game new game:WarStrike forces:Platoons role:{role} scenario:{name}"
    assert (await table.play(new, *START)).data["started"]
    assert "Points: " in await table.text("/game scenario")


async def test_an_uploaded_one_is_played_to_its_report(table, tmp_path):
    (tmp_path / "dash.toml").write_text(SHORT)
    await table.play(
        "/game new game:WarStrike forces:Skirmish",
        f"/game scenario file:{tmp_path / 'dash.toml'}",
        *START,
    )
    players = {"red": "as ada", "blue": "as bob"}
    for _ in players:
        (team,) = (await table.data("/turn show"))["waiting"]
        await table.play(players[team])
        if team == "red":
            await table.play("/squad move squad:Red Line to:24,12")
        ended = await table.play("/turn ready")
    result = ended.data["result"]
    assert (result["winner"], result["ended_by"]) == ("red", "turn-limit")
    assert result["scores"]["red"] == {"points": 1, "objectives": 1, "objectives_met": 1}
    assert "Team red holds 1 marker" in ended.public.text
    last, turns = ended.public.files
    assert "M1 at 24,14.4, held by team red" in last.description
    assert "2 frames" in turns.description
    assert not ended.public.footer
    assert "Undo" not in [button.label for button in ended.buttons]


async def test_news_that_has_no_room_is_kept_under_every_die(table, tmp_path, monkeypatch):
    monkeypatch.setattr(WarStrikeCommands, "battle_lines", lambda *_: ["x" * (ROOM - 200)])
    (tmp_path / "dash.toml").write_text(SHORT.replace("[50, 30]", "[50, 17]"))
    new = "/game new game:WarStrike forces:Skirmish"
    await table.play(new, f"/game scenario file:{tmp_path / 'dash.toml'}", *START)
    ended = await table.play("/turn ready", "as bob", "/turn ready")
    assert ended.public.headline == "Team red wins the battle"
    assert "Team red holds 1 marker" in await table.text("press Every die")
