"""The screen on which a unit charges and drains its PPC capacitors."""

from bot.base.controls import Choice
from bot.base.markdown import escape
from bot.base.reply import Reply
from bot.commands.battletech.attack import DRAIN
from bot.commands.battletech.panel.common import UnitScreen, chosen_among, offer_units, shown
from bot.commands.shared.panel import Panel, call, group
from bot.core.command import Context
from rules.battletech.gunnery.notation import ALL
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.units import own_units
from rules.battletech.turn import charges
from rules.battletech.units import Unit


def has_charges_to_order(battle: Battle, unit: Unit) -> bool:
    return bool(charges.free_to_charge(battle, unit) or charges.free_to_drain(battle, unit))


def offer_charging(panel: Panel, battle: Battle) -> None:
    if _units(battle):
        panel.button("Capacitors", call("play charge"))


@group.button("charge", lookup=True)
async def show(context: Context, options: UnitScreen) -> Reply:
    battle = Battle(context.game).unreported()
    units = _units(battle)
    if (name := chosen_among(units, options.unit)) is None:
        return shown(Panel(battle.game, "No capacitor can be charged or drained now"))
    unit, figures = units[name], battle.rules.gunnery.capacitor
    panel = Panel(
        battle.game,
        f"The capacitors of {escape(name)}",
        "A PPC is silent in the turn that it charges.",
        f"Its next shot does {figures.damage} more damage.",
        f"A charge makes {figures.heat} heat in every turn.",
        back=call("play charge"),
    )
    offer_units(panel, units, name, call("play charge"), options.page)
    free = [unit.design.items[ppc] for ppc in charges.free_to_charge(battle, unit)]
    if len(free) > 1:
        entries = dict.fromkeys(f"{ppc.name} ({ppc.location})" for ppc in free)
        choices = (Choice(label=entry, options={"charge": entry}) for entry in entries)
        panel.menu("Charge one", call("attack", attacker=name), choices)
    if free:
        label = "Charge all" if len(free) > 1 else "Charge"
        panel.button(label, call("attack", attacker=name, charge=ALL), primary=True)
    if charges.free_to_drain(battle, unit):
        panel.button("Drain", call("attack", attacker=name, charge=DRAIN))
    return shown(panel)


def _units(battle: Battle) -> dict[str, Unit]:
    return {n: unit for n, unit in own_units(battle).items() if has_charges_to_order(battle, unit)}
