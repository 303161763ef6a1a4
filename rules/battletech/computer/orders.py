"""The computer's orders, each given by the rule that a player's command calls."""

from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.grid.hexes import Hex
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.melee.orders import MeleeOrder
from rules.battletech.movement.orders import Move
from rules.battletech.movement.planning import plan_move
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.tag import TagOrder
from rules.battletech.turn import declarations, deployment, moves, queue
from rules.battletech.turn.shelling import fire_guns
from rules.frozen import immutable


@immutable
class Deploy:
    unit: str
    hex: Hex


@immutable
class StayAboard:
    unit: str


@immutable
class ClearJam:
    unit: str


@immutable
class Ahead:
    """For the queue, since no phase waits for a hidden unit."""

    order: Move | ArtilleryOrder


def give(battle: Battle, order: object) -> None:
    match order:
        case Deploy(unit, hex_):
            deployment.deploy(battle, battle.units[unit], hex_)
        case Move():
            queue.move_by_hand(battle, plan_move(battle, order))
        case StayAboard(unit):
            moves.stay(battle, battle.units[unit])
        case ArtilleryOrder():
            fire_guns(battle, order)
        case TagOrder() | FireOrder() | MeleeOrder():
            declarations.declare(battle, order)
        case ClearJam(unit):
            declarations.clear_jam(battle, battle.units[unit])
        case Ahead(Move() as move):
            ahead = queue.for_its_next_move(battle, battle.units[move.unit])
            queue.queue_move(battle, ahead, plan_move(ahead, move))
        case Ahead(ArtilleryOrder() as shot):
            queue.queue_shots(battle, shot)
        case _:
            raise TypeError(f"{order!r} is no order of BattleTech's")
