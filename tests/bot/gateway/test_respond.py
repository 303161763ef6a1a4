"""How responses reach Discord, shown with a small command of the test's own."""

import asyncio
from enum import StrEnum
from typing import Annotated

import pytest
from discord import MessageFlags

from bot.base.controls import Button
from bot.base.markdown import escape
from bot.base.reply import File, Message, Reply
from bot.commands.shared.replies import public_reply
from bot.core.command import Commands, Context, Group
from bot.core.options import MAX_UPLOAD_BYTES, Option, Options, Upload
from bot.gateway import deadline, respond
from rules.refusal import Refusal
from tests.support.discord import DEFERRED, words


class Manner(StrEnum):
    OPENLY = "openly"
    SECRETLY = "secretly"
    SLOWLY = "slowly"
    REFUSING = "refusing"


class Say(Options):
    text: Annotated[str, Option("What to say", suggest=lambda game, start, typed: [start * 2])]
    in_manner: Annotated[Manner, Option("How")] = Manner.OPENLY
    times: Annotated[int, Option("How often", 1, 5000)] = 1
    file: Annotated[Upload | None, Option("A file to measure")] = None


group = Group("say", "Say something")


@group.command()
async def say(context: Context, options: Say) -> Reply:
    if options.file:
        return public_reply(f"{len(options.file.content)} bytes")
    if options.in_manner is Manner.REFUSING:
        raise Refusal("No")
    if options.in_manner is Manner.SLOWLY:
        await asyncio.sleep(0.05)
    again = Button(label="Again", command="say", options=dict(context.typed), once=True)
    files = [File(name="said.txt", content=b"Said")] if options.text == "file" else []
    lines = [escape(options.text)] * options.times
    public = Message(headline="Said", lines=lines, buttons=[again], files=files)
    secret = Message(lines=["Psst"], files=files) if options.in_manner is Manner.SECRETLY else None
    return Reply(public, secret)


@pytest.fixture
def commands():
    return Commands([group])


async def test_an_open_reply_is_the_first_response(server):
    result = await server.slash("say", text="hello")
    assert not result.ephemeral
    assert words(result.response) == "Said\nhello"
    assert result.followups == []


async def test_a_secret_goes_first_so_that_the_options_stay_hidden(server):
    result = await server.slash("say", text="hello", in_manner="secretly")
    assert result.ephemeral
    assert words(result.response) == "Psst"
    (notice,) = result.followups
    assert not notice.ephemeral
    assert notice.content == "-# By ada\n**Said**"
    assert words(notice) == "Said\nhello"


async def test_only_the_caller_sees_a_refusal(server):
    result = await server.slash("say", text="hello", in_manner="refusing")
    assert result.ephemeral
    assert words(result.response) == "No."
    assert result.followups == []


async def test_slow_work_is_deferred_privately_and_then_posted(server, monkeypatch):
    monkeypatch.setattr(deadline, "PATIENCE_SECONDS", 0.001)
    result = await server.slash("say", text="hello", in_manner="slowly")
    assert server.first_responses[0]["type"] == DEFERRED
    assert result.ephemeral
    assert words(result.followups[0]) == "Said\nhello"
    assert not result.followups[0].ephemeral


async def test_the_placeholder_is_gone_once_the_result_is_posted(server):
    await server.slash("say", text="file")
    assert server.first_responses[0]["data"]["flags"] == MessageFlags(ephemeral=True).value
    assert list(map(words, server.channel.history(viewer=server.ada))) == ["Said\nfile"]


async def test_a_placeholder_that_cannot_be_deleted_posts_nothing_twice(server):
    server.env.inject_error("DELETE", "/webhooks/*", status=404, code=10008)
    await server.slash("say", text="file")
    seen = server.channel.history(viewer=server.ada)
    assert list(map(words, seen)) == ["Done. Posting the result…", "Said\nfile"]


async def test_a_download_is_deferred(server):
    result = await server.slash("say", text="-", file=("a.mtf", b"12345"))
    assert server.first_responses[0]["type"] == DEFERRED
    assert words(result.followups[0]) == "5 bytes"


async def test_a_huge_file_is_refused(server):
    result = await server.slash("say", text="-", file=("a.mtf", bytes(MAX_UPLOAD_BYTES + 1)))
    assert "too large" in words(result.response)
    assert result.followups == []


async def test_a_long_reply_keeps_its_start_and_attaches_the_whole(server):
    result = await server.slash("say", text="ten_letter", times=5000)
    (posted,) = result.followups
    assert words(posted).startswith("Said\nten_letter\n")
    assert words(posted).endswith("more lines in the attached file.")
    (attached,) = posted.attachments
    assert attached.size == len("Said") + 5000 * len("\nten_letter")


@pytest.mark.parametrize("options", [{"text": "long", "times": 5000}, {"text": "file"}])
async def test_no_file_rides_on_the_first_response(server, options):
    result = await server.slash("say", **options)
    assert server.first_responses[0]["type"] == DEFERRED
    assert result.ephemeral
    assert result.followups[0].attachments


async def test_a_secret_file_fills_in_a_private_deferral(server):
    result = await server.slash("say", text="file", in_manner="secretly")
    assert server.first_responses[0]["type"] == DEFERRED
    assert result.ephemeral
    assert result.response.attachments


async def test_nobody_is_pinged(server):
    await server.slash("say", text="@everyone", in_manner="secretly")
    sent = [request.json for request in server.env.http_requests if request.method == "POST"]
    bodies = [body.get("data", body) for body in sent]
    assert [body["allowed_mentions"] for body in bodies] == [{"parse": []}] * 2


async def test_a_button_outlives_a_restart_and_works_once(server):
    result = await server.slash("say", text="hello")
    await server.restart()
    pressed = await server.bob.click(result.response, label="Again")
    assert words(pressed.response) == "Said\nhello"
    assert pressed.response.content == "-# By bob\n**Said**"
    again = await server.bob.click(result.response, label="Again")
    assert again.ephemeral
    assert "has been used" in words(again.response)


async def test_autocomplete(server):
    choices = await server.ada.autocomplete(server.channel, "say", "text", "ab")
    assert [choice["value"] for choice in choices] == ["abab"]


@pytest.mark.parametrize("pressed", [False, True])
@pytest.mark.parametrize("patience", [0.001, 60], ids=["deferred", "at once"])
async def test_a_fault_in_posting_gives_a_reference(server, monkeypatch, caplog, pressed, patience):
    posted = (await server.slash("say", text="hello", in_manner="slowly")).response
    monkeypatch.setattr(deadline, "PATIENCE_SECONDS", patience)
    monkeypatch.setattr(respond, "compose", lambda *_: 1 / 0)
    if pressed:
        result = await server.bob.click(posted, label="Again")
    else:
        result = await server.slash("say", text="hello", in_manner="slowly")
    apology = result.followups[-1] if result.followups else result.response
    assert apology.ephemeral
    assert f"reference {apology.content.split()[-1].rstrip('.')}" in caplog.text
    assert "ZeroDivisionError" in caplog.text
    server.env.errors.clear()
    caplog.clear()
