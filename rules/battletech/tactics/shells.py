"""The shots that a gun could take: now if that is open to it, and otherwise in the queue."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rules.battletech.artillery import firing, ranging
from rules.battletech.artillery.orders import ArtilleryOrder, RosterGun
from rules.battletech.artillery.shells import Shell
from rules.battletech.grid.hexes import Hex
from rules.battletech.ruleset.payloads import Homing, Penetrator
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.attacks import MOST_TARGETS, allowed
from rules.battletech.tactics.units import own_units
from rules.battletech.targeting.arcs import twists_toward
from rules.battletech.targeting.readiness import usable_weapons
from rules.battletech.targeting.tag import all_marks
from rules.battletech.turn import declarations, queue, shelling
from rules.battletech.turn.choices import nearest_enemies
from rules.battletech.turn.progress import Phase
from rules.battletech.units import Unit
from rules.dice.checks import TargetNumber
from rules.refusal import Refusal
from rules.settings import is_in_sequence


class Shot(NamedTuple):
    order: ArtilleryOrder
    shell: Shell
    queued: bool

    @property
    def needed(self) -> TargetNumber | None:
        """With its spotter's help. None if it cannot miss."""
        needed, spotter = self.shell.needed, self.shell.spotter
        return needed.plus(("spotter", spotter.modifier)) if needed and spotter else needed


class Battery:
    """One unit's guns, on a copy of the battle for now or else on one for the next turn."""

    def __init__(self, battle: Battle, unit: Unit, *, queued: bool) -> None:
        self.queued, quiet = queued, battle.unreported()
        self.battle = (
            queue.for_the_next_shots(quiet) if queued else declarations.rehearsal(quiet, unit.id)
        )
        self.unit = self.battle.units[unit.id]
        self.enemies = [e for e in nearest_enemies(self.battle, self.unit) if e.hex][:MOST_TARGETS]

    @property
    def rounds(self) -> list[str]:
        """Those that its guns take, whether or not any is left or has a target."""
        guns = loaded_guns(self.battle, self.unit)
        return [*dict.fromkeys(name for gun in guns for name in self.battle.rules.payloads(gun))]

    def can_fire(self, round_: str) -> bool:
        return any(self.shots(round_))

    def shots(self, round_: str) -> Iterator[Shot]:
        """At each enemy, each hex that the team has pre-designated, and the middle of the map."""
        size = self.battle.board.layout.size
        middle = size and Hex((size.column + 1) // 2, (size.row + 1) // 2)
        registered = ranging.registered(self.battle, self.unit.team)
        hexes = [*(enemy.hex for enemy in self.enemies), *registered, middle]
        return filter(None, (self.shot(round_, hex_) for hex_ in dict.fromkeys(hexes) if hex_))

    def shot(self, round_: str, hex_: Hex) -> Shot | None:
        """The likeliest way to put that round there."""
        found = (self._try(order, hex_) for order in self._orders(round_, hex_))
        return min(filter(None, found), key=_difficulty, default=None)

    def _orders(self, round_: str, hex_: Hex) -> Iterator[ArtilleryOrder]:
        order = ArtilleryOrder(guns=(RosterGun(self.unit.id),), round=round_)
        payloads = self.battle.rules.rounds[round_].payloads.values()
        seeks_a_unit = any(isinstance(payload, Homing | Penetrator) for payload in payloads)
        there = [e for e in self.enemies if e.hex == hex_ and (seeks_a_unit or e.airborne)]
        for direct in self._ways(hex_):
            yield from (replace(order, target=enemy.id, direct=direct) for enemy in there)
            yield replace(order, hex=hex_, direct=direct)

    def _ways(self, hex_: Hex) -> Iterator[bool]:
        """Direct, then indirect. What is bound to be refused is not planned, as that is slow."""
        battle = self.battle
        is_time_to_fire = not self.queued and declarations.is_in_time(battle, Phase.WEAPONS)
        is_time_to_aim = self.queued or not is_in_sequence(battle.game) or shelling.may_aim(battle)
        is_near = (
            self.unit.hex and self.unit.hex.distance(hex_) <= battle.rules.artillery.direct_range
        )
        if is_time_to_fire:
            yield True
        in_time = is_time_to_aim or (is_time_to_fire and is_near)
        if in_time and not firing.must_fire_directly(battle, self.unit, hex_):
            yield False

    def _try(self, order: ArtilleryOrder, hex_: Hex) -> Shot | None:
        for twisted in (replace(order, twist=twist) for twist in twists_toward(self.unit, hex_)):
            if shell := allowed(self.battle, partial(self._plan, order=twisted)):
                return Shot(twisted, shell, self.queued)
        return None

    def _plan(self, battle: Battle, order: ArtilleryOrder) -> Shell:
        if self.queued:
            return queue.plan_indirect(battle, order)
        shell = firing.plan(battle, order)
        if battle.game.started and shell.is_weapon_fire(battle):
            declarations.check(battle, order)
        elif battle.game.started:
            shelling.check_in_time(battle, order, shell)
        lands_at_once = shell.is_weapon_fire(battle) or not battle.game.started
        is_blind = isinstance(shell.payload, Homing) and not all_marks(battle)
        if is_blind and lands_at_once and shell.lands == battle.turn:
            raise Refusal("It would find no mark")
        return shell


def batteries(battle: Battle) -> dict[str, Unit]:
    """The actor's units that carry a gun."""
    return {name: unit for name, unit in own_units(battle).items() if unit.guns(battle.rules)}


def loaded_guns(battle: Battle, unit: Unit) -> list[str]:
    """Those that have yet to fire in this turn."""
    return [weapon.gun for weapon in usable_weapons(battle, unit) if weapon.gun]


def _difficulty(shot: Shot) -> int:
    return shot.needed.value if shot.needed else 0
