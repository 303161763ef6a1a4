"""Homing: one hit on a unit that TAG has marked, and a splash on the rest of its hex."""

from dataclasses import replace

from rules.battletech.artillery.craters import leave_crater
from rules.battletech.artillery.impact import Caught, Impact, blast
from rules.battletech.artillery.shells import Shell
from rules.battletech.artillery.steps import Arrived, HomingRolled, Unguided
from rules.battletech.battle import Battle, friendly
from rules.battletech.buildings import damage_building
from rules.battletech.damage.attack import side_facing, strike
from rules.battletech.damage.hits import Blow
from rules.battletech.hexes import Hex
from rules.battletech.payloads import Homing
from rules.battletech.tag import MARKS, Mark
from rules.battletech.units import Target, Unit
from rules.report import Assumed


def marks_for(battle: Battle, shell: Shell) -> list[tuple[Unit, Mark]]:
    """The marks that a shell could follow: the firer's choice first, then the nearest."""
    marked = [
        (unit, mark)
        for mark in reversed(list(battle.game.records.table(MARKS).values()))
        if friendly(mark.team, shell.team)
        and not (unit := battle.units[mark.target]).destroyed
        and _within_search(battle, shell, unit)
    ]

    def preference(candidate: tuple[Unit, Mark]) -> tuple[bool, int, str]:
        unit, _ = candidate
        distance = shell.hex.distance(unit.hex) if shell.hex and unit.hex else 0
        return unit.id != shell.target, distance, unit.id

    return sorted(marked, key=preference)


def arrive(battle: Battle, shell: Shell, payload: Homing) -> None:
    assert shell.needed
    target, seen_from = _acquire(battle, shell)
    if target is None:
        aimed_at = str(shell.hex or "its target")
        battle.report.add(Arrived(shell.name, aimed_at, shell.needed.value, False, None, lost=True))
        battle.report.add(Unguided())
        return
    check = battle.check("homing", shell.needed)
    hex_ = shell.hex if shell.paper else target.hex
    battle.report.add(Arrived(shell.name, target.name, shell.needed.value, check.passed, hex_))
    battle.report.add(HomingRolled(shell.title, check))
    leave_crater(battle, shell, hex_)
    # Who is splashed is settled first, as the hit may bring a flying target down.
    impact = Impact(shell, hex_)
    splashed = _splashed(battle, impact, target, hit=check.passed)
    on_the_ground = not target.airborne
    if check.passed:
        side = shell.side or side_facing(battle, target, seen_from)
        strike(battle, target, [Blow(payload.damage)], side)
    for victim in splashed:
        battle.cite("rounds.homing")
        blast(battle, impact, victim, payload.splash)
    if hex_ and on_the_ground:
        damage_building(battle, hex_, payload.splash)


def _within_search(battle: Battle, shell: Shell, unit: Unit) -> bool:
    """The mapsheet aimed at where the rules and the map have sheets, and otherwise a radius."""
    if shell.hex is None or unit.hex is None:
        return unit.id == shell.target
    if battle.board.layout.size and battle.rules.artillery.homing_by_sheet:
        return battle.board.same_sheet(shell.hex, unit.hex)
    return shell.hex.distance(unit.hex) <= battle.rules.artillery.homing_reach


def _acquire(battle: Battle, shell: Shell) -> tuple[Target | None, Hex | None]:
    if shell.paper:
        battle.report.add(Assumed("TAG has marked the target"))
        return shell.targets(battle)[0], None
    return next(((unit, mark.seen_from) for unit, mark in marks_for(battle, shell)), (None, None))


def _splashed(battle: Battle, impact: Impact, target: Target, *, hit: bool) -> list[Caught]:
    """A miss splashes the target too. Nothing on the ground suffers for a target in the air."""
    # The shell has turned from its aim, so a named target that it passed over is not under it.
    chosen = impact.shell.model_copy(update={"target": getattr(target, "id", None)})
    return [
        victim
        for victim in replace(impact, shell=chosen).caught(battle, 0)
        if victim.target.elevation == target.elevation and not (hit and victim.target == target)
    ]
