"""The screen on which equipment is switched or triggered, and networks are arranged."""

from collections.abc import Iterator

from bot.base.controls import Choice
from bot.base.markdown import escape, sentence_case
from bot.base.reply import Reply
from bot.commands.battletech.panel.common import UnitScreen, chosen_among, offer_units, shown
from bot.commands.shared.panel import Panel, call, group
from bot.core.command import Context
from bot.render.battletech.choices import heat_line
from bot.render.battletech.sheet.electronics import electronics_lines, setting_meaning
from rules.battletech.electronics.linking import may_arrange, partners
from rules.battletech.electronics.switches import setting_of
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.units import own_units
from rules.battletech.turn.switching import open_switches
from rules.battletech.units import Unit
from rules.battletech.units.controls import UNLINKED, Switch
from rules.refusal import Refusal


@group.button("equipment", lookup=True)
async def show(context: Context, options: UnitScreen) -> Reply:
    battle = Battle(context.game).unreported()
    units = _equipped(battle)
    name = chosen_among(units, options.unit)
    if name is None:
        raise Refusal("None of your units has equipment to set just now")
    unit = units[name]
    lines = filter(None, [*electronics_lines(battle, unit), heat_line(battle, unit, 0)])
    back = call("play equipment", unit=name)
    panel = Panel(battle.game, f"The equipment of {escape(name)}", *lines, back=back)
    offer_units(panel, units, name, call("play equipment"), options.page)
    panel.menu("Switch", call("unit switch", unit=name), _settings(battle, unit))
    if may_arrange(battle, unit):
        panel.menu("Link to", call("unit link", unit=name), _links(battle, unit))
    return shown(panel)


def offer(panel: Panel, battle: Battle) -> None:
    if _equipped(battle):
        panel.button("Equipment", call("play equipment"))


def _equipped(battle: Battle) -> dict[str, Unit]:
    units = own_units(battle).items()
    return {n: u for n, u in units if open_switches(battle, u) or may_arrange(battle, u)}


def _settings(battle: Battle, unit: Unit) -> Iterator[Choice]:
    for trait, name in open_switches(battle, unit).items():
        for setting in (each for each in Switch if each is not setting_of(unit, trait)):
            yield Choice(
                label=f"{sentence_case(name)}: {setting}",
                description=setting_meaning(battle, trait, setting),
                options={"equipment": name, "to": setting},
            )


def _links(battle: Battle, unit: Unit) -> Iterator[Choice]:
    yield Choice(label="No network", options={"to": UNLINKED})
    yield Choice(label="Leave it to the bot", options={"to": Switch.AUTO})
    yield from (Choice(label=u.name, options={"to": u.name}) for u in partners(battle, unit))
