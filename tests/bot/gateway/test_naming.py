"""Players' names, and what a reader without embeds gets, through the real client."""

import discord
import pytest

from bot.gateway import deadline
from bot.store.database import Store
from tests.support.database import query, raw_bytes
from tests.support.discord import words


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.sqlite3"


@pytest.fixture
async def zed(server):
    """Red's player, while Bob is blue's."""
    zed = server.member("zed.handle", nick="Zebedee")
    await server.slash("game join", team="red", by=zed)
    await server.slash("game join", team="blue", by=server.bob)
    return zed


def newest(server, viewer=None):
    return server.channel.history(viewer=viewer or server.ada)[-1]


async def told(server, command, **options):
    await server.slash(command, **options)
    return words(newest(server, options.get("by")))


async def test_players_are_named_after_a_restart_and_only_ids_are_in_the_journal(server, zed, path):
    await server.restart()
    assert "Team red: Zebedee" in await told(server, "game show")
    assert "Zebedee" not in str(query(path, "SELECT * FROM journal"))


async def test_the_history_and_its_file_have_names_and_no_ids(server, zed):
    await server.slash("game kick", player=f"<@{zed.id}>", by=server.bob)
    assert "Zebedee joins team red" in (history := await told(server, "history", by=server.bob))
    file = (await newest(server, server.bob).attachments[0].read()).decode()
    assert "Turn 1, bob: /game kick player:Zebedee" in file
    assert str(zed.id) not in history + file


async def test_a_game_file_keeps_ids_and_has_no_names(server, zed):
    await server.slash("game export", by=zed)
    (file,) = [await a.read() for m in server.channel.history(viewer=zed) for a in m.attachments]
    assert (f"<@{zed.id}>".encode() in file, b"Zebedee" in file) == (True, False)


async def test_a_new_name_shows_once_its_player_acts(server, zed):
    server.env.backend.guilds[server.guild.id].members[zed.id].nick = "Zora"
    await server.slash("roll", dice="d6", by=zed)
    assert "Team red: Zora" in await told(server, "game show")


async def test_whoever_approves_does_not_lend_their_name(server, zed):
    await server.slash("game join", team="red")
    await zed.click(newest(server), label="Approve")
    assert "Approved by Zebedee" in words(newest(server))
    assert words(newest(server)).startswith("ada joins team red")


async def test_nobody_passes_for_another(server, zed):
    await server.slash("roll", dice="d6", by=(mal := server.member("mal", nick="Zebedee")))
    await mal.click(newest(server), label="Roll again")
    assert newest(server).content.startswith("-# By Zebedee (@mal)\n")
    assert "Team red: Zebedee (@zed.handle)" in await told(server, "game show")


@pytest.mark.parametrize(
    ("nick", "sent"),
    [
        ("**[a](https://b.c)", "\\*\\*\\[a\\](https:\u200b//b.c)"),
        ("@everyone <@1>", "@\u200beveryone \\<@1>"),
        ("# `Big`", "\\# \\`Big\\`"),
        ("discord.gg/abc", "discord.\u200bgg/abc"),
        ("\u202e\u05d0\u05d1", "\u2067\u05d0\u05d1\u2069"),
    ],
)
async def test_a_name_stays_text(server, nick, sent):
    await server.slash("game join", team="red", by=server.member("mal", nick=nick))
    assert f"**{sent} (@mal) joins team red**" in newest(server).content


async def test_an_erased_players_name_is_gone_from_the_bytes_and_the_history(server, zed, path):
    assert b"Zebedee" in raw_bytes(path)
    await server.slash("privacy erase", by=zed)
    await zed.click(newest(server, zed), label="Confirm")
    assert not any(name in raw_bytes(path) for name in (b"Zebedee", b"zed.handle"))
    assert "Former player" in await told(server, "history")


async def test_names_go_with_an_erased_game(server, path):
    owner = server.member("zed.handle", nick="Zebedee")
    server.env.backend.guilds[server.guild.id].owner_id = owner.id
    await server.slash("roll", dice="d6", by=owner)
    await server.slash("game erase", by=owner)
    assert b"Zebedee" in raw_bytes(path)
    await owner.click(newest(server, owner), label="Confirm")
    assert not any(name in raw_bytes(path) for name in (b"Zebedee", b"zed.handle"))


async def test_names_cost_a_players_next_command_no_read(server, zed, monkeypatch):
    queries, read = [], Store._read  # noqa: SLF001
    monkeypatch.setattr(Store, "_read", lambda *given: queries.append(given[1]) or read(*given))
    await server.slash("roll", dice="d6", by=zed)
    assert queries
    assert not any("FROM names" in each for each in queries)


async def test_the_result_and_whose_move_it_is_are_outside_the_embed_once(server, zed):
    for player in (zed, server.bob):
        await server.slash("squad add", name=f"Squad {player.id % 100}", by=player)
    for player in (zed, server.bob):
        await server.slash("game start", by=player)
    started = newest(server)
    headline, move, ping = started.content.split("\n")
    assert (headline, ping) == ("**The game has started**", f"<@{zed.id}>")
    assert move.startswith("**Next:** team red")
    assert not any(line in started.embeds[0].description for line in (headline, move))
    assert server.last_pinged == [zed.id]


async def test_an_edit_keeps_the_author_and_brings_the_headline_up_to_date(server, monkeypatch):
    monkeypatch.setattr(deadline, "PATIENCE_SECONDS", 0)  # so that the call is a followup
    await server.slash("group roll", dice="d6", who=f"<@{server.bob.id}>")
    called = newest(server)
    assert called.content.startswith("-# By ada\n**Group roll, d6**")
    await server.bob.click(called, label="Roll")
    edited = newest(server)
    assert (edited.id, edited.content) == (called.id, "-# By ada\n**Group roll, d6 → bob on top**")
    assert "on top" not in edited.embeds[0].description


async def test_a_headline_calls_no_outsider_into_a_teams_thread(server, zed, simcord_bot):
    made = await simcord_bot.get_channel(server.channel.id).create_thread(
        name="red", type=discord.ChannelType.private_thread
    )
    await made.add_user(discord.Object(zed.id))
    (thread,) = server.channel.threads
    await zed.slash(thread, "game link")
    await zed.slash(thread, "luck", player=f"<@{server.ada.id}>")
    await zed.slash(thread, "game show")
    await zed.slash(thread, "roll", dice=f"d6 ! for <@{server.ada.id}> and <@{server.bob.id}>")
    seen = thread.history(viewer=zed)
    assert not any("<@" in message.content for message in seen)
    assert "Team blue: bob" in words(seen[-2])
    assert "for someone and bob" in words(seen[-1])
    assert newest(server).content.startswith("-# By Zebedee\n")
