"""The style in which the computer plays to win."""

from collections.abc import Sequence
from functools import partial

from rules.audience import EVERYONE
from rules.battletech.computer import guns
from rules.battletech.computer.blows import worth_of_blow
from rules.battletech.computer.fire import FirePlan
from rules.battletech.computer.goals import goal_of
from rules.battletech.computer.marking import best_mark
from rules.battletech.computer.moving import best_move, importance
from rules.battletech.computer.player import Player
from rules.battletech.grid.hexes import Hex
from rules.battletech.melee.planning import MeleePlan
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.orders import Move
from rules.battletech.tactics.shells import Battery, Shot
from rules.battletech.turn.deployment import edge_of, zone_depth
from rules.battletech.turn.postings import Zone, deploying_as
from rules.battletech.turn.progress import Phase, current_phase
from rules.battletech.units import Unit

_AMBUSH = 0.5  # of its usual volley: the least for which a hidden unit shows itself
_SHORT_OF_THE_MIDDLE = 2  # hexes, for a side that may deploy so far forward
_WHIM = 6


class Best(Player):
    def choose_hex(self, unit: Unit, hexes: Sequence[Hex]) -> Hex:
        """Together near the middle, with the guns behind, in cover and on safe ground.

        A hiding place is partly left to chance, or the enemy could work it out.
        """
        battle, board, edge = self.battle, self.battle.board, edge_of(self.battle, unit.team)
        assert edge
        held = {other.hex for other in battle.survivors()}
        middle = Hex((board.last.column + 1) // 2, (board.last.row + 1) // 2)
        hides = deploying_as(battle, unit.team).hides
        forward = (-0.5 if hides else -2) if unit.guns(battle.rules) else 0.5
        front = zone_depth(battle, Zone.HALF, edge) - _SHORT_OF_THE_MIDDLE

        def worth(hex_: Hex) -> tuple[bool, float]:
            ground = board.ground(hex_)
            is_safe = not (hex_ in held or ground.depth or ground.building)
            depth = edge.depth_of(hex_, board.last)
            place = forward * depth - middle.distance(hex_) / 2 - 2 * max(0, depth - front)
            whim = self.chance.uniform(0, _WHIM) if hides else 0
            return is_safe, place + board.terrain(hex_).woods / 2 + whim

        return max(hexes, key=worth)

    def choose_mover(self, units: Sequence[Unit]) -> Unit:
        return min(units, key=partial(importance, self.battle))

    def choose_move(self, mover: Mover) -> Move | None:
        return best_move(mover, goal_of(mover.battle, mover.unit))

    def choose_shell(self, battery: Battery) -> Shot | None:
        battle, gun = battery.battle, battery.unit
        is_early = not battery.queued and current_phase(battle) is Phase.TARGETING
        if is_early and guns.waits_for_a_direct_shot(battle, gun):
            return None
        return guns.best_shell(battery)

    def choose_blow(self, plans: Sequence[MeleePlan]) -> MeleePlan | None:
        worth = partial(worth_of_blow, self.battle)
        return best if worth(best := max(plans, key=worth)) > 0 else None

    def attack(self, units: Sequence[Unit]) -> None:
        """TAG, the guns that it guides, and then the weapons, the surest first."""
        fire = FirePlan(self.battle)
        prospects = {unit.id: fire.prospects(self.attacker(unit))[:1] for unit in units}
        best = {key: sum(worth for worth, _ in found) for key, found in prospects.items()}
        showing = [
            unit
            for unit in sorted(units, key=lambda unit: -best[unit.id])
            if unit.audience == EVERYONE or best[unit.id] > _AMBUSH * fire.combatant(unit).punch
        ]
        for unit in showing:
            if mark := best_mark(self.attacker(unit), fire):
                self.order(mark)
        for unit in showing:
            self.fire_guns(unit)
        for unit in showing:
            volleys = fire.volleys(self.attacker(unit)) if best[unit.id] else ()
            if volley := next((each for each in volleys if self.order(each.order)), None):
                fire.note(volley)
