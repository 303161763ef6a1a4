"""A small WarStrike battle, fought through Discord."""

from tests.support.discord import words

ROSTER = b"""Unit;Type;Size;Weapons;Side
Line;Guard;6;5 Laser rifle, 1 Plasma rifle;Red
Lancers;Knight;2;Slug rifle;Blue
"""


async def test_a_battle(server):
    imported = await server.slash("squad import", file=("armies.csv", ROSTER))
    assert words(imported.followups[0]).startswith("Imported 2 squads")
    choices = await server.ada.autocomplete(server.channel, "shoot", "squad", "lan")
    assert [choice["value"] for choice in choices] == ["Lancers"]

    attack = {"squad": "Lancers", "target": "Line"}
    shot = await server.slash("shoot", **attack, range=9.5, rolled="hit=3,3,1,1 save=6,5 kill=4")
    assert words(shot.response).startswith("Lancers attacks Line: 1 killed, 5 left")
    chosen = await server.bob.click(shot.response, label="Lose Plasma rifle instead")
    assert "Line loses 1 Plasma rifle to that attack, and has 5 left" in words(chosen.response)

    charge = await server.slash("assault", **attack)
    await server.restart()
    defense = await server.bob.click(charge.response, label="Line: defensive fire")
    assert "5 shots (RoF 2, Snap Fire → 1)" in words(defense.response)
    await server.slash("assault", **attack, rolled="hit=1,1")
    end = await server.slash("assault", server.bob, squad="Line", target="Lancers", step="withdraw")
    assert words(end.response).startswith("Lancers wins the assault: Line withdraws")

    assert "team Red's turn" in words((await server.slash("turn end")).response)
    sheet = await server.slash("squad show", server.bob, squad="Line")
    assert sheet.ephemeral
    assert "Lost: 1 Plasma rifle" in words(sheet.response)
