"""What a reply ends with: what to mark on paper, and the rolls that the phase now owes."""

from collections import Counter
from collections.abc import Iterable

from rules.audience import BYSTANDER
from rules.battletech.damage.piloting_rolls import rolls_owed
from rules.battletech.damage.steps import Damaged, Marked, TroopersLost
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import RollsOwed, UnitStep
from rules.battletech.targeting.orders import Engaged
from rules.battletech.units import Unit
from rules.report import Ref

TROOPERS = "troopers"


class ToMark(UnitStep):
    """The total for one paper target, by location."""

    damage: dict[str, int]
    internal: dict[str, int]


class Tallied(UnitStep):
    """The total for one roster unit, by location."""

    damage: dict[str, int]


def tallies(steps: Iterable[Damaged]) -> list[Tallied]:
    totals: dict[Ref, Counter[str]] = {}
    for step in steps:
        totals.setdefault(step.unit, Counter())[step.location] += step.points
    return [Tallied(unit, dict(+points)) for unit, points in totals.items() if points.total()]


def conclude(battle: Battle) -> list[Unit]:
    """Returns the roster units that were damaged in the open."""
    steps = battle.report.steps(UnitStep, BYSTANDER)
    for total in _paper_totals(steps):
        battle.report.add(total)
    damaged = {step.unit for step in steps if isinstance(step, Damaged | TroopersLost)}
    engaged = battle.report.steps(Engaged, BYSTANDER)
    fought = {side for step in engaged if step.maneuver for side in (step.attacker, step.target)}
    ids = {ref.id for ref in damaged | fought if isinstance(ref, Ref)}
    units = [battle.units[key] for key in battle.units if key in ids]
    for unit in units:
        if causes := rolls_owed(battle, unit):
            battle.report.add(RollsOwed(unit.ref, tuple(causes)))
    return [unit for unit in units if unit.ref in damaged]


def _paper_totals(steps: Iterable[UnitStep]) -> list[ToMark]:
    totals: dict[Ref, tuple[Counter[str], Counter[str]]] = {}
    for step in steps:
        if isinstance(step, Marked):
            damage, internal = totals.setdefault(step.unit, (Counter(), Counter()))
            damage[step.location] += step.points
            internal[step.location] += step.internal
        elif isinstance(step, TroopersLost) and step.left is None:
            totals.setdefault(step.unit, (Counter(), Counter()))[0][TROOPERS] += step.lost
    return [ToMark(unit, dict(+outer), dict(+inner)) for unit, (outer, inner) in totals.items()]
