"""`/attack`, `/melee`, `/piloting` and `/odds attack`, as players type them."""

import pytest

from bot.commands import all_commands
from tests.support.lines import ATLAS, add, armor_lost, sheet
from tests.support.table import said
from tests.support.teams import START

ENEMY = add("Atlas AS7-D", "Enemy", "hex:0807 facing:south")
FIRE = "/attack attacker:Atlas target:Enemy weapons:AC/20"
REPLY = "/attack attacker:Enemy target:Atlas weapons:AC/20"


async def start(table, *setup):
    await table.play("/game join team:Red", ATLAS, *setup, "as bob", "/game join team:Blue", ENEMY)
    await table.play("/game set option:entered-dice value:on", "as ada")
    await table.session.enter("press Approve")
    await table.play(*START)


async def test_the_reply_leads_with_the_total_by_location(table):
    await table.play(ATLAS, ENEMY)
    response = await table.play(f"{FIRE}, 2x Medium Lasers rolled:to-hit=4,3,9 location=7,4")
    assert response.public.headline == (
        "Atlas fires at Enemy and hits with 2 of 3 (CT 20, RA 5): it takes 25 damage"
    )
    assert "Atlas: 13 heat, for 0 at the turn's end; 9 AC/20 shots left" in said(response)
    assert response.data["shots"][1] == {"weapon": "Medium Laser", "needed": 4, "hit": False}


async def test_with_no_weapons_it_offers_them(table):
    await table.play(ATLAS, ENEMY)
    offer = await table.play("/attack attacker:Atlas target:Enemy")
    assert offer.public is None
    assert "AC/20 4+, 91.7%\n- 18.33 damage, 7 heat (Gunnery 4)" in said(offer)
    assert "2× Medium Laser 4+, 91.7%\n- 4.58 damage, 3 heat each" in said(offer)
    assert await armor_lost(table, "Enemy") == {}
    await table.play("press 2x Medium Laser")
    assert await armor_lost(table, "Enemy") == {"RT": 10}


async def test_with_no_roster(table):
    line = "/attack weapons:Clan ER PPC, 2x 3 table:kick range:8 rolled:to-hit=6,4,2 location=1,6"
    assert (await table.data(line))["damage"] == {"RL": 15, "LL": 3}
    assert "use /tag" in await table.refusal("/attack weapons:TAG")
    assert "Name the weapons" in await table.refusal("/attack")


async def test_odds_change_nothing(table):
    await table.play(ATLAS, ENEMY, "/unit edit unit:Atlas heat:27")
    response = await table.play(FIRE.replace("/attack", "/odds attack"))
    assert response.data["chance"] == pytest.approx(15 / 36)
    assert response.data["mean"] == pytest.approx(20 * 15 / 36)
    assert "14 at the turn's end: −2 MP, +2 to hit and 4+ to avoid a shutdown" in said(response)
    assert (await sheet(table, "Atlas"))["ammo"]["AC/20"] == 10


async def test_a_bins_round_can_be_corrected(table):
    await table.play(ATLAS, ENEMY, "/attack attacker:Atlas target:Enemy weapons:SRM 6")
    inferno = "/attack attacker:Atlas target:Enemy weapons:SRM 6 ammo:inferno"
    assert "/unit edit" in await table.refusal(inferno)
    await table.play("/unit edit unit:Atlas field:round 3 value:inferno", inferno)
    assert (await sheet(table, "Enemy"))["burning"] == 3


async def test_a_kick_and_its_piloting_roll(table):
    await table.play(ATLAS, ENEMY)
    kick = await table.text("/melee attacker:Atlas target:Enemy kind:kick")
    assert "Enemy owes 2 piloting rolls" in kick
    assert (await table.data("/piloting unit:Enemy rolled:piloting=6,5,12"))["success"] is False
    assert "stands up" in await table.text("/piloting unit:Enemy")


