"""The attacks that a unit could make now, with no rule bent and nobody asked."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeVar

from rules.audience import BYSTANDER
from rules.battletech.gunnery.best_fire import Weighed, weigh
from rules.battletech.gunnery.jams import has_jam_to_clear
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.melee import planning as melee
from rules.battletech.melee.planning import MeleePlan
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.units import own_units
from rules.battletech.targeting import tag
from rules.battletech.targeting.arcs import twists_of
from rules.battletech.targeting.tag import TagOrder, TagPlan
from rules.battletech.turn import declarations
from rules.battletech.turn.choices import nearest_enemies
from rules.battletech.turn.declarations import AttackOrder
from rules.battletech.turn.standing_fire import sensible_fire
from rules.battletech.units import Unit
from rules.dice.source import Dice
from rules.refusal import Refusal
from rules.report import Caution, Report
from rules.snapshot import Snapshot
from rules.turn.waiting import own_sides

MOST_TARGETS = 12  # the nearest

T = TypeVar("T")


class Attacker(NamedTuple):
    """A unit on a copy of the battle, in which it has made the attacks that it has declared."""

    battle: Battle
    unit: Unit

    @classmethod
    def of(cls, battle: Battle, unit: Unit) -> "Attacker":
        trial = declarations.rehearsal(battle.unreported(), unit.id)
        return cls(trial, trial.units[unit.id])

    @property
    def enemies(self) -> list[Unit]:
        return nearest_enemies(self.battle, self.unit)[:MOST_TARGETS]

    def may(self, order: AttackOrder) -> bool:
        return allowed(self.battle, partial(declarations.check, order=order)) is not None

    def volleys(self) -> list[Weighed]:
        """One for each target, the best first."""
        orders = (FireOrder(attacker=self.unit.id, target=enemy.id) for enemy in self.enemies)
        found = (self.volley(order) for order in orders)
        return sorted(filter(None, found), key=lambda each: -each.mean)

    def volley(self, order: FireOrder) -> Weighed | None:
        found = weigh(self.battle, self.unit, order)
        return found if found and self.may(found.order) else None

    def marks(self) -> Iterator[TagPlan]:
        for enemy in self.enemies if tag.designators(self.battle, self.unit) else ():
            orders = (
                TagOrder(attacker=self.unit.id, target=enemy.id, twist=twist)
                for twist in twists_of(self.unit)
            )
            if order := next(filter(self.may, orders), None):
                yield tag.plan(self.battle, order)

    def blows(self) -> Iterator[MeleePlan]:
        here = self.unit.hex
        near = (e for e in self.enemies if here and e.hex and here.distance(e.hex) <= 1)
        for enemy in near:
            for orders in melee.orders_worth_trying(self.battle, self.unit, enemy):
                if order := next(filter(self.may, orders), None):
                    yield melee.plan(self.battle, order)


def allowed(battle: Battle, plan: Callable[[Battle], T]) -> T | None:
    """What `plan` returns, unless it refuses, asks for consent or bends a rule."""
    game = replace(battle.game, report=Report(), consents_needed=[])
    try:
        planned = plan(Battle(game, battle.rules))
    except Refusal:
        return None
    is_bent = not game.started and game.report.steps(Caution, BYSTANDER)
    return None if is_bent or game.consents_needed else planned


def advised_fire(battle: Battle) -> Iterator[Weighed]:
    """The sensible volley of each of the actor's units that has no attack declared."""
    for unit in own_units(battle).values() if own_sides(battle.game) else ():
        found = sensible_fire(battle, unit)
        if found and Attacker(battle, unit).may(found.firing(found.worthwhile)):
            yield found


def marks(battle: Battle) -> list[TagPlan]:
    """Of all the actor's units, the easiest first."""
    carriers = (unit for unit in own_units(battle).values() if tag.designators(battle, unit))
    found = (plan for unit in carriers for plan in Attacker.of(battle, unit).marks())
    return sorted(found, key=lambda plan: plan.needed.value)


def blows(battle: Battle) -> list[MeleePlan]:
    """Of all the actor's units, the most harmful first."""
    engaged = (unit for unit in own_units(battle).values() if _is_engaged(battle, unit))
    found = (plan for unit in engaged for plan in Attacker.of(battle, unit).blows())
    return sorted(found, key=lambda plan: -mean_damage(plan))


def mean_damage(plan: MeleePlan) -> Fraction:
    return sum((swing.mean_damage for swing in plan.swings), Fraction())


def may_clear_jam(battle: Battle, unit: Unit) -> bool:
    """It is tried on a copy, whose dice nobody sees."""
    if not has_jam_to_clear(battle, unit):
        return False

    def clear(copy: Battle) -> bool:
        declarations.clear_jam(copy, copy.units[unit.id])
        return True

    return bool(allowed(Battle(Snapshot.of(battle.game).game(Dice()), battle.rules), clear))


def _is_engaged(battle: Battle, unit: Unit) -> bool:
    nearest = next((enemy.hex for enemy in nearest_enemies(battle, unit) if enemy.hex), None)
    return bool(unit.hex and nearest and unit.hex.distance(nearest) <= 1)
