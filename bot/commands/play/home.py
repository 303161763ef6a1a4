"""The first screen of `/play`, which goes straight to what the game waits for."""

from bot.base.markdown import escape
from bot.base.reply import Reply
from bot.commands.shared.games import GAMES, GameCommands
from bot.commands.shared.new_games import game_being_set_up
from bot.commands.shared.panel import Panel, call, group
from bot.core.command import Context
from bot.core.options import Options
from bot.render.teams.requests import numbered_request, seat_lines
from bot.render.teams.scenarios import briefing_lines
from bot.render.teams.set_up import force_lines, wanting_lines
from bot.render.teams.turns import waiting_line
from rules.game import Game
from rules.scenarios import choosing
from rules.settings import is_in_sequence
from rules.system import systems
from rules.teams import requests, starting
from rules.teams.joining import MAX_TEAMS
from rules.teams.requests import Request
from rules.teams.sides import (
    USUAL_SIDES,
    is_setting_up,
    open_sides,
    sides_of_battle,
    sides_without_force,
)
from rules.turn import computer
from rules.turn.computer_seat import stands_in
from rules.turn.waiting import awaited, leading_system, own_sides
from rules.victory import BATTLE_RESULT

_NEW_GAME = call("play new")


@group.command(lookup=True)
async def play(context: Context, options: Options) -> Reply:  # noqa: ARG001
    game = context.game
    asked = (each for each in requests.waiting_for_actor(game) if not each.is_confirmation)
    if request := next(asked, None):
        return _request(game, request).reply()
    return home(game).reply()


@group.button("anyway", lookup=True)
async def past_the_requests(context: Context, options: Options) -> Reply:  # noqa: ARG001
    return home(context.game).reply()


def home(game: Game) -> Panel:
    in_play = _games_in_play(game)
    if game.teams and not (game.actor.team or game.actor.sees_all):
        return _onlooker(game)
    if not (in_play or game.started or game_being_set_up(game)):
        return _empty_table(game)
    leading = leading_system(game) if is_in_sequence(game) else None
    is_awaited = not {*own_sides(game)}.isdisjoint(awaited(game).duties)
    own_turn = next((each for each in in_play if leading and each.name == leading.name), None)
    if stands_in(game, game.actor.team) and game.started:
        panel = _standing_in(game)
    elif own_turn and is_awaited and not _has_conceded(game):
        panel = own_turn.awaited_screen(game)
    else:
        panel = _overview(game, in_play, is_awaited=is_awaited)
    if computer.is_resting(game):
        panel.button("Next turn", call("game watch"), primary=True)
    panel.lines += briefing_lines(game)
    panel.button("More", call("play more"))
    return panel


def _games_in_play(game: Game) -> list[GameCommands]:
    seen = [s.name for s in systems() if any(game.actor.sees(p.audience) for p in s.pieces(game))]
    return [each for each in GAMES if each.name in seen]


def _has_conceded(game: Game) -> bool:
    return game.actor.team in game.status.conceded


def _overview(game: Game, in_play: list[GameCommands], *, is_awaited: bool) -> Panel:
    """For a team that is not awaited, and for any table without a sequence."""
    now, status = awaited(game), game.status
    setting_up = is_setting_up(game)
    stage = "The game is over" if status.over else f"Turn {game.turn}"
    headline = "Setting up" if setting_up else stage
    panel = Panel(game, headline, *([f"{waiting_line(now)}."] if now.duties else []))
    if _has_conceded(game):
        return panel
    if setting_up:
        _offer_set_up(panel)
    for each in in_play if not (status.over or game_being_set_up(game)) else ():
        each.offer(panel)
    if is_awaited and game.started:
        panel.ready_button()
    elif not (game.teams or status.over):
        panel.button("End turn", call("turn end"))
    if not game.started:
        panel.button("New game", _NEW_GAME, primary=status.over)
    _offer_report(panel)
    return panel


def _standing_in(game: Game) -> Panel:
    panel = Panel(game, f"Turn {game.turn}", "The computer is playing for your team.")
    panel.button("Take over", call("game computer", remove=True), primary=True)
    return panel


def _offer_set_up(panel: Panel) -> None:
    game = panel.game
    forces = force_lines(game, starting.set_up_of(game))
    panel.lines += [*seat_lines(game), *wanting_lines(game), "", *forces]
    if not (game.actor.team or game.actor.sees_all):
        _offer_seats(panel)
        return
    has_opponent = len(game.teams) > 1 or game.has_referee
    has_force = game.actor.team not in sides_without_force(game)
    if starting.has_agreed(game):
        panel.lines.append("Your team is ready to start.")
        panel.button("Not yet", call("game unready"))
    elif hindrance := choosing.hindrance(game, sides_of_battle(game)):
        panel.lines += [] if sides_without_force(game) else [f"⚠ {escape(str(hindrance))}"]
    elif game.seated_teams and has_opponent and starting.all_are_commanded(game, game.actor):
        panel.button("Start", call("game start"), primary=has_force)
    for team in open_sides(game)[: len(USUAL_SIDES)] if game_being_set_up(game) else ():
        if game.actor.sees_all or not (game.has_referee or team in game.status.vacant):
            panel.button(f"Computer plays {team}", call("game computer", team=team))
    if kind := game_being_set_up(game):
        for team in filter(game.may_command, game.unmanned_teams):
            panel.button(f"Force for {team}", call("play new force", game=kind.title, team=team))
    if game.actor.team and kind:
        panel.button("Your force", call("play new force", game=kind.title), primary=not has_force)
        panel.picture(kind.view(game))


def _offer_report(panel: Panel) -> None:
    if panel.game.records.table(BATTLE_RESULT):
        panel.button("Battle report", call("game report"))


def _offer_seats(panel: Panel) -> None:
    for team in open_sides(panel.game)[:MAX_TEAMS]:
        panel.button(f"Join {team}", call("game sit", team=team), primary=True)


def _request(game: Game, request: Request) -> Panel:
    panel = Panel(game, "A request waits for you", numbered_request(request))
    panel.button("Approve", call("game grant", request=request.id), primary=True)
    panel.button("Decline", call("game deny", request=request.id))
    panel.button("Later", call("play anyway"))
    return panel


def _onlooker(game: Game) -> Panel:
    panel = Panel(game, "You are on no team", *seat_lines(game))
    _offer_seats(panel)
    for team in game.seated_teams:
        panel.button(f"Ask to join {team}", call("game join", team=team))
    panel.button("New game", _NEW_GAME)
    _offer_report(panel)
    return panel


def _empty_table(game: Game) -> Panel:
    panel = Panel(game, "Nothing is on the table", "`/game new` sets up a battle.")
    panel.button("New game", _NEW_GAME, primary=True)
    panel.button("Help", call("help"))
    return panel
