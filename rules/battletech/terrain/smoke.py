"""Smoke that leaves its fire: each cloud drifts downwind, and thins until it is gone."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.state.battle import Battle
from rules.battletech.state.board import Cloud
from rules.dice.source import Roll
from rules.refusal import Refusal
from rules.report import Step

MOST_CLOUDS = 100  # older ones merge, or a forest fire would roll for thousands each turn


class Density(StrEnum):
    NONE = "none"
    LIGHT = "light"
    HEAVY = "heavy"


class SmokeDrifted(Step):
    toward: Direction
    hexes: int
    needed: int
    rolls: tuple[Roll, ...]  # one for each cloud that is still on the map
    thinned: int
    cleared: int


def blow_smoke(battle: Battle) -> None:
    """In the End Phase the old smoke moves on, and every fire makes more."""
    board = battle.board
    if battle.rules.fire.smoke_drifts:
        board.clouds = _bounded([*_drift(battle), *map(board.plume, board.fires())])
    else:
        board.clouds = []


def set_smoke(battle: Battle, hexes: Sequence[Hex], density: Density) -> None:
    """The hexes become one cloud, in place of whatever smoke was there."""
    if not battle.rules.fire.smoke_drifts:
        raise Refusal(f"In the {battle.rules.name} smoke goes with its fire", "set burning instead")
    chosen = set(hexes)
    clouds = [
        Cloud(hexes=tuple(hex_ for hex_ in cloud.hexes if hex_ not in chosen), thick=cloud.thick)
        for cloud in battle.board.clouds
    ]
    if density is not Density.NONE:
        clouds.append(Cloud(hexes=tuple(hexes), thick=density is Density.HEAVY))
    battle.board.clouds = _bounded(clouds)


def _drift(battle: Battle) -> list[Cloud]:
    board, figures, wind = battle.board, battle.rules.fire, battle.board.layout.wind
    if not (board.clouds and wind):
        return []
    battle.cite("fire.smoke_drifts", "fire.smoke_thins")
    rolls, left, thinned = [], [], 0
    for cloud in _bounded(board.clouds):
        blown = (hex_.step(wind, figures.smoke_speed) for hex_ in cloud.hexes)
        if hexes := tuple(hex_ for hex_ in blown if hex_ in board):
            check = battle.check("smoke", figures.smoke_thins)
            rolls.append(check.roll)
            thinned += cloud.thick and check.passed
            if cloud.thick or not check.passed:
                left.append(Cloud(hexes=hexes, thick=cloud.thick and not check.passed))
    cleared = len(rolls) - len(left)
    battle.report.add(
        SmokeDrifted(wind, figures.smoke_speed, figures.smoke_thins, tuple(rolls), thinned, cleared)
    )
    return left


def _bounded(clouds: Iterable[Cloud]) -> list[Cloud]:
    """Without those that are empty, and with the oldest of too many merged by thickness."""
    kept = [cloud for cloud in clouds if cloud.hexes]
    if len(kept) <= MOST_CLOUDS:
        return kept
    old, recent = kept[: -MOST_CLOUDS // 2], kept[-MOST_CLOUDS // 2 :]
    return _bounded([_merged(old, thick=True), _merged(old, thick=False), *recent])


def _merged(clouds: Sequence[Cloud], *, thick: bool) -> Cloud:
    hexes = {hex_ for cloud in clouds if cloud.thick == thick for hex_ in cloud.hexes}
    return Cloud(hexes=tuple(sorted(hexes)), thick=thick)
