"""Two simple styles, against which the computer's best is measured."""

from collections.abc import Iterator, Sequence

from rules.battletech.computer.goals import the_enemy
from rules.battletech.computer.moving import destinations
from rules.battletech.computer.player import Player
from rules.battletech.computer.routes import Route
from rules.battletech.grid.hexes import Hex
from rules.battletech.gunnery.best_fire import Weighed, weigh
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.melee.orders import MeleeKind
from rules.battletech.melee.planning import MeleePlan
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.orders import Move
from rules.battletech.tactics.attacks import Attacker, mean_damage
from rules.battletech.tactics.moves import endings
from rules.battletech.tactics.shells import Battery, Shot
from rules.battletech.targeting.line_of_fire import sees
from rules.battletech.units import Unit
from rules.battletech.units.this_turn import Mode

_MOST_TRIED = 5  # hexes, of which the first that has a legal plan is taken


class Rush(Player):
    """It closes by the fastest way, fires everything at the nearest enemy in sight, and kicks."""

    def choose_hex(self, unit: Unit, hexes: Sequence[Hex]) -> Hex:  # noqa: ARG002
        last = self.battle.board.last
        return min(hexes, key=Hex((last.column + 1) // 2, (last.row + 1) // 2).distance)

    def choose_mover(self, units: Sequence[Unit]) -> Unit:
        return units[0]

    def choose_move(self, mover: Mover) -> Move | None:
        goal, here = the_enemy(mover.battle, mover.unit), mover.start.hex
        if not (goal and here):
            return None
        route, reach = Route(mover, goal.hexes), destinations(mover)

        def nearness(hex_: Hex) -> tuple[float, int]:
            is_beside = any(hex_.distance(enemy) == 1 for enemy in goal.hexes)
            return 0 if is_beside else route.mp_from(hex_), reach[hex_].mp if hex_ in reach else 0

        free = (hex_ for hex_ in (here, *reach) if hex_ == here or hex_ not in goal.hexes)
        for hex_ in sorted(free, key=nearness)[:_MOST_TRIED]:
            if plans := endings(mover, hex_):
                if hex_ == here and nearness(hex_)[0]:  # it has to turn before it can go on
                    return min(plans, key=lambda plan: route.mp_from(here, plan.end.facing)).order
                return plans[0].order
        return None

    def choose_shell(self, battery: Battery) -> Shot | None:
        return next((shot for round_ in battery.rounds for shot in battery.shots(round_)), None)

    def choose_blow(self, plans: Sequence[MeleePlan]) -> MeleePlan | None:
        return max(plans, key=lambda plan: (plan.order.kind is MeleeKind.KICK, mean_damage(plan)))

    def attack(self, units: Sequence[Unit]) -> None:
        for unit in units:
            self.fire_guns(unit)
            attacker = self.attacker(unit)
            self.order_one_of(found.order for found in _volleys(attacker, attacker.enemies))


class AtRandom(Player):
    """Each choice is even among those that are legal. It never passes up an attack."""

    def choose_hex(self, unit: Unit, hexes: Sequence[Hex]) -> Hex:  # noqa: ARG002
        return self.chance.choice(hexes)

    def choose_mover(self, units: Sequence[Unit]) -> Unit:
        return self.chance.choice(units)

    def choose_move(self, mover: Mover) -> Move | None:
        reach = destinations(mover)
        hexes = sorted(filter(None, [mover.start.hex, *reach]))
        for hex_ in self.chance.sample(hexes, min(len(hexes), _MOST_TRIED)):
            if plans := endings(mover, hex_, jump=hex_ in reach and reach[hex_].mode is Mode.JUMP):
                return self.chance.choice(plans).order
        return None

    def choose_shell(self, battery: Battery) -> Shot | None:
        aims = [(round_, enemy.hex) for round_ in battery.rounds for enemy in battery.enemies]
        self.chance.shuffle(aims)
        return next(filter(None, (battery.shot(name, at) for name, at in aims if at)), None)

    def choose_blow(self, plans: Sequence[MeleePlan]) -> MeleePlan | None:
        return self.chance.choice(plans)

    def attack(self, units: Sequence[Unit]) -> None:
        for unit in units:
            if mark := self.chance.choice([None, *self.attacker(unit).marks()]):
                self.order(mark.order)
        for unit in units:
            self.fire_guns(unit)
            attacker = self.attacker(unit)
            enemies = self.chance.sample(attacker.enemies, len(attacker.enemies))
            self.order_one_of(self._some_of(found) for found in _volleys(attacker, enemies))

    def _some_of(self, found: Weighed) -> FireOrder:
        """Any of its weapons, and at least one."""
        shots = found.odds.prospects
        chosen = self.chance.randrange(1, 2 ** len(shots))
        return found.firing([shot for n, shot in enumerate(shots) if chosen >> n & 1])


def _volleys(attacker: Attacker, enemies: Sequence[Unit]) -> Iterator[Weighed]:
    battle, unit = attacker
    in_sight = (enemy for enemy in enemies if enemy.hex and sees(battle, unit, enemy))
    orders = (FireOrder(attacker=unit.id, target=enemy.id) for enemy in in_sight)
    return filter(None, (weigh(battle, unit, order) for order in orders))
