"""The fall of a shot that is aimed at a hex, before anyone is told of it."""

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.state.battle import Battle
from rules.dice.checks import Check, TargetNumber
from rules.dice.source import Roll
from rules.frozen import immutable
from rules.report import Step


class Scattered(Step):
    direction_roll: Roll
    distance_roll: Roll | None  # None where the distance is the margin of the miss
    distance: int
    direction: Direction
    hex: Hex | None
    off_the_map: bool


@immutable
class ImpactRoll:
    aim: Hex | None
    check: Check | None = None  # None if it could not miss
    scatter: Scattered | None = None

    @property
    def hex(self) -> Hex | None:
        return self.scatter.hex if self.scatter else self.aim

    @property
    def rolls(self) -> list[Roll]:
        check, scatter = self.check, self.scatter
        astray = (scatter.direction_roll, scatter.distance_roll) if scatter else ()
        return [roll for roll in (check.roll if check else None, *astray) if roll]


def roll_scatter(battle: Battle, aim: Hex | None, margin: int) -> Scattered:
    """`margin` is how far the roll to hit fell short."""
    battle.cite("artillery.scatter_by_margin")
    return scatter_by(battle, aim, margin if battle.rules.artillery.scatter_by_margin else None)


def scatter_by(battle: Battle, aim: Hex | None, hexes: int | None) -> Scattered:
    """So many hexes, or else as far as a die says."""
    heading = battle.dice.roll("direction", 1)
    roll = battle.dice.roll("distance", 1) if hexes is None else None
    direction, distance = Direction.of_die(heading.total), roll.total if roll else hexes or 0
    hex_ = aim.step(direction, distance) if aim else None
    off_the_map = bool(hex_ and hex_ not in battle.board)
    return Scattered(heading, roll, distance, direction, hex_, off_the_map)


def roll_impact(battle: Battle, aim: Hex | None, needed: TargetNumber | None) -> ImpactRoll:
    if needed is None:
        return ImpactRoll(aim)
    check = battle.check("to-hit", needed)
    return ImpactRoll(
        aim, check, None if check.passed else roll_scatter(battle, aim, check.margin_of_failure)
    )
