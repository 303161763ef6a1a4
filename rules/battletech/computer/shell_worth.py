"""What an artillery round is worth against a unit, by its effect and never its name."""

from rules.battletech.artillery.firing import known_shells
from rules.battletech.artillery.shells import Shell
from rules.battletech.computer.estimates import chance_of
from rules.battletech.computer.worth import toughness
from rules.battletech.damage.by_kind.troops import exposure
from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.ruleset.payloads import (
    Blast,
    Cluster,
    Homing,
    Incendiary,
    Payload,
    Penetrator,
)
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.battletech.units.base import Piloted
from rules.dice.checks import HIGHEST_ROLL, LOWEST_ROLL

_A_DIE = 3.5
_INTERNAL, _A_CRITICAL_ROLL = 1.3, 2  # in points of armor
_HOT = 5  # the heat from which an inferno tells on a 'Mech
_HEAT_WHEN_COOL = 0.25
_BURNS_OUT, _MOST_BURNED = 0.4, 30  # the share of a vehicle that an inferno is taken to destroy


def homing_due(battle: Battle) -> list[tuple[Shell, Homing]]:
    """The actor's shells that need a mark in this turn."""
    return [
        (shell, shell.payload)
        for shell in known_shells(battle)
        if isinstance(shell.payload, Homing) and shell.lands <= battle.turn
        if battle.game.may_command(shell.team)
    ]


def radius_of(payload: Payload) -> int:
    if isinstance(payload, Blast):
        return len(payload.damage) - 1
    return payload.radius if isinstance(payload, Cluster | Incendiary) else 0


def harm(battle: Battle, payload: Payload, unit: Unit, distance: int) -> float:
    """To a unit that far from where the shell lands. Mines do none as they fall."""
    if distance > radius_of(payload):
        return 0
    points: float = 0
    match payload:
        case Blast():
            points = payload.damage[distance] * exposure(battle, unit, unit.hex)
        case Cluster() if not unit.airborne:
            points = (
                payload.infantry_dice * _A_DIE if unit.kind is Kind.INFANTRY else payload.damage
            )
        case Incendiary() if not (unit.airborne or unit.fireproof):
            points = _burns(payload, unit)
        case Homing() if unit.kind not in INFANTRY_KINDS:
            points = payload.damage
        case Penetrator() if unit.kind not in INFANTRY_KINDS:
            points = _pierces(payload)
    return min(points, toughness(unit))


def _burns(payload: Incendiary, unit: Unit) -> float:
    """A unit that is alight already gains little from more."""
    if unit.burns or unit.kind in INFANTRY_KINDS:
        return payload.heat * _HEAT_WHEN_COOL
    if isinstance(unit, Piloted) and unit.has_heat_scale:
        return payload.heat * payload.turns * (1 if unit.heat >= _HOT else _HEAT_WHEN_COOL)
    return min(toughness(unit) * _BURNS_OUT, _MOST_BURNED)


def _pierces(payload: Penetrator) -> float:
    mean = 0.0
    for roll in range(LOWEST_ROLL, HIGHEST_ROLL + 1):
        row = payload.result(roll)
        inside = row.times * payload.internal * _INTERNAL + row.critical_rolls * _A_CRITICAL_ROLL
        mean += (chance_of(roll) - chance_of(roll + 1)) * (row.damage + inside)
    return mean
