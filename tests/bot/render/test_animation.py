"""The animated picture of a battle's turns."""

import io
import random

from PIL import Image, ImageColor

import bot.commands  # noqa: F401 - registers each game's ground
from bot.render.animation import Animation, Counter, backdrop
from bot.render.battletech.map.landscape import Landscape
from bot.render.drawing.liveries import liveries_of
from bot.render.gif import PIXELS
from bot.render.pictures import draw
from bot.render.warstrike.tabletop.view import TabletopView
from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import LAST, Hex
from rules.battletech.maps.ground import Ground, Terrain
from rules.replay import MOST_FRAMES, Frame, Pose
from tests.support.tabletop import tabletop


def test_a_counter_is_where_its_frame_puts_it():
    table, places = TabletopView(tabletop(""), (), {}), [(10, 10), (30, 30)]
    frames = [Frame(system="", turn=n, poses={"a": Pose(at)}) for n, at in enumerate(places)]
    file = draw(Animation(table, {"a": Counter(1, "Line", "red")}, frames), "turns.gif")
    image, ground = Image.open(io.BytesIO(file.content)), backdrop(table, PIXELS)
    red = ImageColor.getrgb(liveries_of(["red"])["red"].color)

    def is_red(frame, place):
        image.seek(frame)
        x, y = ground.locate(place)
        pixel = image.convert("RGB").getpixel((x + 11, y + image.height - ground.image.height + 11))
        return max(abs(one - other) for one, other in zip(pixel, red, strict=True)) < 16

    assert [[is_red(n, at) for at in places] for n in (0, 1)] == [[True, False], [False, True]]


def test_the_largest_map_and_the_longest_game_make_a_small_file():
    chance = random.Random(1)
    grounds = (Ground(), Ground(surface=(Terrain.LIGHT_WOODS,), level=1))
    indexes = tuple(chance.randrange(2) for _ in range(LAST * LAST))
    land = Landscape(Area(Hex(1, 1), Hex(LAST, LAST)), grounds, indexes)
    counters = {str(n): Counter(n, "", ("red", "blue")[n % 2]) for n in range(200)}
    frames = [
        Frame(
            system="",
            turn=turn,
            poses={
                key: Pose((chance.randint(1, LAST), chance.randint(1, LAST)), 60)
                for key in counters
            },
        )
        for turn in range(MOST_FRAMES + 1)
    ]
    content = draw(Animation(land, counters, frames), "turns.gif").content
    image = Image.open(io.BytesIO(content))
    assert (image.format, image.n_frames) == ("GIF", MOST_FRAMES + 1)
    assert len(content) < 5_000_000
