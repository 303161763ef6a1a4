"""Whatever a panel offers can be done, and every screen leads on."""

import random

import pytest

from tests.support.battle import EDITIONS
from tests.support.lances import PLAYERS
from tests.support.lines import add
from tests.support.teams import START_IN_SEQUENCE, TEAMS
from tests.support.thumb import tap_at_random

FORCES = {
    "red": ("Raven", "Hatchetman", "Helepolis", "Pegasus", "Foot Platoon", "Warrior H-7"),
    "blue": ("Mad Cat", "Jenner", "Chaparral", "Elemental", "Demolisher", "Stuka"),
}
ASIDE = ("More", "End the game", "New game", "Map", "Units", "What I missed", "Ammunition")
EXPECTED = {"Go", "Aim"}
GUN = "Mobile Long Tom"


async def combined_arms(table, edition, sequence):
    """They begin a few hexes apart. Without a sequence it is a friendly game."""
    await table.play(f"/game set edition value:{edition}", "/map size columns:10 rows:9", *TEAMS)
    await table.play("/hex set 0504 terrain:light-woods", "/hex set 0605 level:1")
    for (team, player), row in zip(PLAYERS.items(), (7, 3), strict=True):
        await table.play(f"as {player}", add(GUN, f"{team} gun", "offboard:1 maps"))
        for column, design in enumerate(FORCES[team], 3):
            place = f"hex:{column:02}{row:02}" if column % 3 or sequence in (None, "free") else ""
            await table.play(add(design, design, place))
    if sequence:
        await table.play(f"/game set sequence value:{sequence}", *START_IN_SEQUENCE)


@pytest.mark.parametrize("sequence", ["alternating", "by-side", "free", None])
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.usefixtures("undrawn")
async def test_nothing_that_is_offered_is_refused(table, edition, sequence):
    await combined_arms(table, edition, sequence)
    chance, tapped = random.Random(f"{edition} {sequence}"), set()
    for visit, player in enumerate([*PLAYERS.values()] * 20):
        if visit >= 12 and tapped >= EXPECTED:
            break
        tapped.update(await tap_at_random(table, player, chance, 10, never=ASIDE))
    assert tapped >= EXPECTED
