"""WarStrike's rules with no bot around them."""

from rules.audience import BYSTANDER, Viewer
from rules.dice.entered import parse_entered
from rules.dice.source import Dice
from rules.game import Game
from rules.records import Records
from rules.warstrike.shooting.orders import Engagement, ShootingOrder, parse_firers
from rules.warstrike.shooting.split_fire import fire, hold
from rules.warstrike.shooting.volleys import plan
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.links import SquadLink
from rules.warstrike.state.roster import add_squad, build_squad, squad_or_paper


def no_dice(sides):
    raise AssertionError("A die was rolled that the test did not script")


def ones(sides):
    """Every shot misses, and every leadership test is passed."""
    return 1


class Field:
    """A game whose dice are scripted afresh for each thing that is done in it."""

    def __init__(self):
        self.records = Records()
        self.roll()

    def roll(self, script="", rest=no_dice):
        self.game = Game(self.records, Dice(parse_entered(script), rest), Viewer("ada"))
        return self.game

    def add(self, name, profile="Guard", models=10, weapons=None, team=None, **state):
        squad = build_squad(self.game, name, profile=profile, models=models, weapons=weapons)
        add_squad(self.game, squad, team)
        for attribute, value in state.items():
            setattr(squad, attribute, value)
        return squad

    def order(self, target="40 Guard", distance=10, weapon=None, models=None, **options):
        firers = parse_firers(weapon, models, ruleset_of(self.game))
        link = SquadLink.to(squad_or_paper(self.game, target))
        return ShootingOrder(target=link, range=distance, firers=firers, **options)

    def engagement(self, squad="1 Guard", target="40 Guard", **options):
        shooters, order = squad_or_paper(self.game, squad), self.order(target, **options)
        return Engagement.of(self.game, shooters, order.target.squad(self.game), order)

    def group(self, weapon, **options):
        (volley,) = plan([self.engagement(weapon=weapon, **options)])
        (group,) = volley.groups
        return group

    def hold(self, squad, target, **options):
        return hold(self.roll(), squad, self.order(target, **options), f"held by {squad.name}")

    def shoot(self, squad, target, script="", rest=no_dice, **options):
        game = self.roll(script, rest)
        outcome = fire(game, squad, self.order(target, **options))
        assert game.dice.unused(BYSTANDER) == []
        return outcome

    def steps(self, kind):
        return self.game.report.steps(kind, BYSTANDER)
