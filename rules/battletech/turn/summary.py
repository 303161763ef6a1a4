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
_HARM, _FOR_PAPER = (Damaged, TroopersLost), (Marked, TroopersLost)


class ToMark(UnitStep):
    """The total for one paper target, by location."""

    damage: dict[str, int]
    internal: dict[str, int]


class Tallied(UnitStep):
    """The total for one roster unit, by location."""

    damage: dict[str, int]


def tallies(steps: Iterable[Damaged]) -> list[Tallied]:
    totals: dict[Ref, dict[str, int]] = {}
    for step in steps:
        damage = totals.setdefault(step.unit, {})
        if points := step.points:
            damage[step.location] = damage.get(step.location, 0) + points
    return [Tallied(unit, damage) for unit, damage in totals.items() if damage]


def conclude(battle: Battle) -> list[Unit]:
    """Returns the roster units that were damaged in the open."""
    damaged: set[str | None] = set()
    fought: set[str | None] = set()
    on_paper: list[Marked | TroopersLost] = []
    for step, _, _ in battle.report.seen_by(BYSTANDER):
        if isinstance(step, _HARM):
            damaged.add(step.unit.id)
        if isinstance(step, _FOR_PAPER):
            on_paper.append(step)
        elif isinstance(step, Engaged) and step.maneuver:
            fought |= {side.id for side in (step.attacker, step.target) if side}
    for total in _paper_totals(on_paper) if on_paper else ():
        battle.report.add(total)
    units = [battle.units[key] for key in sorted(battle.units.held & (damaged | fought))]
    for unit in units:
        if causes := rolls_owed(battle, unit):
            battle.report.add(RollsOwed(unit.ref, tuple(causes)))
    return [unit for unit in units if unit.id in damaged]


def _paper_totals(steps: Iterable[Marked | TroopersLost]) -> list[ToMark]:
    totals: dict[Ref, tuple[Counter[str], Counter[str]]] = {}
    for step in steps:
        if isinstance(step, Marked):
            damage, internal = totals.setdefault(step.unit, (Counter(), Counter()))
            damage[step.location] += step.points
            internal[step.location] += step.internal
        elif step.left is None:
            totals.setdefault(step.unit, (Counter(), Counter()))[0][TROOPERS] += step.lost
    return [ToMark(unit, dict(+outer), dict(+inner)) for unit, (outer, inner) in totals.items()]
