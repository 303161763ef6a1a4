"""The ready-made forces are even, fit every map, and bring the founding rules into play."""

from itertools import product

import pytest

from bot.commands.game.new.draft import Draft
from bot.commands.shared.new_games import NEW_GAMES
from rules.audience import BYSTANDER
from rules.battletech.forces.ready_made import pairs
from rules.battletech.movement.mover import stranded_by
from rules.battletech.ruleset.editions import ruleset_for
from rules.battletech.state.battle import Battle
from rules.battletech.turn.deployment import ZONE_DEPTH, edge_of
from rules.dice.source import Dice
from rules.game import Game
from rules.records import Records
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.roster import squads

BATTLETECH, WARSTRIKE = NEW_GAMES["BattleTech"], NEW_GAMES["WarStrike"]


async def laid_out(kind, map_, forces, edition=None):
    game = Game(Records(), Dice(), BYSTANDER)
    await Draft(kind, edition, map_, forces, "alternating").lay_out(game, ["red", "blue"])
    return game


@pytest.mark.parametrize("edition", BATTLETECH.editions)
@pytest.mark.parametrize("pair", pairs().values(), ids=pairs())
def test_both_sides_are_within_three_percent(pair, edition):
    rules = ruleset_for({"edition": edition})
    assert pair.value(0, rules).points == pytest.approx(pair.value(1, rules).points, rel=0.03)


@pytest.mark.parametrize("points", [3000, 4500, 6000, 8000])
def test_there_are_lances_at_each_usual_value(points):
    values = [pair.value(0, ruleset_for({})).points for pair in pairs().values()]
    assert pytest.approx(points, rel=0.02) in values


@pytest.mark.parametrize("edition", BATTLETECH.editions)
async def test_the_menu_and_the_summary_give_the_same_values(table, edition):
    pair, rules = pairs()["Guided missiles"], ruleset_for({"edition": edition})
    invitation = await table.text(f"/game new forces:Guided missiles edition:{edition}")
    assert [invitation.count(f"{pair.value(side, rules).points:,}") for side in (0, 1)] == [2, 2]


@pytest.mark.parametrize("map_", BATTLETECH.maps())
async def test_every_unit_stands_on_a_legal_hex_near_its_edge(map_):
    for forces, edition in product(BATTLETECH.forces(), BATTLETECH.editions):
        battle = Battle(await laid_out(BATTLETECH, map_, forces, edition))
        on_map = [unit for unit in battle.roster().values() if not unit.offboard]
        assert len({unit.hex for unit in on_map}) == len(on_map) > 1
        for unit in on_map:
            assert edge_of(battle, unit.team).depth_of(unit.hex, battle.board.last) <= ZONE_DEPTH
            assert not stranded_by(battle, unit)


async def test_a_battery_stands_behind_its_own_edge():
    roster = Battle(await laid_out(BATTLETECH, "Rolling Hills", "Big guns")).roster()
    behind = [roster[f"{team} Battery"].offboard.direction for team in ("Red", "Blue")]
    assert behind == ["south", "north"]


@pytest.mark.parametrize("map_", WARSTRIKE.maps())
async def test_the_squads_of_each_side_stand_on_like_ground(map_):
    for forces in WARSTRIKE.forces():
        placed = [
            each.position for each in squads(await laid_out(WARSTRIKE, map_, forces)).values()
        ]
        half = len(placed) // 2
        for red, blue in zip(placed[:half], placed[half:], strict=True):
            assert (red.point.y, red.elevation) == (48 - blue.point.y, blue.elevation)
        assert len({at.point for at in placed}) == len(placed)


async def test_the_usual_patrols_carry_every_founding_weapon_rule():
    game = await laid_out(WARSTRIKE, "Farmland", "Patrols")
    red = [squad for squad in squads(game).values() if squad.team == "red"]
    names = {name for squad in red for model in squad.models for name in model}
    weapons = [ruleset_of(game).weapons[name] for name in names]
    assert {weapon.type for weapon in weapons} == {"rifle", "pistol", "heavy", "thrown"}
    assert {weapon.shot for weapon in weapons} == {"slug", "laser", "plasma", "grenade"}
    assert {"rapid-fire", "assault", "overloadable"} <= {e for w in weapons for e in w.effects}
    assert any(squad.stabilized for squad in red)


@pytest.mark.parametrize("edition", BATTLETECH.editions)
async def test_the_usual_lance_can_fire_all_five_rounds(table, edition):
    await table.play(f"/game new map:Open Farmland edition:{edition}")
    for name, hex_ in (("Red Marksman", "0815"), ("Red Raven", "0809"), ("Blue Raven", "0808")):
        await table.play("as bob" if "Blue" in name else "as ada")
        await table.play(*(["press Join blue"] * ("Blue" in name)), f"/unit edit {name} hex:{hex_}")
    await table.play("/game start", "as ada", "/game start", "/turn ready", "as bob", "/turn ready")
    await table.play(
        "/turn ready", "as ada", "/turn ready", "/tag unit:Red Raven target:Blue Raven"
    )
    for ammo in ("homing", "cbu", "inferno", "apfs", "mines"):
        shot = f"/artillery fire gun:Red Marksman ammo:{ammo} target:Blue Raven direct:true"
        assert "declared" in await table.data(shot)
        await table.play("/undo")
