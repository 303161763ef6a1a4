"""The screen of a gun: its round and its aim, with the flight time and the odds."""

from collections.abc import Mapping
from typing import Annotated

from bot.base.controls import Call, Choice
from bot.base.markdown import escape, sentence_case, working
from bot.base.reply import Reply
from bot.commands.battletech.options import AS_HEX
from bot.commands.battletech.panel.common import (
    MOST_HEXES,
    UnitScreen,
    chosen_among,
    name_of,
    offer_hexes,
    offer_ready,
    offer_units,
    shown,
)
from bot.commands.shared.panel import Panel, call, group
from bot.core.command import Context
from bot.core.options import Option
from bot.render.battletech.choices import lands, needs
from bot.render.battletech.map.view import map_view, whole_map
from rules.battletech.grid.hexes import Hex
from rules.battletech.ruleset.payloads import Homing
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.shells import Battery, Shot, batteries, loaded_guns
from rules.battletech.turn.declarations import has_declared
from rules.battletech.units import Unit
from rules.names import listed
from rules.settings import is_in_sequence


class GunScreen(UnitScreen):
    ammo: Annotated[str | None, Option("The round")] = None
    hex: Annotated[Hex | None, AS_HEX, Option("Where it is aimed")] = None


_FIRST = GunScreen()
_MOST_TRIED = 3
_DIRECT = "A gun that can see a near target fires at it directly, in the weapon attack phase."


@group.button("guns", lookup=True)
async def show(context: Context, options: GunScreen) -> Reply:
    return shown(screen(Battle(context.game).unreported(), options))


def screen(battle: Battle, options: GunScreen = _FIRST) -> Panel:
    guns = batteries(battle)
    chosen_among(guns, options.unit)
    named = [options.unit] if options.unit else _likeliest(battle, guns)
    panel = Panel(
        battle.game,
        f"No shot just now for {escape(listed(named))}" if named else "No gun is left",
        _DIRECT,
    )
    for queued in (False, True) if is_in_sequence(battle.game) else (False,):
        for name in named:
            battery = Battery(battle, guns[name], queued=queued)
            if rounds := [each for each in battery.rounds if battery.can_fire(each)]:
                offer_units(panel, guns, name, call("play guns"), options.page)
                _offer_shot(panel, battery, name, rounds, options)
                panel.picture(map_view(battle))
                offer_ready(panel)
                return panel
    offer_units(panel, guns, options.unit, call("play guns"), options.page)
    offer_ready(panel, primary=True)
    return panel


def _likeliest(battle: Battle, guns: Mapping[str, Unit]) -> list[str]:
    """A few to open on, since trying a whole regiment's would take seconds."""

    def is_busy(name: str) -> bool:
        return has_declared(battle, guns[name]) or not loaded_guns(battle, guns[name])

    return sorted(guns, key=is_busy)[:_MOST_TRIED]


def _offer_shot(
    panel: Panel, battery: Battery, name: str, rounds: list[str], options: GunScreen
) -> None:
    battle = battery.battle
    round_ = options.ammo if options.ammo and options.ammo in rounds else rounds[0]
    shots = list(battery.shots(round_))
    shot = (options.hex and battery.shot(round_, options.hex)) or shots[0]
    aim, screen_ = str(shot.shell.hex), call("play guns", unit=name, ammo=round_)

    def any_hex(hex_: Hex) -> Choice | None:
        found = battery.shot(round_, hex_)
        return found and _aim(battery, found, chosen=False)

    panel.headline = f"{escape(name)}: {escape(shot.shell.title)} at {aim}"
    panel.lines = _outlook(battle, shot)
    titles = {each: sentence_case(battle.rules.rounds[each].title) for each in rounds}
    kinds = (
        Choice(label=title, options={"ammo": each}, chosen=each == round_)
        for each, title in titles.items()
    )
    panel.menu("Round", call("play guns", unit=name, hex=aim), kinds)
    panel.menu(
        "Aim", screen_, (_aim(battery, s, chosen=s.shell.hex == shot.shell.hex) for s in shots)
    )
    if shot.order.hex or not shot.shell.direct:
        offer_hexes(
            panel, "Any other hex", _around(battle, shots[0]), options.part, screen_, any_hex
        )
    is_declared = battle.game.started and shot.shell.is_weapon_fire(battle)
    label = "Queue" if shot.queued else "Declare" if is_declared else "Fire"
    panel.button(label, _order(battle, name, shot), primary=True)


def _outlook(battle: Battle, shot: Shot) -> list[str]:
    shell = shot.shell
    lines = [f"{'Direct' if shell.direct else 'Indirect'} fire, which {lands(battle, shell)}"]
    lines.append(needs(shot.needed))
    if shot.needed and len(shot.needed.terms) > 1:
        lines.append(f"*{working(shot.needed)}*")
    if shot.queued:
        lines.append("It fires in the next targeting phase.")
    if isinstance(shell.payload, Homing) and not shell.direct:
        lines.append("A TAG must mark its target as it lands.")
    return lines


def _aim(battery: Battery, shot: Shot, *, chosen: bool) -> Choice:
    hex_ = shot.shell.hex
    there: list[Unit] = [enemy for enemy in battery.enemies if enemy.hex == hex_]
    about = f"{needs(shot.needed)}; {lands(battery.battle, shot.shell)}"
    label = f"{hex_}: {there[0].name}" if there else str(hex_)
    return Choice(label=label, description=about, options={"hex": str(hex_)}, chosen=chosen)


def _around(battle: Battle, shot: Shot) -> list[Hex]:
    """As much of the map as a menu holds."""
    middle, area = shot.shell.hex, whole_map(battle)
    assert middle
    every = (Hex(column, row) for column in area.columns for row in area.rows)
    return sorted(every, key=middle.distance)[:MOST_HEXES]


def _order(battle: Battle, name: str, shot: Shot) -> Call:
    order = shot.order
    return call(
        "artillery fire",
        gun=name,
        ammo=order.round,
        hex=order.hex and str(order.hex),
        target=order.target and name_of(battle, order.target),
        direct=order.direct,
        twist=order.twist,
        queue=shot.queued or None,
    )
