"""Special rounds, capacitors and the rarer weapons, typed and tapped."""

import random

import pytest

from tests.support.arms import slots_of
from tests.support.lines import add, armor_lost
from tests.support.teams import START, TEAMS
from tests.support.thumb import tap_at_random
from tests.support.unit_files import mtf

ENEMY = add("Atlas AS7-D", "Enemy", "hex:0804 facing:south")
TESTBED = mtf(
    heat_sinks="30 Double",
    slots={
        "LA": slots_of("PPC", "ISPPCCapacitor", "TSEMP Cannon"),
        "RA": slots_of("Light PPC", "ISPPCCapacitor", "Bombast Laser"),
        "LT": slots_of(*["Light Machine Gun"] * 3, "ISLMGA", "Thumper Cannon"),
        "RT": slots_of("AC/5", "ISAC5 Ammo", "ISAC5 Ammo", "LRM 5", "ISLRM5 Ammo"),
    },
)


@pytest.fixture
def import_testbed(tmp_path):
    (path := tmp_path / "testbed.mtf").write_bytes(TESTBED)
    return f"/unit import file:{path} name:Testbed hex:0808"


async def test_a_bin_is_loaded_and_follows_the_edition(table, import_testbed):
    await table.play(import_testbed)
    loaded = await table.data("/unit load unit:Testbed ammo:precision bin:2")
    assert loaded["bins"] == ["standard", "precision", "standard"]
    assert "AC/5 precision 10/10" in await table.text("/unit show unit:Testbed")
    await table.play("/game set option:edition value:core-2026")
    assert "AC/5 precision 12/12" in await table.text("/unit show unit:Testbed")
    assert "no bin 9" in await table.refusal("/unit load unit:Testbed ammo:ap bin:9")


async def test_an_import_names_the_rounds_that_it_brings(table, tmp_path):
    design = mtf(slots={"RT": slots_of("AC/5", "ISAC5 Precision Ammo")})
    (path := tmp_path / "sniper.mtf").write_bytes(design)
    assert "AC/5 precision" in await table.text(f"/unit import file:{path}")


async def test_a_capacitor_is_charged_and_fired(table, import_testbed):
    await table.play(import_testbed, ENEMY, "/attack attacker:Testbed charge:PPC (LA)", "/turn end")
    assert "PPC charged" in await table.text("/unit show unit:Testbed")
    await table.play("/attack attacker:Testbed target:Enemy weapons:PPC rolled:to-hit=8 location=7")
    assert await armor_lost(table, "Enemy") == {"CT": 15}


async def test_a_declared_ppc_cannot_charge_nor_a_charging_one_fire(table, import_testbed):
    await table.play(*TEAMS, "as ada", import_testbed, "as bob", ENEMY, *START, "as ada")
    await table.play("/attack attacker:Testbed target:Enemy weapons:PPC")
    assert "free to charge" in await table.refusal("/attack attacker:Testbed charge:PPC")
    assert "Light PPC" in await table.text("/attack attacker:Testbed charge:all")
    refusal = await table.refusal("/attack attacker:Testbed target:Enemy weapons:Light PPC")
    assert "charging" in refusal


async def test_a_spotter_is_kept_for_the_target_that_was_declared_first(table):
    gunners = [add("Atlas AS7-D", name, f"hex:{at}") for name, at in (("A", "0816"), ("B", "0916"))]
    hill = [f"/hex set hex:{at} level:5" for at in ("0814", "0914", "0815", "0915")]
    await table.play(*TEAMS, *hill, "as ada", *gunners, add("Raven", "Eyes", "hex:0808"))
    await table.play("as bob", ENEMY, add("Atlas AS7-D", "Other", "hex:0904"), *START, "as ada")
    await table.play("/attack attacker:B target:Enemy weapons:LRM 20")
    assert "line of sight" in await table.refusal("/attack attacker:A target:Other weapons:LRM 20")
    await table.play("/attack attacker:A target:Enemy weapons:LRM 20")


async def test_each_rare_weapon_has_its_words(table, import_testbed):
    await table.play(import_testbed, ENEMY, "/attack attacker:Testbed charge:all", "/turn end")
    weapons = "PPC, TSEMP, 3x Light Machine Gun (array), Thumper Cannon"
    dice = "to-hit=2,12,12,2 shock=9"
    text = await table.text(
        f"/attack attacker:Testbed target:Enemy weapons:{weapons} rolled:{dice}"
    )
    assert all(words in text for words in ("wrecks it", "interference", "3 guns"))


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.usefixtures("undrawn")
async def test_nothing_that_is_offered_is_refused(table, import_testbed, started):
    await table.play(*TEAMS, "as ada", import_testbed, "as bob", ENEMY, *START * started)
    chance, tapped = random.Random(17), set()
    never = (
        "More",
        "Move",
        "Start",
        "Ready",
        "End the game",
        "Map",
        "Units",
        "New game",
        "Your force",
    )
    for _ in range(10):
        tapped.update(await tap_at_random(table, "ada", chance, 10, never=never))
    assert tapped >= {"Charge one", "Drain", "Rounds" if started else "Round"}
