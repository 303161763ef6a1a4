"""BattleTech, through the real command tree."""

import discord

from tests.support.discord import words
from tests.support.unit_files import mtf

EXAMPLE = "to-hit=10 location=7 apfs=8 critical=12 slot=4,5,1 fall=1 fall-location=6,8"


async def suggestions(server, command, option, start, **others):
    choices = await server.ada.autocomplete(server.channel, command, option, start, **others)
    return [choice["value"] for choice in choices]


async def test_an_uploaded_unit_takes_all_five_rounds_and_keeps_them_over_a_restart(server):
    upload = await server.slash(
        "unit import", file=("Bulwark.mtf", mtf()), name="Bulwark", hex="0808"
    )
    assert words(upload.followups[0]).startswith("Bulwark joins the roster")
    await server.slash("tag", target="Bulwark", rolled="tag=12")
    for ammo, rolled in {
        "homing": "homing=4 location=7",
        "cbu": "to-hit=11 location=7",
        "inferno": "to-hit=11",
        "apfs": "to-hit=9 location=7 apfs=7 critical=2",
        "mines": "to-hit=11",
    }.items():
        shot = await server.slash(
            "artillery fire", gun="Sniper", ammo=ammo, target="Bulwark", rolled=rolled
        )
        assert not shot.ephemeral
        assert " hits " in words(shot.response)
    await server.restart()
    sheet = await server.slash("unit show", unit="Bulwark")
    assert sheet.ephemeral
    assert "CT   5/20    6/6    11/16" in words(sheet.response)
    assert "Burning for 3 turns" in words(sheet.response)
    assert "0808: 10 points" in words((await server.slash("mines list", by=server.bob)).response)


async def test_the_founding_example_with_its_buttons_after_a_restart(server):
    await server.slash("unit add", design="Atlas AS7-D", name="Atlas")
    shot = await server.slash(
        "artillery fire", gun="Thumper", ammo="APFS", target="Atlas", rolled=EXAMPLE
    )
    assert words(shot.response).startswith("Thumper APFS hits Atlas: it loses its gyro and falls")
    assert "Armor 47 → 46, structure 31 → 29" in words(shot.response)
    await server.restart()
    (sheet,) = (await server.bob.click(shot.response, label="Record sheet")).followups
    assert sheet.ephemeral
    assert "Critical hits: 2× Gyro, Engine" in words(sheet)
    again = await server.ada.click(shot.response, label="Fire again")
    assert "To hit 9+" in words(again.response)
    assert "✎" not in words(again.response)


async def test_only_the_caller_sees_a_refusal(server):
    await server.slash("unit add", design="Atlas AS7-D", name="Atlas")
    refusal = await server.slash("artillery fire", gun="Thumper", ammo="apfs", target="Altas")
    assert (refusal.ephemeral, refusal.followups) == (True, [])
    assert words(refusal.response) == 'There is no unit "Altas"; did you mean Atlas?'


async def test_typed_options_arrive(server):
    shot = await server.slash("artillery fire", gun="Sniper", direct=True, to_hit=5, side="left")
    assert "To hit 5+" in words(shot.response)


async def test_secret_mines_leave_no_sign_in_the_channel(server):
    laid = await server.slash("mines lay", hex="0707", strength=10, secret=True)
    assert laid.ephemeral
    assert laid.followups == []
    assert await suggestions(server, "mines clear", "hex", "") == ["0707"]
    assert await server.bob.autocomplete(server.channel, "mines clear", "hex", "") == []


async def test_autocomplete(server):
    atlases = await suggestions(server, "unit add", "design", "atl")
    assert sorted(atlases) == ["Atlas AS7-CM", "Atlas AS7-D", "Atlas AS7-K"]
    assert len(await suggestions(server, "unit add", "design", "")) == 25
    await server.slash("unit add", design="Thumper Artillery Vehicle", name="Thunder")
    assert await suggestions(server, "unit show", "unit", "") == ["Thunder"]
    assert await suggestions(server, "artillery fire", "gun", "thu") == ["Thunder", "Thumper"]
    assert await suggestions(server, "artillery fire", "gun", "Sniper, lo") == ["Sniper, Long Tom"]
    assert await suggestions(server, "unit edit", "field", "armor f") == []
    assert await suggestions(server, "unit edit", "field", "armor f", unit="Thunder") == [
        "armor front"
    ]


async def test_a_thread_and_a_dm_have_games_of_their_own(server, simcord_bot):
    await server.slash("unit add", design="Locust")
    channel = simcord_bot.get_channel(server.channel.id)
    await channel.create_thread(name="side game", type=discord.ChannelType.public_thread)
    (thread,) = server.channel.threads
    assert "0 units" in words((await server.ada.slash(thread, "unit list")).response)
    assert "0 units" in words((await server.ada.user.slash("unit list")).response)
