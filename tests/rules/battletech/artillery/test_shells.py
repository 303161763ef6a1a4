import pytest

from rules.battletech.artillery import firing
from rules.battletech.artillery.steps import Arrived, Fired
from rules.battletech.design.catalog import catalog
from rules.battletech.grid.hexes import Hex
from rules.battletech.turn.phases import finish_turn
from tests.support.attacks import artillery_order
from tests.support.battle import battle_with, deploy, steps


@pytest.mark.parametrize("hidden", [False, True])
def test_public_steps_refer_to_a_gun_only_if_it_fired_in_the_open(hidden):
    battle = battle_with()
    design = next(name for name in catalog() if name.startswith("Helepolis"))
    gun = deploy(battle, design, "0830", hidden=hidden)
    firing.fire(battle, artillery_order(battle, gun.name, hex=Hex(8, 3)))
    battle.reveal(gun)
    battle.game.next_turn()
    finish_turn(battle)
    told = [(step.gun.id, step.gun.name) for step in steps(battle, Fired | Arrived)]
    assert told == [(None, "Sniper") if hidden else (gun.id, gun.name)] * 2
