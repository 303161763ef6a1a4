"""A sixth round, which exists in a file alone."""

from tests.support.discord import words

FLECHETTE = b"""
[flechette]
title = "flechette shell"
effect = "cluster"
figures = { radius = 2, damage = 1 }
guns."Long Tom" = { infantry_dice = 3 }
"""


async def test_a_round_from_a_file_is_offered_explained_and_fired_after_a_restart(server):
    await server.slash("game house-rules", file=("ours.toml", FLECHETTE))
    await server.restart()

    offered = await server.ada.autocomplete(server.channel, "artillery fire", "ammo", "fle")
    assert [choice["value"] for choice in offered] == ["flechette"]
    explained = await server.slash("rule", topic="flechette")
    assert "Long Tom: 3D6 to infantry, 1 to others, in 19 hexes" in words(explained.response)

    await server.slash("unit add", design="Atlas AS7-D", name="Atlas", hex="0810")
    shot = await server.slash(
        "artillery fire",
        gun="Long Tom",
        ammo="flechette",
        hex="0808",
        rolled="to-hit=11 location=7",
    )
    assert words(shot.response).startswith("Long Tom flechette shell hits 0808")
    assert "47 → 46" in words(shot.response)
