"""Homing: one hit on what TAG has marked, and a splash on the rest of its hex."""

from typing import NamedTuple

from rules.battletech.artillery.craters import leave_crater
from rules.battletech.artillery.impact import Caught, Impact, blast, blast_ground
from rules.battletech.artillery.shells import Shell
from rules.battletech.artillery.steps import Arrived, HomingRolled, Unguided
from rules.battletech.damage.blow import Blow, Harm
from rules.battletech.damage.by_kind.troops import exposure
from rules.battletech.damage.strike import side_facing, strike
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.clearing import clear_by_shell
from rules.battletech.ruleset.payloads import Homing
from rules.battletech.state.battle import Battle, friendly
from rules.battletech.targeting.tag import HexMark, Mark, all_marks
from rules.battletech.units import Target
from rules.report import Assumed


class HomingTarget(NamedTuple):
    """A mark, as a shell sees it."""

    target: Target | None  # None for a marked hex
    hex: Hex | None
    seen_from: Hex | None = None

    @property
    def unit_id(self) -> str | None:
        return getattr(self.target, "id", None)

    def is_sought_by(self, shell: Shell) -> bool:
        return shell.sought == (self.unit_id or self.hex)


def homing_targets(battle: Battle, shell: Shell) -> list[HomingTarget]:
    """The marks that a shell could follow: the firer's choice, then the nearest, units first."""

    def preference(beacon: HomingTarget) -> tuple[bool, int, bool, str]:
        distance = shell.hex.distance(beacon.hex) if shell.hex and beacon.hex else 0
        return not beacon.is_sought_by(shell), distance, not beacon.target, beacon.unit_id or ""

    marks = (mark for mark in reversed(all_marks(battle)) if friendly(mark.team, shell.team))
    beacons = (_beacon(battle, mark) for mark in marks)
    return sorted((each for each in beacons if _can_follow(battle, shell, each)), key=preference)


def arrive(battle: Battle, shell: Shell, payload: Homing) -> None:
    assert shell.needed
    beacon = _acquire(battle, shell)
    if beacon is None:
        battle.report.add(
            Arrived(
                shell.gun_ref,
                shell.title,
                shell.hex or (),
                shell.needed.value,
                False,
                None,
                lost=True,
            )
        )
        battle.report.add(Unguided())
        return
    target, hex_ = beacon.target, beacon.hex
    check = battle.check("homing", shell.needed)
    aim = (target.ref,) if target else hex_ or ()
    battle.report.add(
        Arrived(shell.gun_ref, shell.title, aim, shell.needed.value, check.passed, hex_)
    )
    battle.report.add(HomingRolled(shell.title, check))
    leave_crater(battle, shell, hex_)
    # The shell has turned from its aim, so a named target that it passed over is not under it.
    impact = Impact(shell.model_copy(update={"target": beacon.unit_id}), hex_)
    # Who is splashed is settled first, as the hit may bring a flying target down.
    splashed = _splashed(battle, impact, target, hit=check.passed)
    on_the_ground = not (target and target.airborne)
    if check.passed and target:
        side = shell.side or side_facing(battle, target, beacon.seen_from)
        strike(
            battle,
            target,
            [Blow(payload.damage, harm=Harm.ARTILLERY)],
            side,
            factor=exposure(battle, target, hex_),
        )
    for victim in splashed:
        battle.cite("rounds.homing")
        blast(battle, impact, victim, payload.splash)
    if hex_ and on_the_ground:
        struck = check.passed and not target
        blast_ground(battle, {hex_: payload.damage if struck else payload.splash})
        clear_by_shell(battle, hex_, aimed_by=shell.audience if struck else None)


def _beacon(battle: Battle, mark: Mark | HexMark) -> HomingTarget:
    if isinstance(mark, HexMark):
        return HomingTarget(None, mark.hex)
    unit = battle.units[mark.target]
    return HomingTarget(unit, unit.hex, mark.seen_from)


def _can_follow(battle: Battle, shell: Shell, beacon: HomingTarget) -> bool:
    """It searches the mapsheet aimed at where the rules and the map have sheets, or a radius."""
    figures = battle.rules.artillery
    if not (battle.under_fire(beacon.target) if beacon.target else figures.tag_marks_hexes):
        return False
    if shell.hex is None or beacon.hex is None:
        return beacon.is_sought_by(shell)
    if battle.board.layout.size and figures.homing_by_sheet:
        return battle.board.same_sheet(shell.hex, beacon.hex)
    return shell.hex.distance(beacon.hex) <= figures.homing_reach


def _acquire(battle: Battle, shell: Shell) -> HomingTarget | None:
    if shell.paper:
        battle.report.add(Assumed("TAG has marked the target"))
        return HomingTarget(shell.targets(battle)[0], shell.hex)
    return next(iter(homing_targets(battle, shell)), None)


def _splashed(battle: Battle, impact: Impact, target: Target | None, *, hit: bool) -> list[Caught]:
    """A miss splashes the target too. Nothing on the ground suffers for a target in the air."""
    height = target.elevation if target else 0
    return [
        victim
        for victim in impact.caught(battle, 0)
        if victim.target.elevation == height and not (hit and victim.target == target)
    ]
