"""What a unit sees of a target, and who can spot for one that sees nothing."""

from collections.abc import Iterable

from rules.audience import EVERYONE
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle, friendly
from rules.battletech.terrain.sight import (
    Obstacle,
    Screen,
    Sight,
    Viewpoint,
    line_of_sight,
    viewpoint_in,
    viewpoint_of,
)
from rules.battletech.units import Fighter, Target, Unit
from rules.refusal import Refusal
from rules.seats import same_team

Sighted = Target | Hex | None  # None for a place that is not on the bot's map

_OBSTACLES = {
    Obstacle.GROUND: "the ground",
    Obstacle.BUILDING: "the building",
    Obstacle.WOODS_OR_SMOKE: "woods or smoke",
    Obstacle.WATER_SURFACE: "the surface of the water",
}


def look(battle: Battle, watcher: Unit | None, target: Sighted) -> Sight:
    """With a note of any setting that had a part. A watcher on paper has nothing in its way."""
    start = viewpoint_of(battle.board, watcher) if watcher else Viewpoint(None)
    sight = line_of_sight(battle.board, start, _viewpoint(battle, target), battle.turn)
    cite_smoke(battle, sight.intervening)
    return sight


def sees(battle: Battle, watcher: Unit, target: Sighted) -> bool:
    return look(battle, watcher, target).blocked_by is None


def obstacle_words(sight: Sight) -> str:
    assert sight.blocked_by
    return _OBSTACLES[sight.blocked_by] + (f" in {sight.blocked_at}" if sight.blocked_at else "")


def check_sight(watcher: Unit | None, sight: Sight, remedy: str = "see /sight") -> None:
    if sight.blocked_by:
        raise Refusal(
            f"{watcher.name if watcher else 'The attacker'} {_lacks(sight)}",
            f"{remedy}, or if the table says otherwise give the number with to-hit",
        )


def cannot_spot(battle: Battle, unit: Unit, team: str | None, target: Sighted) -> str | None:
    """Why a unit cannot spot for a team's indirect fire, in words that follow its name."""
    if not friendly(unit.team, team):
        return "is on another team"
    if isinstance(unit, Fighter) and unit.airborne:
        return "is a fighter in flight"
    if unit.offboard:
        return "is off the board"
    if reason := unit.out_of_action(battle.turn):
        return reason
    sight = look(battle, unit, target)
    return _lacks(sight) if sight.blocked_by else None


def check_spotter(battle: Battle, unit: Unit, team: str | None, target: Sighted) -> None:
    if reason := cannot_spot(battle, unit, team, target):
        raise Refusal(f"{unit.name} {reason}, and cannot spot", "name another, or leave it out")


def spotters(
    battle: Battle, units: Iterable[Unit], team: str | None, target: Sighted
) -> list[Unit]:
    """Those that the bot may pick. To pick a hidden unit would tell the enemy that it is there."""
    return [
        unit
        for unit in units
        if unit.hex
        and unit.audience == EVERYONE
        and same_team(unit.team, team)
        and not cannot_spot(battle, unit, team, target)
    ]


def cite_smoke(battle: Battle, screen: Screen) -> None:
    if screen.has_smoke:
        battle.cite("to_hit.smoke", "to_hit.smoke_adds")


def _lacks(sight: Sight) -> str:
    return f"has no line of sight, because of {obstacle_words(sight)}"


def _viewpoint(battle: Battle, target: Sighted) -> Viewpoint:
    if target is None or isinstance(target, Hex):
        return viewpoint_in(battle.board, target)
    return viewpoint_of(battle.board, target)
