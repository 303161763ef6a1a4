"""Whatever was accepted can be resolved, and what is too much is refused when it is ordered."""

from dataclasses import replace

import pytest

from rules.audience import BYSTANDER, Viewer
from rules.battletech.artillery import firing
from rules.battletech.damage.steps import Marked
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.state.battle import Battle
from rules.battletech.turn import declarations
from rules.battletech.turn.phases import finish_turn
from rules.refusal import Refusal
from tests.support.attacks import ATLAS, artillery_order, fire_order
from tests.support.battle import battle_with, deploy, steps
from tests.support.ground import set_burning, set_terrain


def dice_rolled(battle):
    return sum(len(roll.faces) for roll in battle.dice.seen_by(BYSTANDER))


def test_the_most_shells_on_paper_targets():
    battle = battle_with()
    order = {"hex": Hex(8, 8), "target": "20 mech", "range": "2 maps", "to_hit": 2}
    for guns in (12, 12, 12, 12, 12, 12, 3):
        firing.fire(battle, artillery_order(battle, f"{guns}x Long Tom", **order))
    with pytest.raises(Refusal, match="6,000 hits"):
        firing.fire(battle, artillery_order(battle, "Long Tom", **order))
    firing.fire(battle, artillery_order(battle, "Long Tom", hex=Hex(20, 20), range="2 maps"))
    battle.game.next_turn()
    finish_turn(battle)
    assert len(steps(battle, Marked)) == 75 * 20 * 4
    assert not firing.known_shells(battle)


def test_the_most_declared_fire():
    battle = battle_with(draw=lambda sides: max(1, sides - 1))
    orders = [
        fire_order(battle, None, deploy(battle, ATLAS), "40x LRM 20", to_hit=2) for _ in range(38)
    ]
    for order in orders[:-1]:
        declarations.declare(battle, order)
    with pytest.raises(Refusal, match="6,000 hits"):
        declarations.declare(battle, orders[-1])
    finish_turn(battle)
    assert dice_rolled(battle) > 10_000
    assert not declarations.known_declarations(battle)


def secret_shell(**order):
    secret = {"hex": Hex(8, 8), "range": "2 maps", "secret": True, **order}
    return lambda battle: firing.fire(battle, artillery_order(battle, "Long Tom", **secret))


def declaration(weapons):
    return lambda battle: declarations.declare(
        battle, fire_order(battle, None, None, weapons, to_hit=2)
    )


@pytest.mark.parametrize(
    ("give", "each", "full"),
    [
        (lambda battle: deploy(battle, ATLAS, hidden=True), 200, "400 units"),
        (secret_shell(), 200, "400 shells"),
        (secret_shell(target="20 mech"), 75, "12,000 hits"),
        (declaration("PPC"), 100, "200 declared"),
        (declaration("30x LRM 20"), 50, "12,000 hits"),
    ],
)
def test_two_sides_have_their_limits_in_full_and_a_third_adds_no_more(give, each, full):
    game = battle_with().game
    ada, bob, cy = (Battle(replace(game, actor=Viewer(name))) for name in ("ada", "bob", "cy"))
    for side in [ada, bob] * each:
        give(side)
    with pytest.raises(Refusal, match=full):
        give(cy)


def test_a_large_forest_fire():
    battle = battle_with()
    battle.board.lay_out(wind=Direction.NORTHEAST)
    forest = [Hex(column, row) for column in range(1, 61) for row in range(1, 100)]
    set_terrain(battle, "heavy-woods", *forest)
    set_burning(battle, *(hex_ for hex_ in forest if hex_.column % 2))
    battle.game.next_turn()
    finish_turn(battle)
    assert dice_rolled(battle) > 10_000
