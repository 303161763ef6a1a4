"""The screen on which a unit's bins are loaded with special rounds, before the game."""

from typing import Annotated

from bot.base.controls import Choice
from bot.base.markdown import escape
from bot.base.reply import Reply
from bot.commands.battletech.panel.common import UnitScreen, chosen_among, offer_units, shown
from bot.commands.shared.panel import Panel, call, group
from bot.core.command import Context
from bot.core.options import Option
from bot.render.battletech.sheet.words import bin_line
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.units import own_units
from rules.battletech.targeting.ammunition import STANDARD
from rules.battletech.targeting.loading import loadable_bins, rounds_for
from rules.battletech.units import Unit


class LoadScreen(UnitScreen):
    bin: Annotated[int | None, Option("The bin that is being loaded", 1, 999)] = None


def offer_loading(panel: Panel, battle: Battle) -> None:
    if not battle.game.started and _units(battle):
        panel.button("Ammunition", call("play load"))


@group.button("load", lookup=True)
async def show(context: Context, options: LoadScreen) -> Reply:
    battle = Battle(context.game).unreported()
    units = _units(battle)
    if (name := chosen_among(units, options.unit)) is None:
        return shown(Panel(battle.game, "No unit has a bin that takes special rounds"))
    unit, screen = units[name], call("play load", unit=name)
    bins = loadable_bins(battle, unit)
    number = options.bin if options.bin in bins else next(iter(bins))
    lines = {n: bin_line(battle, unit, bin_) for n, bin_ in bins.items()}
    panel = Panel(
        battle.game,
        f"The ammunition of {escape(name)}",
        *(f"Bin {n}: {escape(line)}" for n, line in lines.items()),
        back=call("play load", unit=name, bin=number),
    )
    offer_units(panel, units, name, call("play load"), options.page)
    each_bin = (
        Choice(label=f"Bin {n}", description=line, options={"bin": n}, chosen=n == number)
        for n, line in lines.items()
    )
    panel.menu("Bin", screen, each_bin)
    held = unit.holds(bins[number]) or STANDARD
    rounds = (
        Choice(label=round_.capitalize(), options={"ammo": round_}, chosen=round_ == held)
        for round_ in rounds_for(battle, unit, bins[number])
    )
    panel.menu("Round", call("unit load", unit=name, bin=number), rounds)
    return shown(panel)


def _units(battle: Battle) -> dict[str, Unit]:
    return {n: unit for n, unit in own_units(battle).items() if loadable_bins(battle, unit)}
