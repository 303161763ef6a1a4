"""Leadership tests: roll Ld dice, and pass with any of them at Nv or less."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from math import comb

from rules.dice.source import Roll
from rules.game import Game
from rules.report import Step
from rules.warstrike.pools import Rating, chance_of_at_most, roll_each
from rules.warstrike.ruleset.rulings import Ruling, cite
from rules.warstrike.state.squads import Squad


class Purpose(Enum):
    ACTIVATION = auto()
    SPLIT_FIRE = auto()
    UNSEEN_TARGET = auto()
    DEFENSIVE_FIRE = auto()
    CLOSE_COMBAT = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Resolve:
    """The numbers of a squad's leadership test."""

    dice: Rating
    nerve: Rating

    def chance_of(self, successes: int) -> Fraction:
        dice, each = self.dice.value, chance_of_at_most(self.nerve.value)
        return comb(dice, successes) * each**successes * (1 - each) ** (dice - successes)

    @property
    def chance(self) -> Fraction:
        return 1 - self.chance_of(0)


class LeadershipTested(Step):
    squad: str
    purpose: Purpose
    resolve: Resolve
    rolls: Sequence[Roll]
    successes: int


def resolve_of(squad: Squad, officer: int | None = None) -> Resolve:
    dice = Rating.of("Ld", squad.stats.ld, ("no leader", 0 if squad.leader else -1), floor=1)
    if officer and officer > dice.value:
        dice = Rating("officer's Ld", officer)
    return Resolve(dice, Rating.of("Nv", squad.stats.nv, ("markers", -max(0, squad.markers - 1))))


def roll_leadership(game: Game, squad: Squad, purpose: Purpose, officer: int | None = None) -> int:
    """Take a test, and return the number of successful dice."""
    resolve = resolve_of(squad, officer)
    with game.dice.rolled_by(squad.team):
        rolls = roll_each(game.dice, "leadership", resolve.dice.value if resolve.chance else 0)
    successes = sum(roll.total <= resolve.nerve.value for roll in rolls)
    game.report.add(LeadershipTested(squad.name, purpose, resolve, rolls, successes))
    cite(game.report, Ruling.LEADERSHIP)
    return successes
