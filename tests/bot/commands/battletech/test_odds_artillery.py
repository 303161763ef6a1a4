"""The figures are worked out here a second way, with icepool, from the rules as printed."""

import pytest
from icepool import d6

from rules.audience import REFEREE, Viewer
from rules.dice.source import Dice
from rules.game import CLOCK, Clock, Game
from rules.records import Records
from rules.snapshot import Snapshot

TWO_DICE = 2 @ d6
ATLAS = "/unit add design:Atlas AS7-D name:Atlas hex:0808"


def at_least(number):
    return float(TWO_DICE.probability(">=", number))


def exactly(number):
    return float(TWO_DICE.probability(number))


CRITICAL = at_least(8)
THROUGH_ARMOR = exactly(2) * CRITICAL


async def test_apfs_on_paper(table):
    data = await table.data("/odds artillery gun:Thumper ammo:apfs")
    damage = TWO_DICE.map(lambda n: 0 if n == 2 else 2 if n < 6 else 3 if n < 12 else 5)
    # By the APFS roll: a bounce, a scratch, a penetration, and one with two critical checks.
    checks = {0: at_least(3) - at_least(6), 1: at_least(6) - exactly(12), 2: exactly(12)}
    critical = sum(p * (1 - (1 - THROUGH_ARMOR) * (1 - CRITICAL) ** n) for n, p in checks.items())
    assert data["chance"] == pytest.approx(at_least(9))
    assert data["mean"] == pytest.approx(at_least(9) * float(damage.mean()))
    assert data["critical"] == pytest.approx(at_least(9) * critical)


async def test_a_near_miss_still_hurts(table):
    data = await table.data("/odds artillery gun:Long Tom")
    hit, near = at_least(11), (1 - at_least(11)) / 6
    assert data["mean"] == pytest.approx(20 * hit + 10 * near)
    spared = 1 - THROUGH_ARMOR
    assert data["critical"] == pytest.approx(hit * (1 - spared**4) + near * (1 - spared**2))


async def test_each_group_finds_the_armor_that_the_last_left(table):
    await table.play(ATLAS, "/artillery register hex:0808")
    data = await table.data("/odds artillery gun:Sniper target:Atlas")
    # The head's 9 points stop one group of 5, and not a second.
    two_to_the_head = exactly(12) ** 2 * CRITICAL
    assert (data["chance"], data["mean"]) == (1, 10)
    assert data["critical"] == pytest.approx(1 - (1 - THROUGH_ARMOR) ** 2 + two_to_the_head)


async def test_cbu_dice_against_each_platoon(table):
    data = await table.data("/odds artillery gun:Sniper ammo:cbu target:3 infantry, mech to-hit:7")
    caught = at_least(7) + (1 - at_least(7)) / 6
    means = [unit["mean"] for unit in data["units"].values()]
    assert means == pytest.approx([caught * float((4 @ d6).mean())] * 3 + [caught * 4])


async def test_a_battery_adds_up(table):
    data = await table.data("/odds artillery gun:2x Sniper ammo:homing")
    assert data["chance"] == pytest.approx(1 - (1 - at_least(4)) ** 2)
    assert data["mean"] == pytest.approx(2 * float((TWO_DICE >= 4).if_else(10, 5).mean()))


async def test_a_platoon_loses_no_more_than_it_has(table):
    await table.play("/unit add design:Foot Platoon name:Foot hex:0808 troopers:12")
    assert (await table.data("/odds artillery gun:3x Sniper hex:0808 to-hit:2"))["mean"] == 12


async def test_a_homing_shell_is_reckoned_as_if_its_target_were_marked(table):
    response = await table.play(ATLAS, "/odds artillery gun:Long Tom ammo:homing target:Atlas")
    assert response.data["chance"] == pytest.approx(at_least(4))
    assert "TAG will mark the target" in response.private.text


async def test_a_miss_puts_the_neighbors_at_risk(table):
    await table.play(ATLAS)
    response = await table.play("/odds artillery gun:Thumper ammo:inferno hex:0803")
    assert response.data["units"]["Atlas"]["burning"] == pytest.approx((1 - at_least(11)) / 36)
    assert "- North: 0802, 0801, off the map" in response.private.lines
    assert response.private.files[0].content.startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "shot",
    [
        "gun:Sniper hex:0808 spotter:0 gunnery:3",
        "gun:Thumper ammo:apfs target:Atlas modifier:-2",
        "gun:Long Tom target:Atlas direct:true",
    ],
)
async def test_the_number_is_the_one_that_firing_needs_and_nothing_changes(table, shot):
    sheet = (await table.play(ATLAS, "/unit show Atlas")).data
    odds = await table.play(f"/odds artillery {shot}")
    assert odds.rolls == []
    assert await table.data("/unit show Atlas") == sheet
    (impact,) = (await table.data(f"/artillery fire {shot}"))["impacts"]
    assert odds.data["needed"] == [impact["needed"]]


async def test_what_cannot_be_fired_has_no_odds(table):
    shot = "gun:Thumper ammo:apfs target:infantry"
    assert await table.refusal(f"/odds artillery {shot}") == await table.refusal(
        f"/artillery fire {shot}"
    )


def test_odds_are_worked_out_without_what_the_caller_cannot_see():
    game = Game(Records(), Dice(), Viewer("ada"))
    game.records.table(CLOCK)[""] = Clock(turn=7, audience=REFEREE)
    assert Snapshot.of(game).game(Dice()).turn == 1
