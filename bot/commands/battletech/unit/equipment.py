"""`/unit switch` and `/unit link`: setting a unit's equipment, and arranging its network."""

from typing import Annotated

from bot.base.markdown import escape, sentence_case
from bot.base.reply import Message, Reply
from bot.commands.battletech.options import OwnUnit, offer_for_unit
from bot.commands.battletech.replies import unit_reply
from bot.commands.battletech.unit.group import group
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.battletech.sheet import electronics as words
from rules.battletech.design.traits import Trait
from rules.battletech.electronics import linking
from rules.battletech.electronics.switches import switches_of
from rules.battletech.state.battle import Battle
from rules.battletech.turn import switching
from rules.battletech.units import Unit
from rules.battletech.units.controls import UNLINKED, Switch
from rules.names import exact, find, listed
from rules.refusal import Refusal

NO_PARTNER = (UNLINKED, Switch.AUTO.value)

_SWITCHES = offer_for_unit(lambda battle, unit: switches_of(battle.rules, unit).values())
_PARTNERS = offer_for_unit(
    lambda battle, unit: [*(each.name for each in linking.partners(battle, unit)), *NO_PARTNER]
)


class SwitchOptions(Options):
    unit: OwnUnit
    to: Annotated[Switch, Option("On, off, or left to the bot. Coolant is on for one turn")]
    equipment: Annotated[
        str | None, Option("Which, if the unit has several", suggest=_SWITCHES)
    ] = None


class LinkOptions(Options):
    unit: OwnUnit
    to: Annotated[
        str, Option("Its C3 master, or a C3i or Nova partner; or none, or auto", suggest=_PARTNERS)
    ]


@group.command("switch", routine=True)
async def switch(context: Context, options: SwitchOptions) -> Reply:
    """Switch stealth or a signature system, or trigger coolant."""
    battle = Battle(context.game)
    unit = battle.own_unit(options.unit)
    name, trait = _equipment(battle, unit, options.equipment)
    switching.switch(battle, unit, trait, options.to)
    message = Message(
        headline=f"{escape(unit.name)} sets its {name} to {options.to}",
        lines=[
            f"{words.setting_meaning(battle, trait, options.to)}.",
            f"{sentence_case(name)}: {words.switch_state(battle, unit, trait)}",
        ],
    )
    return unit_reply(unit, message, words.electronics_data(battle, unit))


@group.command("link")
async def link(context: Context, options: LinkOptions) -> Reply:
    """Arrange a C3, C3i or Nova network by hand, before the game starts."""
    battle = Battle(context.game)
    unit = battle.own_unit(options.unit)
    if (word := exact(options.to, NO_PARTNER)) and not exact(options.to, battle.roster()):
        linking.unlink(battle, unit, automatic=word != UNLINKED)
    else:
        linking.link(battle, unit, battle.own_unit(options.to))
    message = Message(
        headline=f"The network of {escape(unit.name)}", lines=words.network_lines(battle, unit)
    )
    return unit_reply(unit, message, words.electronics_data(battle, unit))


def _equipment(battle: Battle, unit: Unit, typed: str | None) -> tuple[str, Trait]:
    traits = {name: trait for trait, name in switches_of(battle.rules, unit).items()}
    if not traits:
        raise Refusal(f"{unit.name} has nothing to switch", "/rule stealth says what can be")
    if typed is None and len(traits) > 1:
        raise Refusal(f"{unit.name} has {listed(list(traits))}", "name one with equipment")
    name = find(typed, list(traits), "equipment") if typed else next(iter(traits))
    return name, traits[name]
