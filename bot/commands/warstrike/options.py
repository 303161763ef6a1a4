"""Options that WarStrike's commands share."""

from typing import Annotated

from bot.commands.warstrike import suggest
from bot.core.options import Option, Options, Rolling
from rules.game import Game
from rules.warstrike.ground.terrain import MAX_ELEVATION
from rules.warstrike.ruleset.terms import MAX_INCHES, MAX_MODELS, Firing, Hostage, Visibility
from rules.warstrike.shooting.orders import ShootingOrder, parse_firers
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.links import SquadLink
from rules.warstrike.state.roster import squad_or_paper

AnySquad = Annotated[
    str, Option("A roster squad, or one like 10 Guard", suggest=suggest.any_squads)
]
Target = Annotated[str, Option("A roster squad, or one like 5 Knight", suggest=suggest.targets)]
Officer = Annotated[int | None, Option('The Ld of a friendly officer within 6"', 1, 10)]
Elevation = Annotated[
    float | None, Option("Inches above the table; default: on the ground", 0, MAX_ELEVATION)
]
Id = Annotated[str, Option("Of what the button was made for", max_length=500)]


class RollingEach(Rolling):
    """WarStrike reads its dice one by one."""

    rolled: Annotated[
        str | None,
        Option("Your own dice, like leadership=2,5 hit=4,6,1 save=2,5", max_length=2000),
    ] = None


class OneSquad(Options):
    squad: Annotated[str, Option("A roster squad", suggest=suggest.squads)]


class VolleyOptions(Options):
    """Of `/shoot` and `/odds shoot`."""

    squad: AnySquad
    target: Target
    range: Annotated[
        float | None,
        Option("Inches to the target, horizontally; a tabletop measures it", 0, MAX_INCHES),
    ] = None
    weapon: Annotated[
        str | None,
        Option("A name, a list or a profile; default: their guns", suggest=suggest.weapons),
    ] = None
    models: Annotated[int | None, Option("How many fire; default: all", 1, MAX_MODELS)] = None
    height: Annotated[
        float | None,
        Option("Inches that the target is above (+) or below (-)", -MAX_INCHES, MAX_INCHES),
    ] = None
    action: Annotated[
        Firing | None, Option("The squad's action; default: open-fire, or as it moved")
    ] = None
    visibility: Annotated[Visibility | None, Option("How well the target can be seen")] = None
    cover: Annotated[bool | None, Option("The target is in hard cover")] = None
    gone_to_ground: Annotated[bool | None, Option("The target has Gone To Ground")] = None
    rapid_fire: Annotated[bool, Option("Take a marker to double Rapid Fire weapons")] = False
    overload: Annotated[bool, Option("Trade half the RoF for AP and FP")] = False
    stabilized: Annotated[bool | None, Option("Fire in full on an Advance, less accurately")] = None
    careful_look: Annotated[bool, Option("Snap Fire, to spot twice as far")] = False
    template: Annotated[
        int | None, Option("Models under a Sustained Fire, Blast or Flame template", 0, MAX_MODELS)
    ] = None
    visible: Annotated[int | None, Option("Target models that can be seen", 1, MAX_MODELS)] = None
    hostage: Annotated[
        Hostage | None, Option('Held by the target, or close: within 2" of the target model')
    ] = None
    leader_sees: Annotated[bool, Option("False if the leader cannot see the target")] = True
    officer: Officer = None
    modifier: Annotated[
        int, Option("Added to the number needed to hit", -20, 20, overrides=True)
    ] = 0
    to_hit: Annotated[
        int | None, Option("Replaces the number needed to hit", 1, 20, overrides=True)
    ] = None

    def order(self, game: Game, default: Firing) -> ShootingOrder:
        """The order, with the typed names of its target and its weapons looked up."""
        return ShootingOrder(
            **self.model_dump(include=set(ShootingOrder.model_fields) - {"target"}),
            firers=parse_firers(self.weapon, self.models, ruleset_of(game)),
            target=SquadLink.to(squad_or_paper(game, self.target)),
            firing=self.action or default,
        )
