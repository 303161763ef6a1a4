"""Shells arriving: the roll to hit, scatter, and the round's effect."""

from dataclasses import dataclass

from rules.audience import EVERYONE
from rules.battletech.artillery import ranging
from rules.battletech.artillery.craters import leave_crater
from rules.battletech.artillery.impact import Impact
from rules.battletech.artillery.rounds import apfs, cbu, homing, inferno, mines, standard
from rules.battletech.artillery.shells import SHELLS, Shell
from rules.battletech.artillery.steps import (
    Arrived,
    CameDownUnseen,
    CouldNotMiss,
    Scattered,
    SpotterLost,
    ToHitRolled,
)
from rules.battletech.battle import Battle
from rules.battletech.editions import ruleset_of
from rules.battletech.hexes import Direction, Hex
from rules.battletech.mine_sighting import IN_THE_OPEN, Witnesses, needs_sighting, watch
from rules.battletech.payloads import Blast, Cluster, Homing, Incendiary, Mines, Penetrator
from rules.dice.checks import Check
from rules.dice.source import Roll
from rules.names import listed

_MOST_NAMED = 2


@dataclass(frozen=True)
class _Fall:
    """Where a shell that is aimed at a hex comes down, before anyone is told."""

    hex: Hex | None
    observed: bool
    check: Check | None = None  # None if it could not miss
    scatter: Scattered | None = None

    @property
    def rolls(self) -> list[Roll]:
        check, scatter = self.check, self.scatter
        astray = (scatter.direction_roll, scatter.distance_roll) if scatter else ()
        return [roll for roll in (check.roll if check else None, *astray) if roll]


def shells_due(battle: Battle) -> dict[str, Shell]:
    shells = battle.game.records.table(SHELLS)
    return {key: shell for key, shell in shells.items() if shell.lands <= battle.turn}


def land_due(battle: Battle) -> int:
    """Land this turn's shells in the order they were fired, and say how many there were."""
    due = shells_due(battle)
    for key, shell in due.items():
        del battle.game.records.table(SHELLS)[key]
        land(battle, shell)
    return len(due)


def land(battle: Battle, shell: Shell) -> None:
    if shell.settings != battle.rules.settings:
        battle = Battle(battle.game, ruleset_of(battle.game, shell.settings))
    battle.cite("artillery")
    with battle.dice.rolled_by(shell.team):
        match payload := shell.payload:
            case Homing():
                homing.arrive(battle, shell, payload)
            case Penetrator():
                apfs.arrive(battle, shell, payload)
            case Blast():
                standard.burst(battle, _come_down(battle, shell), payload)
            case Cluster():
                cbu.burst(battle, _come_down(battle, shell), payload)
            case Incendiary():
                inferno.burst(battle, _come_down(battle, shell), payload)
            case Mines():
                _deliver_mines(battle, shell, payload)


def aimed_at(battle: Battle, shell: Shell) -> str:
    names = [target.name for target in shell.targets(battle) if target.audience == EVERYONE]
    if shell.hex and not shell.height:
        return str(shell.hex)
    return listed(names) if 1 <= len(names) <= _MOST_NAMED else "its hex"


def roll_scatter(battle: Battle, aim: Hex | None, margin: int) -> Scattered:
    """`margin` is how far the roll to hit fell short."""
    battle.cite("artillery.scatter_by_margin")
    heading = battle.dice.roll("direction", 1)
    roll = None if battle.rules.artillery.scatter_by_margin else battle.dice.roll("distance", 1)
    direction, distance = Direction.of_die(heading.total), roll.total if roll else margin
    hex_ = aim.step(direction, distance) if aim else None
    off_the_map = bool(hex_ and hex_ not in battle.board)
    return Scattered(heading, roll, distance, direction, hex_, off_the_map)


def _come_down(battle: Battle, shell: Shell) -> Impact:
    fall = _roll_fall(battle, shell)
    _report_fall(battle, shell, fall)
    leave_crater(battle, shell, fall.hex, aim=shell.hex)
    return Impact(shell, fall.hex, fall.scatter.distance if fall.scatter else 0)


def _deliver_mines(battle: Battle, shell: Shell, payload: Mines) -> None:
    """Who learns of the landing may depend on where that is, so the dice begin as a secret."""
    hidden = shell.lands_in_secret(battle)
    by_sight = not hidden and shell.hex and needs_sighting(battle, shell.audience)
    witnesses = Witnesses(shell.audience) if hidden or by_sight else IN_THE_OPEN
    with battle.dice.known_to(witnesses.audience):
        fall = _roll_fall(battle, shell)
    if by_sight and fall.hex:
        witnesses = watch(battle, fall.hex, shell.audience, battle.units.get(shell.unit or ""))
    if witnesses.audience == EVERYONE:
        for roll in fall.rolls:
            roll.audience = EVERYONE
        leave_crater(battle, shell, fall.hex, aim=shell.hex)
    else:
        battle.report.add(CameDownUnseen(shell.gun))
        battle.cite("rulings.hidden_mines")
    with battle.report.known_to(witnesses.audience):
        _report_fall(battle, shell, fall)
    mines.sow(battle, fall.hex, payload.strength, shell.team, witnesses)


def _roll_fall(battle: Battle, shell: Shell) -> _Fall:
    observed = ranging.still_observed(battle, shell)
    if shell.needed is None:
        return _Fall(shell.hex, observed)
    spotting = shell.spotter.modifier if shell.spotter and observed else 0
    check = battle.check("to-hit", shell.needed.plus(("spotter", spotting)))
    scatter = None if check.passed else roll_scatter(battle, shell.hex, check.margin)
    return _Fall(scatter.hex if scatter else shell.hex, observed, check, scatter)


def _report_fall(battle: Battle, shell: Shell, fall: _Fall) -> None:
    aim, check, scatter = aimed_at(battle, shell), fall.check, fall.scatter
    if check is None:
        battle.report.add(Arrived(shell.name, aim, None, hit=True, hex=fall.hex))
        battle.report.add(CouldNotMiss(shell.certainty or ""))
        return
    on_the_map = None if scatter and scatter.off_the_map else fall.hex
    needed, hit = check.needed.value, check.passed
    battle.report.add(Arrived(shell.name, aim, needed, hit, on_the_map, scattered=not hit))
    if shell.spotter and not fall.observed:
        with battle.report.known_to(shell.audience):
            battle.report.add(SpotterLost())
    battle.report.add(ToHitRolled(check))
    if scatter:
        battle.report.add(scatter)
    ranging.learn(battle, shell, hit=hit, observed=fall.observed)
