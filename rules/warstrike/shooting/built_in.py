"""What a volley would do if house rules had left the sample weapons and profiles alone."""

from dataclasses import replace

from rules.dice.source import Dice
from rules.game import Game
from rules.house.document import ADOPTED
from rules.snapshot import Snapshot
from rules.warstrike.ruleset.model import standard_ruleset
from rules.warstrike.ruleset.profiles import Weapon
from rules.warstrike.shooting.odds import ShootingOdds
from rules.warstrike.shooting.orders import Engagement, Firers
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.roster import paper_squad
from rules.warstrike.state.squads import Squad


def as_built_in(game: Game, asked: ShootingOdds) -> Engagement | None:
    """None if no changed figure has a part in it. What the house rules add stays as it is."""
    engagement, samples = asked.engagement, standard_ruleset().weapons
    ruleset = engagement.ruleset
    restored: dict[Weapon | None, Weapon] = {
        weapon: samples[weapon.name]
        for weapon in ruleset.house_weapons.intersection(ruleset.weapons.values())
        if weapon.name in samples
    }
    squad, target = (_by_its_sample(game, each) for each in (engagement.squad, engagement.target))
    fires_one = any(group.weapon in restored for group in asked.volley.groups)
    if not fires_one and (squad, target) == (engagement.squad, engagement.target):
        return None
    firers = tuple(
        Firers(count=each.count, weapon=restored.get(each.weapon, each.weapon))
        for each in engagement.order.firers
    )
    ruleset = ruleset.with_weapons(restored.values())
    return replace(
        engagement.with_order(firers=firers), ruleset=ruleset, squad=squad, target=target
    )


def _by_its_sample(game: Game, squad: Squad) -> Squad:
    """A squad on the roster keeps the stats that it joined with, whatever the rules."""
    sample = standard_ruleset().profiles.get(squad.profile)
    if not squad.paper or sample in (None, ruleset_of(game).profiles.get(squad.profile)):
        return squad
    return paper_squad(Snapshot.of(game).without(ADOPTED).game(Dice()), squad.name) or squad
