"""`/unit switch`, `/unit link`, their panel, and what the channel is told of electronics."""

import pytest

from tests.support.electronics import ECM, MASTER, SLAVE, STEALTH, carrying
from tests.support.lines import sheet
from tests.support.teams import REFEREE, START, TEAMS
from tests.support.twins import open_twins

_FILES = {
    "master": carrying(MASTER, left=["LRM 5", "Artemis IV", "IS Ammo LRM-5 Artemis-capable"]),
    "slave": carrying(SLAVE, "Beagle Active Probe"),
    "ghost": carrying(ECM, "Coolant Pod", "Radical Heat Sink System", **STEALTH),
    "jammer": carrying("Angel ECM Suite", SLAVE, cockpit="Command Console"),
    "plain": carrying(),
}


@pytest.fixture
def bring(tmp_path):
    def line(file, name, where=""):
        (tmp_path / f"{file}.mtf").write_bytes(_FILES[file])
        return f"/unit import file:{tmp_path}/{file}.mtf name:{name} {where}"

    return line


async def test_the_working_names_the_spotter_and_the_jammer(table, bring):
    await table.play(
        bring("master", "Boss", "hex:0830 team:red"),
        bring("slave", "Eye", "hex:0817 team:red"),
        bring("plain", "Foe", "hex:0815 team:blue"),
    )
    odds = "/odds attack attacker:Boss target:Foe"
    assert "C3: short range by Eye −4" in await table.text(odds)
    await table.play(bring("jammer", "Static", "hex:0814 team:blue"))
    for line in (odds, "/attack attacker:Boss target:Foe weapons:all"):
        text = await table.text(line)
        assert text.count("Static's ECM jams Boss's C3.") == 1
        assert text.count("Static's ECM jams Boss's Artemis.") == 1
    assert "within 6 of 0814" in (await table.play("/map show")).messages[0].files[0].description


@pytest.mark.usefixtures("undrawn")
async def test_switching_by_tapping(table, bring):
    await table.play(*TEAMS, bring("ghost", "Ghost", "hex:0830"), *START)
    await table.play("/play", "press More", "press Equipment", "choose Switch: Stealth armor: off")
    assert "on, and off from next turn" in await table.text("/unit show Ghost")
    await table.play("choose Switch: Radical heat sinks: on")
    assert (await sheet(table, "Ghost"))["switches"] == {
        "stealth-armor": "off",
        "coolant-pod": "auto",
        "radical-heat-sinks": "on",
    }
    text = await table.text("/turn end", "as bob", "/turn end")
    assert "uses its radical heat sinks" in text
    assert "switches its stealth armor off" in text
    assert "belongs to team red" in await table.refusal("/unit switch Ghost to:on")


@pytest.mark.usefixtures("undrawn")
async def test_linking_by_tapping_and_undoing_it(table, bring):
    await table.play(*TEAMS, bring("slave", "Eye"), bring("master", "One"), bring("master", "Two"))
    await table.play("/unit link Two to:none")
    assert (await sheet(table, "Eye"))["network"] == ["One", "Eye"]
    await table.play("/play", "press More", "press Equipment", "choose Link to: Two")
    assert "C3 network: Two links Eye" in await table.text("/unit show Eye")
    await table.play("/undo")
    assert (await sheet(table, "Eye"))["network"] == ["One", "Eye"]
    await table.play(*START)
    assert "fixed" in await table.refusal("/unit link Eye to:Two")


async def test_settings_and_used_pods_outlast_an_export(table, bring, tmp_path):
    await table.play(bring("ghost", "Ghost"), "/unit switch Ghost to:off equipment:stealth")
    await table.play("/unit switch Ghost to:on equipment:coolant pod", "/turn end")
    before = await table.text("/unit show Ghost")
    assert "Coolant pod: none left" in before
    exported = (await table.play("/game export")).messages[-1].files[0]
    (tmp_path / exported.name).write_bytes(exported.content)
    await table.play("/unit repair Ghost")
    repaired = await table.text("/unit show Ghost")
    assert "Stealth armor: off" in repaired
    assert "1 left" in repaired
    await table.play("in other", f"/game import file:{tmp_path / exported.name}")
    assert await table.text("/unit show Ghost") == before


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/unit switch Plain to:on", "nothing to switch"),
        ("/unit switch Ghost to:on", "name one"),
        ("/unit switch Ghost to:on equipment:MASC", "MASC"),
        ("/unit link Plain to:Ghost", "no C3 computer"),
    ],
)
async def test_refusals(table, bring, line, reason):
    await table.play(bring("plain", "Plain"), bring("ghost", "Ghost"))
    assert reason in await table.refusal(line)


@pytest.mark.parametrize("edition", ["total-warfare", "core-2026"])
async def test_hidden_electronics_show_in_nothing(tmp_path, bring, edition):
    """In one game red hides a jammer, a master, a spotter, a console and a probe near blue."""
    lurkers = [
        bring("jammer", "A", "hex:0822 hidden:true"),
        bring("master", "B", "hex:0930 hidden:true"),
        bring("slave", "C", "hex:0729 hidden:true"),
        bring("ghost", "D", "hex:0114 hidden:true"),
        "/unit switch D to:off equipment:stealth",
    ]
    async with open_twins(tmp_path) as twins:
        await twins.set_up(*REFEREE, f"/game set edition value:{edition}", *TEAMS)
        await twins.set_up(bring("slave", "Foe", "hex:0815 facing:south"))
        await twins.in_secret(lurkers, [bring("plain", "A", "hex:5050 hidden:true")])
        await twins.set_up(bring("master", "Boss", "hex:0830"), bring("slave", "Eye", "hex:0816"))
        await twins.set_up(bring("plain", "Sly", "hex:0728 hidden:true"))
        await twins.set_up(bring("ghost", "Ghost", "hex:1530"))
        for line in ("/unit link Eye to:Boss", "/unit switch Ghost to:on equipment:coolant"):
            assert (await twins.as_blue(line)).ok
        await twins.set_up(
            "/game start", "as ada", "/game start", "as ref", "/game start", "as bob"
        )
        looks = ["/odds attack attacker:Boss target:Foe", "/map show", "/unit show Foe", "/play"]
        fired = False
        while (shown := (await twins.as_blue("/turn show")).data)["turn"] == 1:
            if shown["phase"] == "weapon attack" and not fired:
                for line in [*looks, "/attack attacker:Boss target:Foe weapons:all"]:
                    assert (await twins.as_blue(line)).ok
                await twins.as_red("/attack attacker:Foe target:Boss weapons:all")
                fired = True
            await (twins.as_blue if "blue" in shown["waiting"] else twins.as_red)("/turn ready")
        assert fired
        for line in [*looks, "/history", "/game export"]:
            assert (await twins.as_blue(line)).ok
