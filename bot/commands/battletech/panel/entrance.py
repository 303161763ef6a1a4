"""Which screen `/play` opens on, and the buttons that lead to the others."""

from collections.abc import Callable

from bot.commands.battletech.panel import (
    anti_mech,
    charge,
    deploy,
    equipment,
    fire,
    guns,
    load,
    melee,
    move,
)
from bot.commands.shared.panel import Panel, call
from rules.battletech.state.battle import Battle
from rules.battletech.tactics import attacks
from rules.battletech.tactics.moves import able_to_move, free_to_move
from rules.battletech.tactics.shells import batteries
from rules.battletech.tactics.units import own_units
from rules.battletech.turn.choices import has_choice, has_enemies
from rules.battletech.turn.declarations import is_in_time
from rules.battletech.turn.progress import Phase, current_phase
from rules.game import Game
from rules.settings import is_in_sequence

_SCREENS: dict[Phase, Callable[[Battle], Panel]] = {
    Phase.DEPLOYMENT: deploy.screen,
    Phase.TARGETING: guns.screen,
    Phase.MOVEMENT: move.screen,
    Phase.WEAPONS: fire.overview,
    Phase.PHYSICAL: melee.screen,
}


def awaited_screen(game: Game) -> Panel:
    battle = Battle(game).unreported()
    if has_enemies(battle):
        return _SCREENS[current_phase(battle)](battle)
    panel = Panel(
        game, "No enemy is left in view", "The other side can concede, or agree to end it."
    )
    panel.button("End the game", call("game end"), primary=True)
    panel.button("Move", call("play move"))
    panel.ready_button()
    return panel


def offer(panel: Panel) -> None:
    battle = Battle(panel.game).unreported()
    if free_to_move(battle):
        panel.button("Move", call("play move"))
    elif is_in_sequence(battle.game) and able_to_move(battle):
        panel.button("Plan moves", call("play move", queue=True))
    units = own_units(battle).values()
    if is_in_time(battle, Phase.WEAPONS) and any(
        has_choice(battle, u, Phase.WEAPONS) for u in units
    ):
        panel.button("Fire", call("play fire"))
    if batteries(battle):
        panel.button("Guns", call("play guns"))
    if attacks.blows(battle):
        panel.button("Physical attacks", call("play melee"))
    anti_mech.offer(panel, battle)
    charge.offer_charging(panel, battle)
    load.offer_loading(panel, battle)


def offer_views(panel: Panel) -> None:
    if Battle(panel.game).roster():
        panel.button("Map", call("map show"))
        panel.button("Units", call("unit list"))
        equipment.offer(panel, Battle(panel.game))
    if panel.game.started:  # a unit with nothing in range is never shown the screen of fire
        charge.offer_charging(panel, Battle(panel.game).unreported())
