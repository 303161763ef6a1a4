"""Leadership tests: roll Ld dice, and pass with any of them at Nv or less."""

from collections.abc import Sequence
from enum import Enum, auto
from fractions import Fraction
from math import comb

from rules.dice.source import Roll
from rules.frozen import immutable
from rules.game import Game
from rules.report import Ref, Step
from rules.warstrike.pools import ModifiedStat, chance_of_at_most, roll_each
from rules.warstrike.ruleset.model import standard_ruleset
from rules.warstrike.ruleset.rulings import Ruling, cite
from rules.warstrike.state.roster import squads
from rules.warstrike.state.squads import Squad


class Occasion(Enum):
    ACTIVATION = auto()
    SPLIT_FIRE = auto()
    UNSEEN_TARGET = auto()
    DEFENSIVE_FIRE = auto()
    CLOSE_COMBAT = auto()
    OTHER = auto()


@immutable
class LeadershipTest:
    """The numbers of a squad's leadership test."""

    dice: ModifiedStat
    nerve: ModifiedStat

    def chance_of(self, successes: int) -> Fraction:
        dice, each = self.dice.value, chance_of_at_most(self.nerve.value)
        return comb(dice, successes) * each**successes * (1 - each) ** (dice - successes)

    @property
    def chance(self) -> Fraction:
        return 1 - self.chance_of(0)


class LeadershipTested(Step):
    squad: Ref
    occasion: Occasion
    test: LeadershipTest
    rolls: Sequence[Roll]
    successes: int


def leadership_test(squad: Squad, officer: int | None = None) -> LeadershipTest:
    dice = ModifiedStat.of("Ld", squad.stats.ld, ("no leader", 0 if squad.leader else -1), floor=1)
    if officer and officer > dice.value:
        dice = ModifiedStat("officer's Ld", officer)
    return LeadershipTest(
        dice, ModifiedStat.of("Nv", squad.stats.nv, ("markers", -max(0, squad.markers - 1)))
    )


def roll_leadership(
    game: Game, squad: Squad, occasion: Occasion, officer: int | None = None
) -> int:
    """Take a test, and return the number of successful dice."""
    test = leadership_test(squad, officer)
    if officer and officer > squad.stats.ld and officer > _best_ld(game, squad):
        game.ask_in_play(f"test on Ld {officer}, which no friendly squad in reach has")
    with game.dice.rolled_by(squad.team):
        rolls = roll_each(game.dice, "leadership", test.dice.value if test.chance else 0)
    successes = sum(roll.total <= test.nerve.value for roll in rolls)
    game.report.add(LeadershipTested(squad.ref, occasion, test, rolls, successes))
    cite(game.report, Ruling.LEADERSHIP)
    return successes


def best_officer(game: Game, squad: Squad) -> int | None:
    """The Ld that the tabletop shows it could borrow for the test before its action."""
    if not (squad.position and squad.markers) or squad.acted:
        return None
    ld = _best_ld(game, squad)
    return ld if ld > squad.stats.ld else None


def _best_ld(game: Game, squad: Squad) -> int:
    """Without a tabletop, the bot takes the player's word for how near the officer is."""
    reach, here = standard_ruleset().tabletop.officer_reach, squad.position
    friends = (
        other.stats.ld
        for other in squads(game).values()
        if other.models and not squad.opposes(other)
        if not here or (other.position and here.distance_to(other.position) <= reach)
    )
    return max(friends, default=0)
