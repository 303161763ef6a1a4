"""When a unit may charge or drain its PPC capacitors. Either is done at once."""

from collections.abc import Sequence

from rules.battletech.gunnery import charging
from rules.battletech.gunnery.armament import candidates
from rules.battletech.gunnery.orders import Pick
from rules.battletech.state.battle import Battle
from rules.battletech.turn.declarations import has_declared, rehearsal
from rules.battletech.turn.progress import Phase, progress_of
from rules.battletech.units import Unit
from rules.battletech.units.capacitors import capacitors
from rules.refusal import Refusal


def free_to_charge(battle: Battle, unit: Unit) -> list[int]:
    if not (capacitors(battle.rules, unit) and _is_in_time(battle)):
        return []
    return charging.chargeable(battle, _after_its_attacks(battle, unit))


def free_to_drain(battle: Battle, unit: Unit) -> list[int]:
    if not (unit.charges and _is_in_time(battle)):
        return []
    return list(_after_its_attacks(battle, unit).charges)


def charge(battle: Battle, unit: Unit, picks: Sequence[Pick]) -> list[int]:
    """The PPCs that are named, or else all that can."""
    _check(battle, unit)
    free = free_to_charge(battle, unit)
    chosen: list[int] = [] if picks else free
    for pick in picks:
        named = [each.item for each in candidates(battle, unit, pick)]
        found = [ppc for ppc in free if ppc in named and ppc not in chosen]
        if len(found) < pick.count:
            raise _cannot_charge(unit)
        chosen += found[: pick.count]
    if not chosen:
        raise _cannot_charge(unit)
    charging.charge(battle, unit, chosen)
    return chosen


def drain(battle: Battle, unit: Unit) -> None:
    _check(battle, unit)
    if not (ppcs := free_to_drain(battle, unit)):
        raise Refusal(f"{unit.name} has no charge to drain", "leave out charge")
    charging.drain(battle, unit, ppcs)


def _cannot_charge(unit: Unit) -> Refusal:
    return Refusal(
        f"{unit.name} has no such PPC free to charge",
        "it needs a working capacitor that is empty, and must not fire in this turn",
    )


def _check(battle: Battle, unit: Unit) -> None:
    if not capacitors(battle.rules, unit):
        raise Refusal(f"{unit.name} has no PPC capacitor", "leave out charge")
    if reason := unit.out_of_action(battle.turn):
        raise Refusal(f"{unit.name} {reason}", "name another unit")
    if not _is_in_time(battle):
        raise Refusal("The weapon attacks of this turn have been rolled", "wait for the next turn")


def _is_in_time(battle: Battle) -> bool:
    return not (battle.game.started and progress_of(battle).has_rolled(Phase.WEAPONS))


def _after_its_attacks(battle: Battle, unit: Unit) -> Unit:
    if not has_declared(battle, unit):
        return unit
    return rehearsal(battle.unreported(), unit.id).units[unit.id]
