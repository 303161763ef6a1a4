"""Autocannon that jam when they fire too fast, and clearing those and a vehicle's jams."""

from rules.battletech.gunnery.shots import Shot
from rules.battletech.gunnery.steps import Jammed, Unjammed
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import Event, UnitEvent
from rules.battletech.targeting.readiness import check_can_fire
from rules.battletech.units import Unit
from rules.battletech.units.conditions import Condition, ConditionKind
from rules.battletech.units.this_turn import Mode
from rules.dice.checks import Check, TargetNumber
from rules.refusal import Refusal

_FREED_IN_ORDER = (ConditionKind.MALFUNCTION, ConditionKind.TURRET_JAM)


def risk_jam(battle: Battle, unit: Unit | None, shot: Shot, check: Check) -> None:
    if check.roll.total > shot.family.jams.at(shot.rate, 0):
        return
    battle.report.add(Jammed(not shot.family.unjams))
    if unit and shot.item is not None:
        unit.conditions.append(Condition(ConditionKind.AUTOCANNON_JAM, shot.item))


def unjam(battle: Battle, unit: Unit) -> None:
    """A Gunnery roll for each jam that can be cleared."""
    figures, weapons = battle.rules.gunnery, unit.weapons(battle.rules)
    jams, stuck = _jammed_autocannon(battle, unit), _jammed_by_hits(unit)
    if not (jams or stuck):
        raise Refusal(f"{unit.name} has no jammed rotary autocannon", "leave out unjam")
    check_can_fire(battle, unit)
    whole_turn = takes_the_turn(battle, unit)
    used = [item for item in unit.turn.fired if whole_turn or item in jams]
    if used or unit.turn.unjamming or unit.turn.mode in (Mode.RUN, Mode.JUMP):
        fire = "fire" if whole_turn else "that weapon's fire"
        cause = f"Clearing a jam takes a whole turn without {fire}, run or jump"
        battle.game.bend(Refusal(cause, "wait for the next turn"))
    battle.reveal(unit)
    if whole_turn:
        unit.turn.unjamming = True
    else:
        unit.turn.fired += jams
        unit.turn.moved |= battle.game.started  # or it could still run
    if stuck:
        _free(battle, unit, stuck[0])
    for index in jams:
        needed = TargetNumber.of(unit.gunnery, "Gunnery").plus(("jam", figures.unjam))
        check = battle.check("unjam", needed)
        battle.report.add(Unjammed(unit.ref, weapons[index].name, check))
        if check.passed:
            unit.clear(ConditionKind.AUTOCANNON_JAM, index)


def takes_the_turn(battle: Battle, unit: Unit) -> bool:
    """Whether its work on a jam rules out its attacks."""
    return battle.rules.gunnery.unjam_takes_the_turn or bool(_jammed_by_hits(unit))


def has_jam_to_clear(battle: Battle, unit: Unit) -> bool:
    return bool(_jammed_autocannon(battle, unit) or _jammed_by_hits(unit))


def _jammed_autocannon(battle: Battle, unit: Unit) -> list[int]:
    """Those of a kind that can be cleared."""
    families, weapons = battle.rules.gunnery.families, unit.weapons(battle.rules)
    jammed = unit.jammed_weapons(ConditionKind.AUTOCANNON_JAM)
    return [i for i in jammed if i in weapons and families[weapons[i].family].unjams]


def _jammed_by_hits(unit: Unit) -> list[Condition]:
    return [each for kind in _FREED_IN_ORDER for each in unit.conditions if each.kind is kind]


def _free(battle: Battle, unit: Unit, jam: Condition) -> None:
    """A turn's work clears what one critical hit jammed, with no roll."""
    unit.conditions.remove(jam)
    freed = "turret" if jam.item is None else unit.design.items[jam.item].name
    battle.report.add(UnitEvent(unit.ref, Event.FREED, freed))
