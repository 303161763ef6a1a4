"""Shells arriving: the roll to hit, scatter, and the round's effect."""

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
from rules.battletech.payloads import Blast, Cluster, Homing, Incendiary, Mines, Penetrator
from rules.names import listed

_MOST_NAMED = 2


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
    audience = EVERYONE
    if shell.lands_in_secret(battle):
        audience = shell.audience
        battle.report.add(CameDownUnseen(shell.gun))
        battle.cite("rulings.hidden_mines")
    with (
        battle.report.known_to(audience),
        battle.dice.known_to(audience),
        battle.dice.rolled_by(shell.team),
    ):
        battle.cite("artillery")
        _take_effect(battle, shell)


def _take_effect(battle: Battle, shell: Shell) -> None:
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
            mines.burst(battle, _come_down(battle, shell), payload)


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
    """Find where a shell that is aimed at a hex lands."""
    aim, observed = aimed_at(battle, shell), ranging.still_observed(battle, shell)
    if shell.needed is None:
        battle.report.add(Arrived(shell.name, aim, None, hit=True, hex=shell.hex))
        battle.report.add(CouldNotMiss(shell.certainty or ""))
        leave_crater(battle, shell, shell.hex)
        return Impact(shell, shell.hex)
    spotting = shell.spotter.modifier if shell.spotter and observed else 0
    check = battle.check("to-hit", shell.needed.plus(("spotter", spotting)))
    scatter = None if check.passed else roll_scatter(battle, shell.hex, check.margin)
    hex_ = scatter.hex if scatter else shell.hex
    on_the_map = None if scatter and scatter.off_the_map else hex_
    needed, hit = check.needed.value, check.passed
    battle.report.add(Arrived(shell.name, aim, needed, hit, on_the_map, scattered=not hit))
    if shell.spotter and not observed:
        with battle.report.known_to(shell.audience):
            battle.report.add(SpotterLost())
    battle.report.add(ToHitRolled(check))
    if scatter:
        battle.report.add(scatter)
    leave_crater(battle, shell, hex_, aim=shell.hex)
    ranging.learn(battle, shell, hit=check.passed, observed=observed)
    return Impact(shell, hex_, scatter.distance if scatter else 0)
