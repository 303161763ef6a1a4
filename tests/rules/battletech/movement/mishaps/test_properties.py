"""Whatever the ground and the dice, a planned move or blow is carried out and leaves order."""

import random
from contextlib import suppress

import pytest

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import Bridge, Building, Ground, Terrain
from rules.battletech.melee import fighting
from rules.battletech.melee import planning as melee
from rules.battletech.melee.orders import MeleeOrder
from rules.battletech.mines.minefields import lay
from rules.battletech.movement.allowance import Rule
from rules.battletech.movement.moving import move
from rules.battletech.state.battle import Battle
from rules.battletech.state.stacking import company, crowded_by
from rules.battletech.units.this_turn import Mode
from rules.dice.source import Dice
from rules.game import Game
from rules.refusal import Refusal
from tests.support.battle import battle_with, deploy
from tests.support.ground import BLUE, JUMPER, RED, SUITS, end_turn, seat
from tests.support.movement import ATLAS, HOVER, PLATOON, TANK, VTOL, planned
from tests.support.table import seeded_draw

pytestmark = pytest.mark.editions

HEXES = [Hex(column, row) for column in range(1, 7) for row in range(1, 7)]
ALL_SIDES = tuple(Direction)
GROUNDS = [
    *[{"surface": (Terrain.PAVEMENT,)}] * 12,
    *({"surface": (each,)} for each in (Terrain.SWAMP, Terrain.RUBBLE, Terrain.HEAVY_WOODS)),
    {"depth": 1},
    {"depth": 2, "bridge": Bridge(deck=1, cf=90, exits=ALL_SIDES[::3])},
    {"building": Building(cf=15, exits=ALL_SIDES)},
    {"building": Building(cf=60, height=2)},
]


def crowded_cliffs(chance):
    """A small map of cliffs and pavement, crowded with two teams' units, some of them hidden."""
    battle = seat(battle_with(), RED, BLUE)
    battle.board.lay_out(size=HEXES[-1])
    levels = (0, 0, 0, 0, 0, 1, 3)
    battle.board.paint(
        {at: Ground(level=chance.choice(levels), **chance.choice(GROUNDS)) for at in HEXES}
    )
    dry = [at for at in HEXES if not battle.board.ground(at).depth]
    lay(battle, chance.choice(dry), 20, None)
    for at in chance.sample(dry, 14):
        design = chance.choice([ATLAS, JUMPER, JUMPER, TANK, HOVER, VTOL, PLATOON, SUITS])
        side = chance.choice([RED, BLUE])
        deploy(
            seat(battle, side),
            design,
            str(at),
            facing=chance.choice(ALL_SIDES),
            hidden=chance.random() < 0.3,
            elevation=3 if design == VTOL else 0,
            piloting=8,
        )
    return battle


def a_move(battle, unit, chance):
    mode = chance.choice([Mode.RUN, Mode.RUN, Mode.JUMP])
    for _ in range(10):
        with suppress(Refusal):
            plan = planned(battle, unit, " ".join(chance.choices("FFFLR", k=5)), mode)
            if not any(plan.breaks(rule) for rule in (Rule.STACKING, Rule.PASSING)):
                return plan
    return None


def a_blow(battle, unit, chance):
    near = [other for other in battle.survivors() if other.hex.distance(unit.hex) <= 1]
    for target in chance.sample(near, len(near)):
        for kind in chance.sample(["push", "charge", "death-from-above"], 3):
            with suppress(Refusal):
                order = MeleeOrder(attacker=unit.id, target=target.id, kind=kind)
                return melee.plan(battle, order)
    return None


def command_for(battle, unit, chance):
    dice = Dice(draw=seeded_draw(chance.random()))
    return Battle(Game(battle.game.records, dice, RED if unit.team == RED.team else BLUE))


def play(seed):
    """Yields the battle after each command."""
    chance = random.Random(seed)
    battle = crowded_cliffs(chance)
    for _ in range(3):
        for unit in battle.survivors():
            battle = command_for(battle, unit, chance)
            if not unit.destroyed and (plan := a_move(battle, unit, chance)):
                move(battle, plan)
                yield battle
        for unit in battle.survivors():
            battle = command_for(battle, unit, chance)
            if not unit.destroyed and (blow := a_blow(battle, unit, chance)):
                for each in blow.order.units:
                    battle.reveal(battle.units[each])
                fighting.fight(battle, blow)
                yield battle
        end_turn(battle)


@pytest.mark.parametrize("seed", range(6))
def test_nobody_ends_off_the_map_under_water_or_inside_another_mech(seed):
    for battle in play(seed):
        board, units = battle.board, battle.survivors()
        for unit in units:
            assert unit.hex in board
            assert unit.survives_water or unit.airborne or not board.depth_under(unit)
            others = company(board, unit, unit.hex, board.footing(unit), units)
            assert crowded_by(unit, others) is None
