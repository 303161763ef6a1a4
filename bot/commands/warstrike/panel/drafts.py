"""What the screens of one squad share: finding it, and the order for a way to fire."""

from typing import Annotated, Any

from bot.base.controls import Call, Choice
from bot.commands.shared.panel import call
from bot.commands.warstrike.options import OneSquad
from bot.core.options import Option
from bot.render.warstrike import tactics as words
from rules.game import Game
from rules.refusal import Refusal
from rules.warstrike.ruleset.terms import MAX_INCHES
from rules.warstrike.state.roster import own_squad
from rules.warstrike.state.squads import Squad
from rules.warstrike.tactics.allowance import squads_to_command
from rules.warstrike.tactics.standings import has_orders_left
from rules.warstrike.tactics.ways_to_fire import WayToFire


class Aiming(OneSquad):
    target: Annotated[str | None, Option("Default: the best")] = None
    range: Annotated[float | None, Option("Inches, with no tabletop", 0, MAX_INCHES)] = None


def squad_screen(squad: Squad, **options: Any) -> Call:
    return call("play squad", squad=squad.name, **options)


def squad_in_hand(game: Game, name: str) -> Squad:
    """Once a squad is through, its screens are refused, and so the panel goes back to its first."""
    squad = own_squad(game, name)
    if not (
        any(each is squad for each in squads_to_command(game)) and has_orders_left(game, squad)
    ):
        raise Refusal(f"{squad.name} can do nothing more for now")
    return squad


def fire_choice(way: WayToFire) -> Choice:
    """For a menu whose command is `/shoot`, with the squad given."""
    order, (firers,) = way.order, way.order.firers
    shoot = call(
        "shoot",
        target=order.target.name,
        range=order.range,
        action=order.firing,
        weapon=firers.weapon and firers.weapon.name,
        models=firers.count,
        stabilized=order.stabilized,
        rapid_fire=order.rapid_fire or None,
        overload=order.overload or None,
        careful_look=order.careful_look or None,
        template=order.template,
    )
    return Choice(
        label=f"{words.kills(way.odds.mean)}: {words.way_name(way)}",
        description=words.way_notes(way.odds),
        options=shoot.options,
    )
