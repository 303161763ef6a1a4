"""The screen on which a team deploys."""

from dataclasses import replace

from bot.base.controls import MAX_CHOICES, Choice
from bot.base.markdown import escape
from bot.base.reply import Reply
from bot.commands.battletech.panel.common import (
    UnitScreen,
    chosen_among,
    offer_hexes,
    offer_ready,
    offer_units,
    shown,
)
from bot.commands.shared.panel import Panel, call, group
from bot.core.command import Context
from bot.render.battletech.map.view import Reachable, map_view, whole_map
from rules.battletech.grid.hexes import Hex
from rules.battletech.movement.refusals import ground_words
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.units import own_units
from rules.battletech.turn import deployment
from rules.battletech.units.this_turn import Mode

_FIRST = UnitScreen()


@group.button("deploy", lookup=True)
async def show(context: Context, options: UnitScreen) -> Reply:
    return shown(screen(Battle(context.game).unreported(), options))


def screen(battle: Battle, options: UnitScreen = _FIRST) -> Panel:
    units = {n: u for n, u in own_units(battle).items() if deployment.is_deploying(battle, u)}
    if (name := chosen_among(units, options.unit)) is None:
        panel = Panel(battle.game, "No unit is left to deploy")
        offer_ready(panel)
        return panel
    unit, hexes = units[name], list(deployment.open_hexes(battle, units[name]))
    where = deployment.where_it_deploys(battle, unit.team)
    panel = Panel(battle.game, f"Deploy {escape(name)}", f"It deploys {where}.")

    def choice(hex_: Hex) -> Choice:
        about, options = ground_words(battle.board.ground(hex_)), {"to": str(hex_)}
        return Choice(label=str(hex_), description=about, command="unit move", options=options)

    offer_units(panel, units, name, call("play deploy"), options.page)
    screen_ = call("play deploy", unit=name)
    panel.menu("Hex", screen_, map(choice, sorted(hexes[:MAX_CHOICES])))
    offer_hexes(panel, "Any other hex", hexes[MAX_CHOICES:], options.part, screen_, choice)
    offer_ready(panel, primary=True)
    zone = dict.fromkeys(hexes, Reachable(Mode.WALK, 0))
    panel.picture(replace(map_view(battle, whole_map(battle)), reach=zone))
    return panel
