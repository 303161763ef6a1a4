"""WarStrike's commands. Importing this package registers the game, its words and its commands."""

import secrets
from collections.abc import Iterable, Sequence

import bot.render.warstrike  # noqa: F401
import rules.warstrike.system  # noqa: F401
from bot.base.controls import Button
from bot.base.reply import Sketch
from bot.commands.shared.games import Additions, GameCommands, register
from bot.commands.shared.panel import Panel
from bot.commands.warstrike import (
    assault,
    new_game,
    odds,
    playtest,
    shoot,
    squad,
    squad_actions,
    tabletop,
    tabletop_views,
    weapon,
)
from bot.commands.warstrike.casualties import casualty_buttons
from bot.commands.warstrike.panel import overview
from bot.commands.warstrike.replies import choice_line
from bot.render.animation import Animation
from bot.render.fates import PieceReport
from bot.render.summary import News, Topic
from bot.render.warstrike.aftermath import squad_report
from bot.render.warstrike.attack import with_fights
from bot.render.warstrike.news import deed, squad_news
from rules.game import Game
from rules.replay import Frame
from rules.report import ReportEntry, Step
from rules.teams.pings import to_ping
from rules.warstrike.shooting.casualties import teams_with_a_choice
from rules.warstrike.state.roster import squads

__all__ = ["new_game", "odds", "playtest", "squad_actions", "tabletop_views"]


@register
class WarStrikeCommands(GameCommands):
    name = "warstrike"
    groups = (shoot.group, assault.group, squad.group, tabletop.group, weapon.group)

    def turn_additions(self, game: Game) -> Additions:
        """Standing orders may have fought, and left a team the choice of its casualties."""
        buttons = casualty_buttons(game, secrets.token_hex(), named=True)
        return Additions(buttons, pings=to_ping(game, teams_with_a_choice(game)))

    def turn_headline(self, lead: str, steps: Sequence[Step]) -> str:
        return with_fights(lead, steps)

    def awaited_screen(self, game: Game) -> Panel:
        return overview.awaited_screen(game)

    def offer(self, panel: Panel) -> None:
        overview.offer(panel)

    def offer_views(self, panel: Panel) -> None:
        overview.offer_views(panel)

    def turn_news(self, game: Game, entries: Sequence[ReportEntry]) -> Sequence[News]:
        news = squad_news([entry.step for entry in entries], squads(game).values())
        if not game.status.over and (choosing := teams_with_a_choice(game)):
            news.append(News(Topic.TURN, choice_line(choosing)))
        return news

    def deeds(self, steps: Sequence[Step]) -> Iterable[str]:
        return filter(None, map(deed, steps))

    def turn_sketch(self, game: Game) -> Sketch | None:
        return tabletop_views.sketch(game)

    def choice_buttons(self, game: Game) -> Sequence[Button]:
        return assault.sequence_buttons(game)

    def piece_reports(self, game: Game) -> Sequence[PieceReport]:
        return [squad_report(squad) for squad in squads(game).values()]

    def animation(self, game: Game, frames: Sequence[Frame]) -> Animation:
        return tabletop_views.animation(game, frames)
