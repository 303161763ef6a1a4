"""The first screen of `/play`, which goes straight to what the game waits for."""

from bot.base.reply import Reply
from bot.commands.shared.games import GAMES, GameCommands
from bot.commands.shared.panel import Panel, call, group
from bot.core.command import Context
from bot.core.options import Options
from bot.render.teams.requests import numbered_request, seat_lines
from bot.render.teams.turns import waiting_line
from rules.game import Game
from rules.settings import is_in_sequence
from rules.system import systems
from rules.teams import requests
from rules.teams.requests import Request
from rules.turn.waiting import awaited, leading_system, own_sides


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
    if not (in_play or game.started):
        return _empty_table(game)
    leading = leading_system(game) if is_in_sequence(game) else None
    is_awaited = not {*own_sides(game)}.isdisjoint(awaited(game).duties)
    own_turn = next((each for each in in_play if leading and each.name == leading.name), None)
    if own_turn and is_awaited and not _has_conceded(game):
        panel = own_turn.awaited_screen(game)
    else:
        panel = _overview(game, in_play, is_awaited=is_awaited)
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
    headline = "The game is over" if status.over else f"Turn {game.turn}"
    panel = Panel(game, headline, *([f"{waiting_line(now)}."] if now.duties else []))
    if _has_conceded(game):
        return panel
    if game.teams and not (game.started or status.over):
        panel.lines += seat_lines(game)
        if game.actor.team not in status.agreed:
            panel.button("Start", call("game start"), primary=True)
    for each in in_play if not status.over else ():
        each.offer(panel)
    if is_awaited and game.started:
        panel.ready_button()
    elif not game.teams:
        panel.button("End turn", call("turn end"))
    return panel


def _request(game: Game, request: Request) -> Panel:
    panel = Panel(game, "A request waits for you", numbered_request(request))
    panel.button("Approve", call("game grant", request=request.id), primary=True)
    panel.button("Decline", call("game deny", request=request.id))
    panel.button("Later", call("play anyway"))
    return panel


def _onlooker(game: Game) -> Panel:
    panel = Panel(game, "You are on no team", *seat_lines(game))
    for team in game.seated_teams:
        panel.button(f"Ask to join {team}", call("game join", team=team))
    return panel


def _empty_table(game: Game) -> Panel:
    return Panel(game, "Nothing is on the table", "`/game new` sets up a battle.")
