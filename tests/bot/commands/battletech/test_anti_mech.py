"""`/anti-mech`, its screen in the panel, and swarmers and riders in files."""

import json
import random

import pytest

from tests.support.lines import ATLAS, add, armor_lost, platoon, sheet
from tests.support.teams import START_IN_SEQUENCE, TEAMS
from tests.support.thumb import tap_at_random
from tests.support.troops import suits

pytestmark = pytest.mark.usefixtures("undrawn")

TOADS = add("Elemental", "Toads", "hex:0808")
SWARM = "/anti-mech attacker:Toads kind:swarm target:Atlas rolled:to-hit=12"


async def berth(table):
    data = await sheet(table, "Toads")
    return data["carrier"], data["berth"], data["hex"]


@pytest.fixture
def clamped(tmp_path):
    (tmp_path / "suits.blk").write_bytes(suits("BA-Magnetic Clamp"))
    return f"/unit import file:{tmp_path / 'suits.blk'} name:Toads hex:0808"


async def test_the_odds_are_those_of_the_attack(table):
    await table.play(ATLAS, TOADS)
    odds = await table.data("/odds anti-mech attacker:Toads kind:leg target:Atlas")
    assert odds == {"needed": [4], "chance": pytest.approx(33 / 36)}
    made = await table.data("/anti-mech attacker:Toads kind:leg target:Atlas")
    assert (made["shots"][0]["needed"], await armor_lost(table)) == (4, {"RL": 4})


async def test_a_leg_attack_on_paper_says_what_to_mark(table):
    await table.play(TOADS)
    data = await table.data("/anti-mech attacker:Toads kind:leg target:mech rolled:critical=7")
    assert data["damage"] == {"RL": 4}


async def test_swarmers_go_along_strike_once_a_turn_and_let_go(table):
    await table.play(ATLAS, TOADS, SWARM, "/turn end", "/unit move Atlas path:F")
    await table.play("/anti-mech attacker:Toads kind:swarm rolled:location=7", "/turn end")
    assert await armor_lost(table) == {"CT": 15}
    assert "swarmed by Toads" in await table.text("/unit list")
    await table.play("/unit move Toads")
    assert await berth(table) == (None, None, "0807")


async def test_a_swarm_outlasts_a_game_file_a_repair_and_an_undo(table, tmp_path):
    await table.play(ATLAS, TOADS, SWARM, "/unit repair Atlas", "/unit repair Toads")
    (tmp_path / "game.json").write_bytes(
        (await table.play("/game export")).private.files[0].content
    )
    await table.play("/unit remove Atlas")
    assert await berth(table) == (None, None, "0808")
    await table.play("/undo")
    assert await berth(table) == ("Atlas", "swarming", None)
    await table.play("/unit edit Toads field:swarming value:none")
    assert await berth(table) == (None, None, "0808")
    await table.play("in other", f"/game import file:{tmp_path / 'game.json'}")
    assert await berth(table) == ("Atlas", "swarming", None)
    assert await table.data("/odds anti-mech attacker:Atlas kind:swat limb:left")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/anti-mech attacker:Atlas kind:leg target:Toads", "Only infantry and battle armor"),
        ("/anti-mech attacker:Atlas kind:swat", "Nobody is swarming"),
        ("/anti-mech attacker:Toads kind:swat", "Only a 'Mech"),
        ("/anti-mech attacker:Toads kind:leg", "give target"),
        ("/anti-mech attacker:Toads kind:leg target:Atlas limb:left", "leave out limb"),
        ("/anti-mech attacker:Toads kind:swarm target:mech", "on the roster"),
        ("/unit move Toads outside:true", "give carrier"),
        ("/unit edit Toads field:swarming value:Toads", "cannot be swarmed"),
    ],
)
async def test_refusals(table, line, reason):
    await table.play(ATLAS, TOADS)
    assert reason in await table.refusal(line)


async def test_a_swarm_and_a_swat_by_taps_in_a_started_game(table):
    await table.play(*TEAMS, add("Elemental", "Toads", "hex:0808 piloting:0"))
    await table.play("as bob", f"{ATLAS} piloting:0", *START_IN_SEQUENCE)

    async def until(phase):
        while (now := await table.data("/turn show"))["phase"] != phase:
            await table.play("as ada" if "red" in now["waiting"] else "as bob", "/turn ready")

    await until("weapon attack")
    await table.play("as ada", "/play", "press Legs and swarms")
    declared = await table.play("choose Attack: Toads: swarm attack on Atlas")
    assert declared.public is None
    assert "swarm attack" not in await table.text("as bob", "/turn show")
    await until("physical attack")
    await table.play("as bob", "/play", "press Swat", "choose Attack: Atlas: swat (left)")
    assert await berth(table) == ("Atlas", "swarming", None)
    await table.play("/turn ready")
    assert await berth(table) == (None, None, "0808")


async def test_riders_mount_by_taps_and_keep_their_place_in_a_roster_file(table, clamped, tmp_path):
    await table.play(clamped, add("Manticore", "Tank", "hex:0808"), "/play", "press Move")
    await table.play("choose Something else: Ride Tank")
    assert await berth(table) == ("Tank", "riding", None)
    assert "MP 3/5" in await table.text("/unit show Tank")
    roster = (await table.play("/unit export format:roster")).private.files[0]
    assert json.loads(roster.content)["units"][0]["outside"]
    (tmp_path / roster.name).write_bytes(roster.content)
    await table.play("/unit remove Toads", "/unit remove Tank")
    await table.play(f"/unit import file:{tmp_path / roster.name}")
    assert await berth(table) == ("Tank", "riding", None)


@pytest.mark.parametrize("sequence", ["alternating", "free", None])
async def test_nothing_offered_at_close_quarters_is_refused(table, clamped, tmp_path, sequence):
    await table.play("/game set edition value:core-2026", "/map size columns:9 rows:9", *TEAMS)
    await table.play(clamped, add("Jenner", "Mount", "hex:0808"))
    await table.play("/unit move Toads carrier:Mount", platoon("Grunts", "0707"))
    await table.play("as bob", add("Atlas AS7-D", "Atlas", "hex:0707"), add("Elemental", "Frogs"))
    await table.play("/unit edit Frogs field:swarming value:Mount")
    if sequence:
        await table.play(f"/game set sequence value:{sequence}", *START_IN_SEQUENCE)
    chance = random.Random(sequence or "friendly")
    for player in ["ada", "bob"] * 4:
        await tap_at_random(
            table, player, chance, 8, never=("More", "End the game", "Map", "Units")
        )
    (tmp_path / "game.json").write_bytes(
        (await table.play("/game export")).private.files[0].content
    )
    await table.play("in other", f"/game import file:{tmp_path / 'game.json'}")
