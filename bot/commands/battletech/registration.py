"""BattleTech's groups of commands, and its part in the replies that games share."""

from collections.abc import Iterable, Sequence

from bot.base.controls import Button
from bot.base.reply import Reply, Sketch
from bot.commands.battletech import (
    anti_mech,
    artillery,
    attack,
    company,
    melee,
    mines,
    piloting,
    table,
    tag,
    unit,
)
from bot.commands.battletech.company.common import company_button, news
from bot.commands.battletech.map import groups as map_groups
from bot.commands.battletech.map import prize
from bot.commands.battletech.panel import entrance
from bot.commands.battletech.replies import battle_additions
from bot.commands.shared.games import Additions, GameCommands, register
from bot.commands.shared.panel import Panel
from bot.render.animation import Animation
from bot.render.battletech.aftermath import map_animation, unit_reports
from bot.render.battletech.map.view import map_view
from bot.render.battletech.news import battle_news
from bot.render.battletech.steps.headlines import with_outcome
from bot.render.battletech.steps.units import move_headline
from bot.render.fates import PieceReport
from bot.render.summary import News
from rules.audience import BYSTANDER
from rules.battletech.movement.moving import Moved
from rules.battletech.state.battle import Battle
from rules.battletech.turn.phases import TurnBegan
from rules.game import Game
from rules.replay import Frame
from rules.report import ReportEntry, Step
from rules.settings import is_in_sequence


@register
class BattleTechCommands(GameCommands):
    name = "battletech"
    groups = (
        artillery.group,
        attack.group,
        melee.group,
        anti_mech.group,
        piloting.group,
        unit.group,
        tag.group,
        mines.group,
        *map_groups,
        table.group,
        company.group,
        company.campaign_group,
    )
    # Said whether or not it applies, as shells and bins may be secret.
    house_rules_note = (
        "*Shells in the air land as they were fired. A bin whose round is gone may hold any again.*"
    )

    def turn_additions(self, game: Game) -> Additions:
        buttons, data, _ = battle_additions(Battle(game))
        are_due = any(began.shells_due for began in game.report.steps(TurnBegan, BYSTANDER))
        if are_due and not is_in_sequence(game):
            buttons = [Button(label="Land shells", command="artillery land", once=True), *buttons]
        return Additions(buttons, data)

    def turn_headline(self, lead: str, steps: Sequence[Step]) -> str:
        return with_outcome(lead, steps)

    def battle_lines(self, game: Game) -> Sequence[str]:
        return news(game)

    def battle_additions(self, game: Game) -> Additions:
        return Additions([company_button()]) if news(game) else Additions()

    def awaited_screen(self, game: Game) -> Panel:
        return entrance.awaited_screen(game)

    def offer(self, panel: Panel) -> None:
        entrance.offer(panel)

    def offer_views(self, panel: Panel) -> None:
        entrance.offer_views(panel)
        prize.offer(panel)

    def turn_news(self, game: Game, entries: Sequence[ReportEntry]) -> Sequence[News]:
        return battle_news(entries, Battle(game).roster().values())

    def deeds(self, steps: Sequence[Step]) -> Iterable[str]:
        return (move_headline(step) for step in steps if isinstance(step, Moved))

    def turn_sketch(self, game: Game) -> Sketch | None:
        battle = Battle(game)
        is_in_use = any(unit.hex for unit in battle.roster().values())
        return Sketch(map_view(battle), "map.png") if is_in_use else None

    def landing_reply(self, game: Game, landed: int) -> Reply:
        return artillery.landing_reply(Battle(game), landed)

    def piece_reports(self, game: Game) -> Sequence[PieceReport]:
        return unit_reports(Battle(game))

    def animation(self, game: Game, frames: Sequence[Frame]) -> Animation | None:
        return map_animation(Battle(game), frames)
