"""WarStrike's part of the first screen: the squads that have orders left, and the fights."""

from bot.base.controls import Choice
from bot.base.markdown import sentence_case
from bot.base.reply import Reply
from bot.commands.shared.menus import Page, paged
from bot.commands.shared.panel import Panel, call, group
from bot.commands.warstrike.panel.fight import fight_screen
from bot.commands.warstrike.panel.scene import PICTURE, Scene
from bot.core.command import Context
from bot.core.options import Options
from bot.render.teams.requests import team_names
from bot.render.warstrike import tactics as words
from rules.game import Game
from rules.scenarios.choosing import chosen
from rules.warstrike.state.player_turn import Phase
from rules.warstrike.state.roster import squads
from rules.warstrike.state.tabletop import standing
from rules.warstrike.tactics.allowance import is_time_for, squads_to_command
from rules.warstrike.tactics.close_combat import fight_choices
from rules.warstrike.tactics.standings import beaten_teams, has_orders_left, may_choose_casualties

_MOST_LINES = 10


def awaited_screen(game: Game) -> Panel:
    if not is_time_for(game, Phase.ACTION):
        panel = fight_screen(game)
        _offer_casualties(panel)
        panel.ready_button()
        return panel
    panel = Panel(game, f"Turn {game.turn}: your actions")
    is_decided = _offer_the_end(panel)
    has_more = _offer_squads(panel)
    if not (has_more or is_decided):
        panel.lines.append("Your squads have done all that they can.")
    _offer_casualties(panel)
    panel.ready_button(primary=not (has_more or is_decided))
    return panel


def offer(panel: Panel) -> None:
    game = panel.game
    if game.teams and not game.started:
        return  # a shot would be taken, but nobody expects one before the start
    _offer_the_end(panel)
    if any(fight_choices(game)):
        panel.button("Close combat", call("play squad-fight"), primary=True)
    _offer_squads(panel)
    _offer_casualties(panel)


def offer_views(panel: Panel) -> None:
    if standing(panel.game):
        panel.button("Tabletop", call("tabletop show"))
    if squads(panel.game):
        panel.button("Squads", call("squad list"))


class PageOptions(Options):
    page: Page = 0


@group.button("squads", lookup=True)
async def more_squads(context: Context, options: PageOptions) -> Reply:
    panel = Panel(context.game, "Your squads")
    _offer_squads(panel, options.page)
    panel.back_button()
    return panel.reply()


def _offer_squads(panel: Panel, page: int = 0) -> bool:
    """Those that have yet to act come first. Returns whether there are any to offer."""
    game, scene = panel.game, Scene(panel.game)
    own = sorted(squads_to_command(game), key=lambda squad: squad.acted)
    if not page:
        panel.lines += [f"{scene.name(s)}: {words.progress(s)}" for s in own[:_MOST_LINES]]
        panel.lines += [f"…and {len(own) - _MOST_LINES} more"] if own[_MOST_LINES:] else []
    choices = (
        Choice(
            label=scene.label(squad),
            description=f"{words.strength(squad)}; {words.progress(squad)}",
            options={"squad": squad.name},
        )
        for squad in own
        if has_orders_left(game, squad)
    )
    shown = paged(choices, page, call("play squads"))
    panel.menu("Squad", call("play squad"), shown)
    if view := scene.view():
        panel.picture(view, PICTURE)
    return bool(shown)


def _offer_casualties(panel: Panel) -> None:
    if may_choose_casualties(panel.game):
        panel.button("Casualties", call("play squad-casualties"))


def _offer_the_end(panel: Panel) -> bool:
    """Returns whether the battle is decided. A scenario ends it with the turn."""
    if panel.game.started and chosen(panel.game):
        return False
    if beaten := beaten_teams(panel.game):
        verb = "has" if len(beaten) == 1 else "have"
        panel.lines.append(f"**{sentence_case(team_names(beaten))} {verb} no squads left.**")
        if panel.game.started:
            panel.button("End the game", call("game end"), primary=True)
    return bool(beaten)
