"""`/map prize`, and the screen that does the same: the attacker's secret hex in an extraction."""

from contextlib import suppress
from typing import Annotated

from bot.base.controls import Choice
from bot.base.reply import Reply
from bot.commands.battletech.map.layout import group
from bot.commands.battletech.options import AS_HEX
from bot.commands.battletech.panel.common import UnitScreen, offer_hexes, shown
from bot.commands.shared import panel as panels
from bot.commands.shared.panel import Panel, call
from bot.commands.shared.replies import private_reply
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.battletech.map.view import map_view, whole_map
from rules.battletech.grid.hexes import Hex
from rules.battletech.movement.refusals import ground_words
from rules.battletech.scenarios import prize
from rules.battletech.scenarios.contest import Contest, contest_of
from rules.battletech.scenarios.model import Extraction
from rules.battletech.state.battle import Battle
from rules.game import Game
from rules.refusal import Refusal


class PrizeOptions(Options):
    hex: Annotated[Hex, AS_HEX, Option("Near the far edge")]


@group.command("prize")
async def pick(context: Context, options: PrizeOptions) -> Reply:
    """In an extraction, pick the hex of the prize in secret."""
    prize.pick(*_extraction(context.game), options.hex)
    data = {"hex": str(options.hex)}
    return private_reply(f"The prize is in {options.hex}", "The defender is not told.", data=data)


@panels.group.button("prize", lookup=True)
async def screen(context: Context, options: UnitScreen) -> Reply:
    contest, goal = _extraction(context.game)
    battle = contest.battle

    def choice(hex_: Hex) -> Choice:
        about, typed = ground_words(battle.board.ground(hex_)), {"hex": str(hex_)}
        return Choice(label=str(hex_), description=about, command="map prize", options=typed)

    panel = Panel(battle.game, "Pick the hex of the prize", "If you do not, it is drawn by lot.")
    hexes = prize.open_hexes(contest, goal)
    offer_hexes(panel, "Hex", hexes, options.part, call("play prize"), choice)
    panel.picture(map_view(battle, whole_map(battle)))
    return shown(panel)


def offer(panel: Panel) -> None:
    with suppress(Refusal):
        _extraction(panel.game)
        panel.button("Pick the prize", call("play prize"))


def _extraction(game: Game) -> tuple[Contest, Extraction]:
    """One whose prize the actor may still pick."""
    contest = contest_of(Battle(game))
    if not (contest and isinstance(contest.goal, Extraction)):
        raise Refusal("Only an extraction has a prize", "choose one with /game scenario")
    if refusal := prize.bars_picking(contest):
        raise refusal
    return contest, contest.goal