async def test_declared_fire_is_secret_and_simultaneous(table):
    await start(table)
    assert (await table.play(FIRE)).public is None
    assert "Declared by Atlas: AC/20 at Enemy" in await table.text("/turn show")
    assert "Declared" not in await table.text("as bob", "/turn show")
    assert await armor_lost(table, "Enemy") == {}
    await table.play(REPLY, "/melee attacker:Enemy target:Atlas kind:kick", "/turn phase", "as ada")
    closing = await table.play("/turn phase rolled:location=12")
    assert [shot["weapon"] for shot in closing.data["shots"]] == ["AC/20", "AC/20"]
    assert (
        "A declared attack by Enemy cannot be made. Enemy is destroyed and cannot attack.\n"
        in said(closing)
    )
    assert await armor_lost(table) == {"RT": 20}


async def test_entered_dice_never_feed_the_other_sides_attack(table):
    await start(table)
    await table.play(FIRE, "/turn end", "as bob", REPLY)
    closing = await table.play("/turn end rolled:to-hit=2")
    assert [shot["hit"] for shot in closing.data["shots"]] == [True, False]


async def test_a_declared_shot_uses_the_numbers_of_the_phases_end(table):
    await start(table)
    await table.play(f"{FIRE}, LRM 20", "/turn phase", "as bob")
    await table.play("/unit edit unit:Enemy hex:0801 facing:north", "as ada", "press Approve")
    closing = await table.play("/turn phase", "as bob", "/turn phase")
    assert [shot["needed"] for shot in closing.data["shots"]] == [8, 4]


async def test_a_declaration_counts_against_the_next_and_can_be_withdrawn(table):
    await start(table)
    await table.play(FIRE, "/attack attacker:Atlas target:Enemy weapons:SRM 6")
    assert "AC/20 has already been used" in await table.refusal(FIRE)
    assert "2 declared attacks withdrawn" in await table.text("press Withdraw")
    assert (await table.play("/turn phase", "as bob", "/turn phase")).data["shots"] == []


async def test_a_hidden_unit_is_revealed_only_when_its_attack_is_rolled(table):
    await start(table, add("Hunchback HBK-4G", "Ambush", "hex:0809 hidden:true"))
    await table.play("/attack attacker:Ambush target:Enemy weapons:AC/20", "/turn phase", "as bob")
    assert "Ambush" not in (await table.data("/unit list"))["units"]
    assert "Ambush fires at Enemy" in await table.text("/turn phase")


@pytest.mark.parametrize(
    "line",
    [
        "/attack target:Enemy weapons:AC/20",
        "/attack attacker:Atlas target:Enemy weapons:50",
        f"{FIRE} range:1",
        f"{FIRE} table:punch",
    ],
)
async def test_what_the_bot_cannot_check_needs_approval(table, line):
    await start(table)
    await table.play(line)
    assert "Declared" not in await table.text("/turn show")
    await table.play("as bob", "press Approve")
    assert "Declared" in await table.text("as ada", "/turn show")


async def test_nobody_fires_the_other_sides_unit(table):
    await start(table)
    assert "belongs to team Blue" in await table.refusal(REPLY)


@pytest.mark.parametrize("name", ["attack", "odds attack"])
def test_the_parties_and_the_weapons_are_offered_first(name):
    assert list(all_commands()[name].options.parameters())[:3] == ["attacker", "target", "weapons"]


async def test_a_vehicle_is_promised_no_heat(table):
    await table.play(ATLAS, add("Manticore", "Tank", "hex:0812"))
    offer = await table.text("/attack attacker:Tank target:Atlas")
    assert "heat" not in offer
    assert "Together: " in offer


async def test_a_second_thunder_salvo_at_one_hex_has_no_second_target(table):
    salvo = "/attack attacker:Archer hex:0801 weapons:LRM 20 ammo:thunder"
    first = await table.play(add("Archer", "Archer", "hex:0808"), salvo)
    second = await table.play(salvo)
    assert [each.data["shots"][0]["needed"] for each in (first, second)] == [0, 0]


async def test_a_declared_attack_goes_when_its_targets_joining_is_undone(table):
    await start(table)
    await table.play("as bob", add("Locust", "Late", "hex:0806"), "as ada", "/game approve")
    await table.play("/attack attacker:Atlas target:Late weapons:AC/20")
    await table.play("as bob", "/undo", "as ada", "/game approve")
    assert "Declared" not in await table.text("/turn show")
