"""Two teams, through the real command tree."""

import discord

from tests.support.discord import DEFERRED, words

EPHEMERAL = 64


def in_channel(server):
    """All that an onlooker reads."""
    return [words(m) for m in server.channel.history() if not m.flags.ephemeral]


async def test_a_three_turn_battle_with_a_restart_in_the_middle(server):
    ada, bob = server.ada, server.bob
    await server.slash("game join", team="red")
    await server.slash("game join", team="blue", by=bob)
    await server.slash("game set", option="sequence", value="free")
    for gun in ("Tom", "Tim"):
        await server.slash("unit add", design="Mobile Long Tom", name=gun, offboard="2 maps north")
    await server.slash(
        "unit add", design="Raven", name="Raven", hex="0803", facing="south", hidden=True, gunnery=0
    )
    await server.slash("artillery register", hex="0806")
    await server.slash("unit add", design="Atlas AS7-D", name="Atlas", hex="0809", by=bob)
    await server.slash("turn ping", by=bob)
    for player in (ada, bob):
        await server.slash("game start", by=player)

    async def both_ready():
        await server.slash("turn ready", by=bob)
        return (await server.slash("turn ready")).followups[0]

    # Turn 1: two shells leave, and the channel learns no more than that.
    for gun, ammo, hex_ in (("Tom", "homing", "0807"), ("Tim", "mines", "0806")):
        shot = await server.slash("artillery fire", gun=gun, ammo=ammo, hex=hex_)
        assert shot.ephemeral
        assert hex_ in words(shot.response)
    await server.slash("unit move", unit="Atlas", path="F", by=bob)
    ended = await both_ready()
    assert f"<@{bob.id}>" in ended.content
    assert server.last_pinged == [bob.id]
    assert not any(s in "".join(in_channel(server)) for s in ("0807", "0806", "homing", "Raven"))
    asked = await server.slash("unit repair", unit="Atlas", by=bob)

    await server.restart()

    # Turn 2: a request is declined, the Raven shows itself, and both shells land.
    declined = await ada.click(asked.followups[0], label="Decline")
    assert "declines" in words(declined.response)
    await server.slash("tag", target="Atlas", unit="Raven")
    landed = words(await both_ready())
    assert "Tom homing shell hits Atlas" in landed
    assert "Hex 0806 has a 20-point minefield" in landed

    # Turn 3: a move is taken back freely once, and then with the other side's leave.
    for _ in range(2):
        moved = await server.slash("unit move", unit="Atlas", path="R", by=bob)
        undo = await bob.click(moved.followups[0], label="Undo")
    approved = await ada.click(undo.followups[0], label="Approve")
    assert words(approved.response).startswith("Undone: Atlas")
    assert "Turn 4 begins" in words(await both_ready())
    ending = await server.slash("game end")
    await bob.click(ending.followups[0], label="Approve")
    history = await server.slash("history", page=3, by=bob)
    assert "Hex 0806 is pre-designated" in words(history.response)


async def test_among_teams_no_first_response_shows_the_options(server):
    await server.slash("game join", team="red")
    result = await server.slash("unit add", design="Locust")
    first = server.first_responses[-1]
    assert (first["type"], first["data"]["flags"]) == (DEFERRED, EPHEMERAL)
    assert "joins team red" in words(result.followups[0])


async def test_orders_from_a_private_thread_are_told_in_the_channel(server, simcord_bot):
    await server.slash("game join", team="red")
    made = await simcord_bot.get_channel(server.channel.id).create_thread(
        name="red", type=discord.ChannelType.private_thread
    )
    await made.add_user(discord.Object(server.ada.id))
    (thread,) = server.channel.threads
    await server.ada.slash(thread, "game link")
    await server.ada.slash(thread, "artillery fire", gun="Sniper", hex="1213", range="3 maps")
    assert in_channel(server)[-1] == "Sniper fires"
    assert "1213" in words((await server.slash("artillery shells")).response)


async def test_resetting_takes_manage_channel(server):
    await server.slash("unit add", design="Locust")
    assert "Manage Channel" in words((await server.slash("game reset")).response)
    role = server.guild.create_role("staff", permissions=discord.Permissions(manage_channels=True))
    staff = server.guild.add_member(server.env.create_user("sam"), roles=[role])
    asked = await server.slash("game reset", by=staff)
    assert asked.ephemeral
    await staff.click(asked.response, label="Confirm")
    assert "0 units" in words((await server.slash("unit list")).response)
