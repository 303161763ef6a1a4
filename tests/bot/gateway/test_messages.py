import pytest
from discord import Permissions

from bot.base.reply import File, Message
from bot.gateway.messages import MAX_CONTENT, MAX_PINGS, compose
from tests.support.discord import fits

LARGEST_ID = 2**64 - 1
LONGEST_NAME = "🎲" * 32 + " (@" + r"\_" * 32 + ")"


@pytest.mark.parametrize("lines", [["🎲" * 1500], ["🎲" * 20] * 200])
@pytest.mark.parametrize("pings", [0, MAX_PINGS])
@pytest.mark.parametrize("attaching", [True, False])
def test_a_post_without_an_embed_fits_in_its_content(lines, pings, attaching):
    message = Message(lines=lines, pings=[str(LARGEST_ID - n) for n in range(1, pings + 1)])
    post = compose(message, may=Permissions(attach_files=attaching))
    content = post.content(LONGEST_NAME)
    assert not post.embed
    assert "🎲" * 20 in content
    assert len(content.encode("utf-16-le")) // 2 <= MAX_CONTENT
    assert (bool(post.files), "/history" in content) == (attaching, not attaching)


def test_a_file_that_may_not_be_attached_is_left_out_with_a_word():
    message = Message(lines=["The map"], files=[File(name="map.png", content=b"")])
    post = compose(message, may=Permissions(embed_links=True))
    assert (post.files, post.embed.image.url) == ([], None)
    assert post.text == "The map"
    assert "Attach Files" in post.embed.description


def test_whose_move_it_is_survives_a_reply_that_is_cut():
    message = Message(lines=["x" * 90] * 90, footer="**Next:** team red to move a unit.")
    assert (fits(message), compose(message).text.endswith(message.footer)) == (True, True)


@pytest.mark.parametrize("first", ["🎲" * 900, "```\na table\n```"], ids=["long", "code"])
def test_a_first_line_that_cannot_stand_alone_stays_in_the_embed(first):
    post = compose(Message(lines=[first, "More"]))
    assert (post.text, post.embed.description) == ("", f"{first}\nMore")
