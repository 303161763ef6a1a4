"""What every style shares: going through a phase, and giving no order that would be refused."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import partial
from random import Random

from rules.audience import EVERYONE
from rules.battletech.computer.estimates import perils
from rules.battletech.computer.orders import Ahead, ClearJam, Deploy, StayAboard, give
from rules.battletech.grid.hexes import Hex
from rules.battletech.gunnery.jams import has_jam_to_clear
from rules.battletech.melee.planning import MeleePlan
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.orders import Move
from rules.battletech.movement.planning import plan_move
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import carrier_of
from rules.battletech.tactics.attacks import Attacker, allowed
from rules.battletech.tactics.shells import Battery, Shot, loaded_guns
from rules.battletech.tactics.units import own_units
from rules.battletech.turn import deployment, moves, queue
from rules.battletech.turn.choices import nearest_enemies
from rules.battletech.turn.declarations import has_declared
from rules.battletech.units import Unit
from rules.system import Decision

_PATIENCE = 4  # the turns for which a hidden unit lies in wait
_GETS_OFF_WITHIN = 6  # hexes of an enemy


class Player(ABC):
    """It tries each order on its own copy of the battle, so that later ones allow for it."""

    def __init__(self, battle: Battle, chance: Random) -> None:
        self.battle, self.chance = battle, chance
        self.units = list(own_units(battle).values())
        self._orders: list[object] = []

    # What a style chooses.

    @abstractmethod
    def choose_hex(self, unit: Unit, hexes: Sequence[Hex]) -> Hex:
        """Where to deploy."""

    @abstractmethod
    def choose_mover(self, units: Sequence[Unit]) -> Unit: ...

    @abstractmethod
    def choose_move(self, mover: Mover) -> Move | None:
        """None to stay as it is."""

    @abstractmethod
    def choose_shell(self, battery: Battery) -> Shot | None: ...

    @abstractmethod
    def choose_blow(self, plans: Sequence[MeleePlan]) -> MeleePlan | None: ...

    @abstractmethod
    def attack(self, units: Sequence[Unit]) -> None:
        """Give the orders of these units for the weapon attack phase."""

    # The phases.

    def deploy(self) -> Decision:
        shunned = perils(self.battle)
        for unit in self.units:
            waits = deployment.awaits_deployment(self.battle, unit)
            if waits and (hexes := list(deployment.open_hexes(self.battle, unit))):
                safe = [hex_ for hex_ in hexes if hex_ not in shunned]
                self.order(Deploy(unit.id, self.choose_hex(unit, safe or hexes)))
        return Decision(self._orders)

    def aim(self) -> Decision:
        for unit in self.units:
            self.fire_guns(unit)
        return Decision(self._orders)

    def move(self) -> Decision:
        """One unit, since the dice may change what the next should do."""
        battle = self.battle
        able = [unit for unit in self.units if not moves.bars_its_move(battle, unit)]
        due = [unit for unit in able if moves.takes_a_place(battle, unit)]
        if not due:
            return Decision()
        unit = self.choose_mover(due)
        order = StayAboard(unit.id) if unit.aboard and self._rides_on(unit) else self._move_of(unit)
        return Decision([order], done=False) if order else Decision()

    def fire(self) -> Decision:
        free = [unit for unit in self.units if unit.hex and not has_declared(self.battle, unit)]
        self.attack(free)
        for unit in free:
            if has_jam_to_clear(self.battle, unit) and not has_declared(self.battle, unit):
                self.order(ClearJam(unit.id))
        for unit in self.units:
            if unit.audience != EVERYONE and not has_declared(self.battle, unit):
                self._order_ahead(unit)
        return Decision(self._orders)

    def fight(self) -> Decision:
        for unit in self.units:
            if self._is_within(unit, 1) and not has_declared(self.battle, unit):
                plans = list(Attacker(self.battle, unit).blows())
                if plans and (plan := self.choose_blow(plans)):
                    self.order(plan.order)
        return Decision(self._orders)

    # What a style builds on.

    def order(self, order: object) -> bool:
        """Give it if the rules take it with nobody's approval, and say whether they did."""

        def given(battle: Battle) -> bool:
            give(battle, order)
            return True

        if is_taken := bool(allowed(self.battle, given)):
            self._orders.append(order)
        return is_taken

    def order_one_of(self, orders: Iterable[object]) -> bool:
        return any(map(self.order, orders))

    def attacker(self, unit: Unit) -> Attacker:
        """A copy of the battle is made only for a unit that has declared something."""
        if has_declared(self.battle, unit):
            return Attacker.of(self.battle, unit)
        return Attacker(self.battle, unit)

    def fire_guns(self, unit: Unit, *, queued: bool = False) -> None:
        for _ in unit.guns(self.battle.rules) if queued else loaded_guns(self.battle, unit):
            shot = self.choose_shell(Battery(self.battle, unit, queued=queued))
            if not (shot and self.order(Ahead(shot.order) if queued else shot.order)):
                return

    def _move_of(self, unit: Unit) -> Move | StayAboard | None:
        still = Move(unit.id, prone=unit.prone)
        for move in filter(None, [self._chosen_move(self.battle, unit), still]):
            if allowed(self.battle, partial(plan_move, order=move)):
                return move
        return StayAboard(unit.id) if unit.aboard else None

    def _chosen_move(self, battle: Battle, unit: Unit) -> Move | None:
        return allowed(battle, lambda trial: self.choose_move(Mover(trial, trial.units[unit.id])))

    def _rides_on(self, unit: Unit) -> bool:
        carrier = carrier_of(self.battle, unit)
        if not (carrier and carrier.hex):
            return True
        return not (carrier.immobile or self._is_within(carrier, _GETS_OFF_WITHIN))

    def _is_within(self, unit: Unit, hexes: int) -> bool:
        nearest = next((e.hex for e in nearest_enemies(self.battle, unit) if e.hex), None)
        return bool(unit.hex and nearest and unit.hex.distance(nearest) <= hexes)

    def _order_ahead(self, unit: Unit) -> None:
        """A hidden gun shells from its cover. Any other unit leaves it if nobody comes by."""
        battle = self.battle
        if any(each.unit == unit.id for each in battle.game.records.table(queue.QUEUE).values()):
            return
        if unit.guns(battle.rules):
            self.fire_guns(unit, queued=True)
            return
        stays = self._rides_on(unit) if unit.aboard else battle.turn < _PATIENCE
        if not stays and (move := self._chosen_move(queue.for_its_next_move(battle, unit), unit)):
            self.order(Ahead(move))
