"""Whatever was accepted can be resolved, and what is too much is refused when it is ordered."""

import pytest

from rules.audience import BYSTANDER
from rules.battletech import declarations
from rules.battletech.artillery import firing
from rules.battletech.artillery.orders import Order
from rules.battletech.damage.steps import Marked
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.hexes import Direction, Hex
from rules.battletech.turn import finish_turn
from rules.battletech.upkeep import set_hex
from rules.refusal import Refusal
from tests.support.attacks import ATLAS
from tests.support.battle import battle_with, deploy, steps


def dice_rolled(battle):
    return sum(len(roll.faces) for roll in battle.dice.seen_by(BYSTANDER))


def test_the_most_shells_on_paper_targets():
    battle = battle_with()
    order = Order(ammo="standard", hex=Hex(8, 8), target="20 mech", range="2 maps", to_hit=2)
    for guns in (12, 12, 12, 12, 12, 12, 3):
        firing.fire(battle, f"{guns}x Long Tom", order)
    with pytest.raises(Refusal, match="6,000 hits"):
        firing.fire(battle, "Long Tom", order)
    firing.fire(battle, "Long Tom", Order(ammo="standard", hex=Hex(20, 20), range="2 maps"))
    battle.game.next_turn()
    finish_turn(battle)
    assert len(steps(battle, Marked)) == 75 * 20 * 4
    assert not firing.known_shells(battle)


def test_the_most_declared_fire():
    battle = battle_with(draw=lambda sides: max(1, sides - 1))
    orders = [
        FireOrder(target=deploy(battle, ATLAS).id, weapons="40x LRM 20", to_hit=2)
        for _ in range(38)
    ]
    for order in orders[:-1]:
        declarations.declare(battle, order)
    with pytest.raises(Refusal, match="6,000 hits"):
        declarations.declare(battle, orders[-1])
    finish_turn(battle)
    assert dice_rolled(battle) > 10_000
    assert not declarations.known_declarations(battle)


def test_a_large_forest_fire():
    battle = battle_with()
    battle.board.lay_out(wind=Direction.NORTHEAST)
    for column in range(1, 61):
        for row in range(1, 100):
            set_hex(battle, Hex(column, row), "heavy-woods", column % 2 == 1, None)
    battle.game.next_turn()
    finish_turn(battle)
    assert dice_rolled(battle) > 10_000
